"""Tiles as board games name them: a column's letters, then the row's number from the bottom."""

import functools
import re

from ecs_games.algorithms.grid import Cell

SQUARE = "[a-z]{1,3}[1-9][0-9]{0,3}"


def square_name(cell: Cell, height: int) -> str:
    column, letters = cell[0] + 1, ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("a") + letter) + letters
    return f"{letters}{height - cell[1]}"


def read_squares(text: str, height: int) -> list[Cell]:
    """The tiles that a word such as `a8c6` names. They may lie off the board."""
    return [
        (functools.reduce(lambda total, letter: total * 26 + ord(letter) - 96, letters, 0) - 1, height - int(number))
        for letters, number in re.findall("([a-z]+)([0-9]+)", text)
    ]


@functools.cache
def offsets(nearest: int, farthest: int, neighbourhood: str) -> tuple[Cell, ...]:
    """The steps whose length is in a range. In a `square` a diagonal counts as one, and otherwise as two."""
    reach = range(-farthest, farthest + 1)
    length = max if neighbourhood == "square" else sum
    return tuple((dx, dy) for dy in reach for dx in reach if nearest <= length((abs(dx), abs(dy))) <= farthest)
