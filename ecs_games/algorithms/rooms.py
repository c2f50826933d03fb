"""Digs a room in each plot of a grid, and corridors between neighbours until all are joined."""

from collections.abc import Callable
from typing import NamedTuple

from ecs_games.algorithms.grid import Cell

Below = Callable[[int], int]
"""Draws a whole number from 0 up to, and not including, the one given."""


class Room(NamedTuple):
    columns: range
    rows: range

    @property
    def middle(self) -> Cell:
        return self.columns[len(self.columns) // 2], self.rows[len(self.rows) // 2]

    @property
    def tiles(self) -> list[Cell]:
        return [(column, row) for row in self.rows for column in self.columns]


class FloorPlan(NamedTuple):
    width: int
    height: int
    rooms: list[Room]
    """In reading order."""
    floor: set[Cell]


def dig_rooms(across: int, down: int, smallest: int, largest: int, loops: float, below: Below) -> FloorPlan:
    plot = largest + 1

    def side(index: int) -> range:
        length = smallest + below(largest - smallest + 1)
        first = 1 + index * plot + below(largest - length + 1)
        return range(first, first + length)

    rooms = [Room(side(column), side(row)) for row in range(down) for column in range(across)]
    floor = {tile for room in rooms for tile in room.tiles}
    pairs = [(index, index + 1) for index in range(len(rooms)) if (index + 1) % across]
    pairs += [(index, index + across) for index in range(len(rooms) - across)]
    groups = list(range(len(rooms)))
    while pairs:
        one, other = pairs.pop(below(len(pairs)))
        if groups[one] != groups[other] or below(1000) < loops * 1000:
            floor.update(_corridor(rooms[one].middle, rooms[other].middle))
            groups = [groups[one] if group == groups[other] else group for group in groups]
    return FloorPlan(across * plot + 1, down * plot + 1, rooms, floor)


def _corridor(start: Cell, end: Cell) -> list[Cell]:
    """Along the start's row, then along the end's column."""
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return [(column, start[1]) for column in range(left, right + 1)] + [(end[0], row) for row in range(top, bottom + 1)]
