"""Who is where, and how many there are, kept up to date so that a question costs the same in any crowd.

It is worked out from the state, and is no part of it.
"""

from collections.abc import Collection, Mapping
from math import floor
from typing import Any

from ecs_games.algorithms.grid import HOLE, SOLID, Cell
from ecs_games.components.health import Dead
from ecs_games.components.hidden import Hidden
from ecs_games.components.identity import Tags, Template
from ecs_games.components.input import Seat
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import World
from ecs_games.systems.shared.effort import spend
from ecs_games.systems.shared.movers import movers
from ecs_games.systems.shared.obstacles import blocks_the_way
from ecs_games.systems.shared.selectors import names_of

_WATCHED = (Position, Template, Tags, Seat, Hidden, Dead)
_LOOKED_AT_A_STEP = 2
_A_FEW = 8
_NO_NAMES: frozenset[str] = frozenset()
_NOBODY: set[int] = set()


class Census:
    def __init__(self, world: World) -> None:
        self._names: dict[int, frozenset[str]] = {}
        self._members: dict[str, set[int]] = {}
        self._cells: dict[int, Cell] = {}
        self._on_tile: dict[Cell, dict[int, None]] = {}
        self._known_names: dict[tuple[Any, ...], frozenset[str]] = {}
        self._terrain_names: dict[str, frozenset[str]] = {}
        self._changed: set[int] = set()
        self._moment: object = None
        self._movers_are_stale = self._all_are_stale = True
        world._watch(self, _WATCHED)
        world._on_restore.append(self.reset)

    def consider(self, entity: int, components: object = None) -> None:
        """The entity may have changed its place or its names."""
        self._changed.add(entity)

    forget = consider

    def reset(self) -> None:
        """Anything may have changed."""
        self._all_are_stale = True
        self._known_names.clear()
        self._terrain_names.clear()

    def note_move(self, entity: int, cell: Cell) -> None:
        """Quicker than `consider`, where only its place has changed."""
        if entity in self._cells:
            self._place(entity, cell)

    def members(self, world: World, selector: str) -> set[int]:
        """The set is the census's own, and must not be changed or kept."""
        self._catch_up(world)
        return self._members.get(selector, _NOBODY)

    def on_tile(self, world: World, cell: Cell) -> Collection[int]:
        """All but the hidden and the dead, in no order. The result must not be changed or kept."""
        if self._changed or self._moment != world._moment or self._all_are_stale:
            self._catch_up(world)
        if self._movers_are_stale:
            self._follow_movers(world)
        crowd = self._on_tile.get(cell, ())
        if len(crowd) > _A_FEW:
            spend(world, len(crowd) // _LOOKED_AT_A_STEP)
        return crowd

    def named_on_tile(self, world: World, cell: Cell, selector: str) -> list[int]:
        return [entity for entity in self.on_tile(world, cell) if selector in self._names[entity]]

    def terrain_names(self, world: World, cell: Cell) -> frozenset[str]:
        tilemap, (column, row) = world.resource(TileMap), cell
        if 0 <= row < len(tilemap.rows) and 0 <= column < len(tilemap.rows[row]):
            char = tilemap.rows[row][column]
            if char not in self._terrain_names:
                self._terrain_names[char] = frozenset(names_of(world, tilemap.tiles[char]))
            return self._terrain_names[char]
        return _NO_NAMES

    def _catch_up(self, world: World) -> None:
        if self._moment != world._moment:
            # Another system has had its turn. Ours move only what is `mobile`, but a plug-in may move anything.
            self._moment, self._movers_are_stale = world._moment, True
            self._all_are_stale = self._all_are_stale or world._runs_foreign_systems
        if self._all_are_stale:
            self._all_are_stale = self._movers_are_stale = False
            self._changed.update(self._names, world._table)
        if self._changed:
            for entity in self._changed:
                self._note(world, entity)
            self._changed.clear()

    def _follow_movers(self, world: World) -> None:
        self._movers_are_stale, cells = False, self._cells
        for entity, at in movers(world):
            if entity in cells and cells[entity] != (cell := (floor(at.x), floor(at.y))):
                self._place(entity, cell)

    def _note(self, world: World, entity: int) -> None:
        parts = world._table.get(entity)
        names, old = self._names_of(world, parts) if parts else _NO_NAMES, self._names.get(entity, _NO_NAMES)
        if names is not old:
            for name in old:
                self._members[name].discard(entity)
            for name in names:
                self._members.setdefault(name, set()).add(entity)
        if parts is None:
            self._names.pop(entity, None)
        else:
            self._names[entity] = names
        at = parts.get(Position) if parts and Hidden not in parts and Dead not in parts else None
        if (cell := (floor(at.x), floor(at.y)) if at else None) != self._cells.get(entity):
            self._place(entity, cell)

    def _place(self, entity: int, cell: Cell | None) -> None:
        if (old := self._cells.pop(entity, None)) is not None:
            del self._on_tile[old][entity]
        if cell is not None:
            self._cells[entity] = cell
            self._on_tile.setdefault(cell, {})[entity] = None

    def _names_of(self, world: World, parts: Mapping[type, Any]) -> frozenset[str]:
        template, tags, seat = parts.get(Template), parts.get(Tags), parts.get(Seat)
        key = (template and template.name, tags and tuple(tags.names), seat and seat.number)
        if key not in self._known_names:
            self._known_names[key] = frozenset(names_of(world, parts))
        return self._known_names[key]


def note_change(world: World, entity: int) -> None:
    """Call this after changing an entity's place or tags within their components."""
    if census := world._derived.get(Census):
        census.consider(entity)


def is_passable(world: World, cell: Cell, for_: int = 0) -> bool:
    """Whether a tile is on the map, is no hole, and has no solid terrain or entity, nor a platform over its centre."""
    if world.resource(TileMap).grid.at(*cell) & (SOLID | HOLE):
        return False
    crowd = world.derived(Census).on_tile(world, cell)
    if crowd and any(world.has(entity, Solid) for entity in crowd):
        return False
    return Platform not in world._ever_held or not _is_under_a_platform(world, cell[0] + 0.5, cell[1] + 0.5, for_)


def _is_under_a_platform(world: World, x: float, y: float, but: int) -> bool:
    platforms = [row for row in world.query(Platform, Position, Hitbox, without=Hidden) if row[0] != but]
    spend(world, len(platforms) // _A_FEW)
    return any(
        abs(at.x - x) < hitbox.rx
        and abs(at.y - y) < hitbox.ry
        and not platform.one_way
        and blocks_the_way(world, entity)
        for entity, platform, at, hitbox in platforms
    )
