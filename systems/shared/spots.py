"""Chooses random places with room for a body."""

import itertools
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence
from operator import itemgetter

from ecs_games.algorithms.grid import HOLE, LADDER, SOLID, Cell
from ecs_games.algorithms.obstacles import WALL
from ecs_games.components.space import Hitbox
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import Stream, World
from ecs_games.systems.shared.terrain import current_grid, resting_spot

_TILE_SIZED = Hitbox()
_ROW_THEN_COLUMN = itemgetter(1, 0)
_BLIND_TRIES = 8
"""They spare a large map the full search."""


class Spots:
    """The tiles that a body can stand on, as the world is now."""

    def __init__(self, world: World) -> None:
        self._tilemap, self._grid = world.resource(TileMap), current_grid(world)
        self._cells: Sequence[Cell] = self._grid.standing_cells if self._tilemap.side_view else self._grid.open_cells
        self._vacant: Sequence[Cell] = self._cells
        self._taken: Container[Cell] = ()

    def choose(self, random: Stream, hitbox: Hitbox) -> tuple[float, float] | None:
        """A place with room for a body to stand, on a tile that is not taken if possible, or None."""
        tilemap, cells = self._tilemap, self._cells

        def fits(cell: Cell) -> bool:
            return not self._grid.overlaps_wall(*resting_spot(tilemap, cell, hitbox), hitbox.rx, hitbox.ry)

        for _ in range(_BLIND_TRIES if cells else 0):
            if (cell := random.choice(cells)) not in self._taken and fits(cell):
                return resting_spot(tilemap, cell, hitbox)
        first = random.below(len(cells))
        if not cells:
            return None
        rest = itertools.chain(_round_from(self._vacant, cells[first]), _round_from(cells, cells[first]))
        chosen = next(filter(fits, rest), None)
        return resting_spot(tilemap, chosen, hitbox) if chosen else None


class FillingSpots(Spots):
    """For placing many, one after another. It is told of each, and never looks the whole map over again."""

    _cells: list[Cell]
    _vacant: list[Cell]
    _taken: set[Cell]

    def __init__(self, world: World, taken: Iterable[Cell]) -> None:
        super().__init__(world)
        self._cells, self._taken = list(self._cells), set(taken)
        self._vacant = [cell for cell in self._cells if cell not in self._taken]

    def take(self, cell: Cell) -> None:
        self._taken.add(cell)
        _set_listed(self._vacant, cell, False)

    def wall_up(self, cell: Cell) -> None:
        """Seen from the side, the tile above it can then be stood on."""
        if not self._grid.contains(*cell):
            return
        self._grid = self._grid.with_flags(*cell, WALL)
        _set_listed(self._cells, cell, False)
        _set_listed(self._vacant, cell, False)
        above = cell[0], cell[1] - 1
        if self._tilemap.side_view and not self._grid.at(*above) & (SOLID | HOLE | LADDER):
            _set_listed(self._cells, above, True)
            _set_listed(self._vacant, above, above not in self._taken)


def random_spot(world: World, random: Stream, hitbox: Hitbox = _TILE_SIZED) -> tuple[float, float] | None:
    """A place with room for a body to stand, or None."""
    return Spots(world).choose(random, hitbox)


def _index_of(cells: Sequence[Cell], cell: Cell) -> int:
    """Where it is, or belongs, among tiles in reading order."""
    return bisect_left(cells, (cell[1], cell[0]), key=_ROW_THEN_COLUMN)


def _round_from(cells: Sequence[Cell], start: Cell) -> Iterator[Cell]:
    first = _index_of(cells, start)
    return (cells[index] for index in range(first - len(cells), first))


def _set_listed(cells: list[Cell], cell: Cell, listed: bool) -> None:
    index = _index_of(cells, cell)
    is_there = index < len(cells) and cells[index] == cell
    if listed and not is_there:
        cells.insert(index, cell)
    elif is_there and not listed:
        del cells[index]
