"""The map."""

import functools
import operator
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, TypeVar

from ecs_games.algorithms.grid import HOLE, ONE_WAY, SOLID, STOPS_BULLETS, Cell, Grid
from ecs_games.components.space import Hitbox

T = TypeVar("T")
LONGEST_SIDE = 1024


@dataclass(frozen=True, slots=True)
class Tile:
    """Makes a template terrain: it is stored in the map's grid, and no entity is made for it."""

    solid: bool = False
    """Whether it stops bodies. Seen from the side, they stand on top of it."""
    stops_bullets: bool | None = None
    """By default, the same as `solid`."""
    hole: bool = False
    """Whether it is no place at all: nothing is put there, plays there or plans a way over it."""
    trap: bool = False
    """Whether a `Bot` takes it for solid. Seen from the side, it walks onto such a tile and falls in."""
    one_way: bool = False
    """Whether a solid one stops only what comes down the map onto it, and by default no bullets."""

    @property
    def grid_flags(self) -> int:
        """Every component of a terrain that has this adds to its tiles' flags."""
        one_way = self.solid and self.one_way
        stops_bullets = self.solid and not one_way if self.stops_bullets is None else self.stops_bullets
        return (ONE_WAY if one_way else SOLID * self.solid) | STOPS_BULLETS * stops_bullets | HOLE * self.hole


@dataclass(frozen=True, slots=True)
class Solid:
    """Makes the tile that the entity is on a wall, for as long as it has this. For any other size, see `Platform`."""

    brings = (Hitbox,)
    _wrong_fields = MappingProxyType({"one_way": 'write "Platform: {one_way: true}" in place of Solid'})


@dataclass(frozen=True, eq=False)
class TileMap:
    """The level's terrain. Without one, a world is an empty space seen from the side."""

    grid: Grid = field(default_factory=lambda: Grid([bytes(LONGEST_SIDE)] * LONGEST_SIDE), repr=False)
    side_view: bool = True
    """Whether gravity pulls along +y. If not, it pulls along -z."""
    rows: tuple[str, ...] = ()
    """As written or generated, with the changes since."""
    tiles: Mapping[str, Mapping[type, Any]] = field(default_factory=dict, repr=False)
    """For each character of the rows, the components of the terrain there."""
    characters: Mapping[str, str] = field(default_factory=dict, repr=False)
    """For each terrain in the legend or in a rule, the character that stands for it alone."""

    def find(self, column: int, row: int, kind: type[T]) -> T | None:
        """The component of this type that the terrain on a tile has, if any."""
        if 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row]):
            return self.tiles[self.rows[row][column]].get(kind)
        return None

    @functools.cached_property
    def traps(self) -> frozenset[Cell]:
        marks = [char for char, terrain in self.tiles.items() if Tile in terrain and terrain[Tile].trap]
        rows = [(row, text) for row, text in enumerate(self.rows) if any(char in text for char in marks)]
        return frozenset((column, row) for row, text in rows for column, char in enumerate(text) if char in marks)

    def with_terrain(self, column: int, row: int, template: str) -> "TileMap":
        """This map with one tile changed; itself if that changes nothing, or is off the map."""
        char = self.characters[template]
        if not (0 <= row < len(self.rows) and 0 <= column < len(old := self.rows[row])) or old[column] == char:
            return self
        rows = (*self.rows[:row], old[:column] + char + old[column + 1 :], *self.rows[row + 1 :])
        return replace(self, grid=self.grid.with_flags(column, row, flags_of(self.tiles[char])), rows=rows)


def flags_of(terrain: Mapping[type, Any]) -> int:
    return functools.reduce(operator.or_, (getattr(part, "grid_flags", 0) for part in terrain.values()), 0)
