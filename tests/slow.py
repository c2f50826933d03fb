"""Gives a parametrized test a short form and, under `--slow`, a long one."""

import pytest


def slow_after(count, values):
    """Values of one parameter, of which the first `count` always run."""
    return [pytest.param(value, marks=pytest.mark.slow if index >= count else ()) for index, value in enumerate(values)]


def slow_rows_after(count, rows):
    """The same for rows of several parameters."""
    return [pytest.param(*row, marks=pytest.mark.slow if index >= count else ()) for index, row in enumerate(rows)]
