"""Gives a parametrized test a short form and, under `--slow`, a long one."""

import pytest

from ecs_games.loading.folder import is_starter

SMALL_GAMES = ("blob-wars", "coins", "crates", "ladders", "maze", "outbreak", "common", "parts")


def slow_after(count, values):
    """Values of one parameter, of which the first `count` always run."""
    return [pytest.param(value, marks=pytest.mark.slow if index >= count else ()) for index, value in enumerate(values)]


def slow_rows_after(count, rows):
    """The same for rows of several parameters."""
    return [pytest.param(*row, marks=pytest.mark.slow if index >= count else ()) for index, row in enumerate(rows)]


def starters_slow(games, but="starters/bombs"):
    """Names of games, of which the full ones and one starter always run."""
    return [pytest.param(game, marks=pytest.mark.slow if is_starter(game) and game != but else ()) for game in games]


def slow_unless(values, is_quick):
    """Values of one parameter, of which those that `is_quick` accepts always run."""
    return [pytest.param(value, marks=() if is_quick(value) else pytest.mark.slow) for value in values]


def large_games_slow(games):
    """As `starters_slow`, for a test that loads or plays so much that the largest games take seconds."""
    return slow_unless(games, lambda game: game in (*SMALL_GAMES, "starters/snake"))
