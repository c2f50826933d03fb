"""Works out each tile's terrain from an editor's layers, and which of their stamps are its picture."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import replace

from ecs_games.algorithms.angles import direction
from ecs_games.components.map_art import Layer
from ecs_games.errors import error_at
from ecs_games.loading.importers.imported import MOST_CELLS, Marks, Thing


class Ground:
    """What is laid later lies on top."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._width, self._height = size
        self.terrain: list[str | None] = [None] * (size[0] * size[1])
        """For each tile in reading order, its template if any layer names one."""
        self._givers: list[Marks | None] = [None] * len(self.terrain)
        self._filled = 0

    def lay(self, marks: Marks, terrains: Sequence[str | None]) -> None:
        """`terrains` has one for each meaning."""
        names, terrain, givers = [None, *terrains], self.terrain, self._givers
        for index, cell in enumerate(marks.cells) if any(names) else ():
            if name := names[cell]:
                terrain[index], givers[index] = name, marks

    def fill(self, thing: Thing, name: str) -> None:
        """The tiles whose centres it covers, and the one under its own."""
        (cos, sin), (rx, ry) = direction(thing.degrees), (side / 2 + 1e-6 for side in thing.size)
        columns = _span(thing.x, abs(rx * cos) + abs(ry * sin), self._width)
        rows = _span(thing.y, abs(rx * sin) + abs(ry * cos), self._height)
        self._filled += len(columns) * len(rows)
        if self._filled > MOST_CELLS:
            message = f"with {thing.meaning.label}, objects fill more than the limit of {MOST_CELLS:,} tiles"
            raise error_at(thing.meaning.place, message, "draw that terrain on a tile layer")
        covered = [
            (x, y)
            for y in rows
            for x in columns
            if -rx < (x + 0.5 - thing.x) * cos + (y + 0.5 - thing.y) * sin < rx - 2e-6
            and -ry < (y + 0.5 - thing.y) * cos - (x + 0.5 - thing.x) * sin < ry - 2e-6
        ]
        for x, y in covered or [(x, y) for y in rows for x in columns if _is_under(thing, x, y)]:
            self.terrain[y * self._width + x], self._givers[y * self._width + x] = name, None

    def pictured(self, layers: Sequence[tuple[Layer, Marks | None]], usual: str | None) -> list[Layer]:
        """The layers, with `is_terrain` on the stamps that gave a tile its terrain.

        Where none did, as under a hidden layer of walls, the topmost stamp there hides the template's look. The
        game's `usual` terrain needs none, since its look is never drawn over an editor's map.
        """
        chosen = [self._given_by(art, marks) for art, marks in layers]
        lacking = _as_number(bytes(name not in (None, usual) for name in self.terrain))
        for own in chosen:
            lacking &= ~own
        for index, (art, _) in reversed(list(enumerate(layers))):
            if lacking and art.cells and not art.front and art.parallax == (1, 1):
                borrowed = lacking & _as_number(bytes(map(bool, art.cells)))
                chosen[index], lacking = chosen[index] | borrowed, lacking & ~borrowed
        return [_with_terrain(art, where) for (art, _), where in zip(layers, chosen, strict=True)]

    def _given_by(self, art: Layer, marks: Marks | None) -> int:
        if not (art.cells and marks and marks in self._givers):
            return 0
        return _as_number(bytes([giver is marks for giver in self._givers])) & _as_number(bytes(map(bool, art.cells)))


def _is_under(thing: Thing, x: int, y: int) -> bool:
    """One that is thinner than a tile covers no centre, and takes the row or column of its own."""
    across, down = (max(side / 2, 0.5) for side in thing.size)
    return thing.x - across < x + 0.5 <= thing.x + across and thing.y - down < y + 0.5 <= thing.y + down


def _span(middle: float, reach: float, length: int) -> range:
    return range(max(0, math.floor(middle - reach)), min(length, math.floor(middle + reach) + 1))


def _as_number(flags: bytes) -> int:
    """A set of tiles as one integer with a byte a tile, so that `&` and `|` do the work."""
    return int.from_bytes(flags, "little")


def _with_terrain(art: Layer, where: int) -> Layer:
    if not (where and art.cells):
        return art
    flags, count = where.to_bytes(len(art.cells), "little"), len(art.stamps)
    cells = array("I", [cell + count if flag else cell for cell, flag in zip(art.cells, flags, strict=True)])
    return replace(art, stamps=(*art.stamps, *(replace(stamp, is_terrain=True) for stamp in art.stamps)), cells=cells)
