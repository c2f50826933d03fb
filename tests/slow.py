"""Gives a parametrized test a short form and, under `--slow`, a long one."""

import pytest

from ecs_games.loading.folder import is_starter


def slow_after(count, values):
    """Values of one parameter, of which the first `count` always run."""
    return [pytest.param(value, marks=pytest.mark.slow if index >= count else ()) for index, value in enumerate(values)]


def slow_rows_after(count, rows):
    """The same for rows of several parameters."""
    return [pytest.param(*row, marks=pytest.mark.slow if index >= count else ()) for index, row in enumerate(rows)]


def starters_slow(games, but="starters/bombs"):
    """Names of games, of which the full ones and one starter always run."""
    return [pytest.param(game, marks=pytest.mark.slow if is_starter(game) and game != but else ()) for game in games]
