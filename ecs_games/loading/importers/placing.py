"""Makes entities of an editor's objects, and stands them where they are drawn."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

from ecs_games.algorithms.grid import Grid
from ecs_games.components.appearance import Appearance
from ecs_games.components.map_art import Stamp
from ecs_games.components.paths import Path
from ecs_games.components.platforms import Platform
from ecs_games.components.pushing import Pushable
from ecs_games.components.space import Heading, Hitbox, Velocity
from ecs_games.components.stepping import Step
from ecs_games.components.terrain import Solid
from ecs_games.loading.importers.imported import Meaning, Thing
from ecs_games.loading.importers.pictures import Pictures
from ecs_games.loading.importers.properties import changes_of
from ecs_games.loading.nodes import Node, from_python, merge
from ecs_games.loading.reader import Reader
from ecs_games.loading.templates import Templates
from ecs_games.systems.shared.level import StartingEntity
from ecs_games.systems.shared.outlook import by_type

_Parts = Mapping[type, Any]
_SLACK = 0.25
"""How far a marker's centre may lie within a wall, in tiles, and still be meant to stand beside it."""


class Placer:
    def __init__(self, templates: Templates, reader: Reader, grid: Grid, side_view: bool, has_turns: bool) -> None:
        self._templates, self._reader, self._grid = templates, reader, grid
        self._side_view, self._has_turns = side_view, has_turns
        self._made: dict[tuple[object, ...], tuple[Any, ...] | None] = {}
        self.pictures = Pictures()
        self.changes: dict[int, Node] = {}
        """How each prototype differs from its template, by the prototype's id."""

    def entity(self, thing: Thing, template: str, usual: Stamp | None) -> StartingEntity | None:
        """None if its properties are wrong. `usual` is the template's tile, for a mere marker of where it stands."""
        meaning, is_zone = thing.meaning, thing.is_resized and max(thing.size) > 1
        stamp = thing.stamp or (usual if thing.is_visible and not is_zone else None)
        shape = thing.size, thing.is_resized, thing.degrees, stamp, thing.points
        if (key := (template, meaning if meaning.properties else None, shape)) not in self._made:
            self._made[key] = self._prototype(thing, meaning, template, stamp)
        if (prototype := self._made[key]) is None:
            return None
        parts = by_type(prototype)
        x, y = self._centre(thing, parts)
        # `spot_of` will lift a tall body by this much.
        lift = max(0.0, parts[Hitbox].ry - 0.5) if Hitbox in parts and self._side_view else 0.0
        return StartingEntity(prototype, (round(x - 0.5, 9), round(y - 0.5 + lift, 9)), meaning.place)

    def _prototype(self, thing: Thing, meaning: Meaning, template: str, stamp: Stamp | None) -> tuple[Any, ...] | None:
        parts, report = by_type(self._templates.built[template]), self._reader.report
        own = changes_of(meaning, template, parts, self._templates.resolved[template], self._reader)
        if thing.points and Path not in parts and "Path" not in own.entries:
            message = f'"{template}" has no Path, so {meaning.label} only stands at the start of its line'
            report.warn(meaning.place, message, 'add "Path: {}" to the template')
        drawn = self._drawn_fields(thing, parts, "Path" in own.entries)
        changes = merge(from_python(drawn, meaning.place), own)
        with report.about(meaning.label):
            prototype = self._templates.variant(template, changes if changes.entries else None)
        if prototype is not None and Appearance not in by_type(prototype) and stamp and stamp.opacity:
            prototype = *prototype, *self.pictures.lend(stamp, thing.degrees, Heading not in by_type(prototype))
        self.changes[id(prototype)] = changes
        return prototype

    def _drawn_fields(self, thing: Thing, parts: _Parts, gains_path: bool) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        if thing.points and (Path in parts or gains_path):
            fields["Path"] = {"points": thing.points}
        if thing.degrees and Heading in parts:
            fields["Heading"] = {"degrees": thing.degrees % 360}
        # A smaller box only marks a place, and a body's size is part of how it plays.
        is_zone = Hitbox in parts and Velocity not in parts and max(thing.size) >= 1
        if thing.is_resized and (Platform in parts or is_zone) and not self._keeps_to_tiles(parts):
            fields["Hitbox"] = {"size": (*_upright_size(thing), parts[Hitbox].size[2])}
        return fields

    def _keeps_to_tiles(self, parts: _Parts) -> bool:
        return self._has_turns or Step in parts or Pushable in parts or (Solid in parts and Platform not in parts)

    def _centre(self, thing: Thing, parts: _Parts) -> tuple[float, float]:
        hitbox: Hitbox | None = parts.get(Hitbox)
        (width, height), x, y = _upright_size(thing), thing.x, thing.y
        half, bottom = hitbox.ry if hitbox else 0.5, y + height / 2
        if self._side_view and height >= 1 and (hitbox or thing.stamp) and not thing.degrees:
            y = bottom - max(0.5, half)
        elif thing.stamp and not thing.degrees:  # as a sprite stands on its entity
            y = bottom - min(height / 2, max(0.5, half))
        if hitbox and (Velocity in parts or width < hitbox.size[0] or height < hitbox.size[1]):
            x, y = self._clear_of_walls(x, y, hitbox)
        if self._keeps_to_tiles(parts):
            return math.floor(x) + 0.5, math.floor(y + max(0.0, half - 0.5) * self._side_view) + 1 - self._rest(half)
        return x, y

    def _rest(self, half: float) -> float:
        return max(0.5, half) if self._side_view else 0.5

    def _clear_of_walls(self, x: float, y: float, hitbox: Hitbox) -> tuple[float, float]:
        """The nearest place at which it only touches the walls that it reached into, if there is one."""
        grid, (rx, ry) = self._grid, (hitbox.rx, hitbox.ry)
        if not grid.overlaps_wall(x, y, rx, ry):
            return x, y
        spots = sorted(itertools.product(_stops(x, rx), _stops(y, ry)), key=lambda spot: math.dist(spot, (x, y)))
        return next((spot for spot in spots if not grid.overlaps_wall(*spot, rx, ry)), (x, y))


def _stops(middle: float, half: float) -> list[float]:
    """Where it is, and the nearest places along that axis at which one of its sides lies between two tiles."""
    stops = middle, math.floor(middle + half) - half, math.ceil(middle - half) + half
    return [stop for stop in stops if abs(stop - middle) <= half + _SLACK]


def _upright_size(thing: Thing) -> tuple[float, float]:
    return thing.size[::-1] if round(thing.degrees / 90) % 2 else thing.size
