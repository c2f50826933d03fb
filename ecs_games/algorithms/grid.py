"""The map as the physics sees it: a few flags a tile."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import cached_property

Cell = tuple[int, int]
"""A tile's column and row."""

SOLID = 1
LADDER = 2
UP = 4
DOWN = 8
STOPS_BULLETS = 16
HOLE = 32
ONE_WAY = 64
"""It stops only what moves down the map. Such a tile is not `SOLID`."""
ROPE = 128
FLOOR = SOLID | ONE_WAY
EDGE = SOLID | STOPS_BULLETS | HOLE

EPSILON = 1e-6
"""Lengths closer than this are equal, which hides the error that adding up ticks leaves."""


def is_wall(flags: int) -> bool:
    """Whether a tile is solid even to a climber."""
    return flags & (SOLID | LADDER) == SOLID


def span(low: float, high: float) -> range:
    """The columns or rows that a stretch overlaps. Merely touching one does not count."""
    return range(math.floor(low + EPSILON), math.floor(high - EPSILON) + 1)


class Walkways(dict[tuple[int, int], list[tuple[float, float]]]):
    """Seen from the side, the ends of each unbroken floor with room above it.

    They are filed by the floor's row and the rows of room, and then by column. A row is worked out on first use.
    """

    def __init__(self, rows: Sequence[bytes]) -> None:
        self._rows = rows

    def __missing__(self, key: tuple[int, int]) -> list[tuple[float, float]]:
        row, headroom = key
        walkable = [False] * len(self._rows[0])
        if headroom <= row < len(self._rows):
            walkable = [bool(tile & FLOOR) for tile in self._rows[row]]
            for above in self._rows[row - headroom : row]:
                walkable = [so_far and not tile & SOLID for so_far, tile in zip(walkable, above, strict=True)]
        ends: list[tuple[float, float]] = []
        for is_walkway, tiles in itertools.groupby(walkable):
            length = len(list(tiles))
            ends += [(float(len(ends)), float(len(ends) + length)) if is_walkway else (math.inf, -math.inf)] * length
        self[key] = ends
        return ends


class Grid:
    """An immutable rectangle of tile flags, with `EDGE` all around it."""

    def __init__(self, rows: Sequence[bytes]) -> None:
        self.width = len(rows[0])
        self.height = len(rows)
        edge = bytes([EDGE])
        self.rows = (*[row + edge for row in rows], edge * (self.width + 1))
        """Indexed by row, then column. One tile beyond each side is valid too, since -1 wraps round."""
        self._variants: dict[frozenset[Cell], Grid] = {}

    def contains(self, x: float, y: float) -> bool:
        """Whether a tile or a point is on the map."""
        return 0 <= x < self.width and 0 <= y < self.height

    def at(self, column: int, row: int) -> int:
        return self.rows[row][column] if 0 <= column < self.width and 0 <= row < self.height else EDGE

    def is_solid(self, column: int, row: int) -> bool:
        """Whether a tile stops bodies, as all beyond the map does."""
        return bool(self.at(column, row) & SOLID)

    def with_flags(self, column: int, row: int, flags: int) -> "Grid":
        """This grid with one tile changed."""
        return self if self.rows[row][column] == flags else self._with({(column, row): flags})

    def _with(self, changes: dict[Cell, int]) -> "Grid":
        """It shares all the rows that do not change."""
        rows = list(self.rows)
        for (column, row), flags in changes.items():
            rows[row] = rows[row][:column] + bytes([flags]) + rows[row][column + 1 :]
        grid = object.__new__(Grid)
        grid.width, grid.height, grid.rows, grid._variants = self.width, self.height, tuple(rows), {}
        return grid

    def blocked_at(self, cells: Iterable[Cell]) -> "Grid":
        """This grid with walls on some more tiles. The last few answers are kept, since doors seldom move."""
        blocked = frozenset(cells)
        if not blocked:
            return self
        if (variant := self._variants.get(blocked)) is None:
            variant = self._with({cell: SOLID | STOPS_BULLETS for cell in blocked if self.contains(*cell)})
            # Replaced whole, since plays on several threads may share this grid.
            self._variants = dict([*list(self._variants.items())[-7:], (blocked, variant)])
        return variant

    def overlaps_wall(self, x: float, y: float, rx: float, ry: float) -> bool:
        """Whether a box, given by its centre and half sizes, is partly in a wall or off the map."""
        columns = span(x - rx, x + rx)
        return any(is_wall(self.at(column, row)) for row in span(y - ry, y + ry) for column in columns)

    @cached_property
    def walkways(self) -> "Walkways":
        return Walkways(self.rows)

    @cached_property
    def roomy(self) -> tuple[bytes, ...]:
        """By row and column, 1 where none of the nine tiles there and around stops any body."""
        solid = bytes(bool(flags & FLOOR) for flags in range(256))
        # Each row as one integer with a byte a tile, so that shifts do the work.
        lines = [int.from_bytes(b"\1" + row.translate(solid), "little") for row in self.rows]
        wide = [line | line << 8 | line >> 8 for line in lines]
        near = (
            (wide[row - 1] | wide[row] | wide[row + 1]).to_bytes(self.width + 3, "little") for row in range(self.height)
        )
        return tuple(row[1:-2].translate(b"\1" + bytes(255)) for row in near)

    @cached_property
    def open_cells(self) -> tuple[Cell, ...]:
        """The tiles that a body can be on, in reading order."""
        return tuple(
            (column, row)
            for row, flags in enumerate(self.rows)
            for column, flag in enumerate(flags)
            if not flag & (SOLID | HOLE)
        )

    @cached_property
    def standing_cells(self) -> tuple[Cell, ...]:
        """Seen from the side, the plain air right above a plain floor tile."""
        rows = self.rows
        return tuple(
            (column, row)
            for column, row in self.open_cells
            if not rows[row][column] & LADDER and row + 1 < self.height and is_wall(rows[row + 1][column])
        )


def grip_at(grid: Grid, column: int, row: int, grips: int) -> int:
    """What holds a climber whose feet are at the bottom of a tile, as the flags of a floor, or else 0.

    A rope does, and so does a ladder if that is among the `grips` or has a rope beside it.
    """
    here = grid.at(column, row)
    if here & ROPE:
        return ONE_WAY | ROPE
    if here & SOLID or not (here | grid.at(column, row + 1)) & LADDER:
        return 0
    if grips & LADDER or (grid.at(column - 1, row) | grid.at(column + 1, row)) & ROPE:
        return ONE_WAY | ROPE if here & LADDER else ONE_WAY
    return 0
