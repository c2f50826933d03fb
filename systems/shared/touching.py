"""Where an entity can be touched, and whether two are."""

import functools
from collections.abc import Iterable
from math import floor, inf
from typing import NamedTuple

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.outlines import FLUSH, Outline, Shift, meet, touch
from ecs_games.algorithms.spatial_hash import Box
from ecs_games.algorithms.torus import FLAT, Torus
from ecs_games.components.contacts import Trail
from ecs_games.components.hidden import Hidden
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import World
from ecs_games.systems.shared.obstacles import blocks_the_way, torus_of

SHAPED_BY = (Solid, Platform, Trail, Wrap)
"""An entity with none of these is touched on just its hitbox."""
_NO_SHIFT = (0.0, 0.0)
_STILL_WALLS = 4096
"""How many shapes are kept from tick to tick, since most solid things never move."""


class _Shape(NamedTuple):
    outlines: tuple[Outline, ...]
    """Across an edge at which it wraps, it has them on each side."""
    bounds: tuple[tuple[float, float, float, float], ...]
    """They hold all that it may touch."""
    is_solid: bool = False
    wide: Shift = _NO_SHIFT
    narrow: Shift = _NO_SHIFT


class Shapes(dict[int, _Shape]):
    """Each entity's is worked out on first use. It holds until anything moves."""

    def __init__(self, world: World) -> None:
        self._world, self._table = world, world._table

    def __missing__(self, entity: int) -> _Shape:
        parts = self._table[entity]
        at, hitbox = parts[Position], parts[Hitbox]
        if Platform in parts and blocks_the_way(self._world, entity):
            shape = _of_platform(at.x, at.y, hitbox.rx, hitbox.ry, parts[Platform].one_way)
        elif Solid in parts:
            shape = _of_solid(at.x, at.y)
        else:
            outline = Outline.around(at.x, at.y, hitbox.rx, hitbox.ry)
            shape = _Shape((outline,), (outline[:4],))
        if Trail in parts or Wrap in parts:
            shape = _on_its_way(shape, parts.get(Trail), torus_of(self._world, entity))
        self[entity] = shape
        return shape

    def boxes(self, entities: Iterable[int]) -> list[Box]:
        """Of those that can be touched."""
        found: list[Box] = []
        for entity in entities:
            parts = self._table[entity]
            if Position not in parts or Hitbox not in parts or Hidden in parts:
                continue
            if parts.keys().isdisjoint(SHAPED_BY):
                at, hitbox = parts[Position], parts[Hitbox]
                rx, ry = hitbox.rx - EPSILON, hitbox.ry - EPSILON
                found.append((entity, at.x - rx, at.y - ry, at.x + rx, at.y + ry))
            else:
                for left, top, right, bottom in self[entity].bounds:
                    found.append((entity, left, top, right, bottom))
        return found

    def really_touch(self, a: int, b: int) -> bool:
        """Of two whose boxes overlap. Their heights must overlap too, but what is solid is as high as a wall."""
        first, second = self._table[a], self._table[b]
        level: bool = -second[Hitbox].size[2] < second[Position].z - first[Position].z < first[Hitbox].size[2]
        if first.keys().isdisjoint(SHAPED_BY) and second.keys().isdisjoint(SHAPED_BY):
            return level
        return (level or self[a].is_solid or self[b].is_solid) and self.that_meet(a, b) is not None

    def that_meet(self, a: int, b: int) -> tuple[Outline, Outline] | None:
        own, other = self[a], self[b]
        at_rest = own.wide == own.narrow == other.wide == other.narrow == _NO_SHIFT
        for first in own.outlines:
            for second in other.outlines:
                if touch(first, second) if at_rest else _meet_on_the_way(own, first, other, second):
                    return first, second
        return None


def _meet_on_the_way(own: _Shape, first: Outline, other: _Shape, second: Outline) -> bool:
    swept = own.narrow[0] - other.narrow[0], own.narrow[1] - other.narrow[1]
    # A bullet's box may cover a wall that it only flew past, so it must have ended in line with it.
    if (first.is_wall or second.is_wall) and swept == _NO_SHIFT and not first.is_in_line_with(second):
        return False
    return meet(first.stretched_back(own.wide), second.stretched_back(other.wide), swept)


@functools.lru_cache(_STILL_WALLS)
def _of_solid(x: float, y: float) -> _Shape:
    """It is touched on the tile that it makes a wall, and on a tile's worth around its own centre."""
    centres = dict.fromkeys([(floor(x) + 0.5, floor(y) + 0.5), (x, y)])
    outlines = tuple(Outline.of_wall(*centre, 0.5, 0.5) for centre in centres)
    return _Shape(outlines, (outlines[0].joined(outlines[-1]).bounds,), is_solid=True)


@functools.lru_cache(_STILL_WALLS)
def _of_platform(x: float, y: float, rx: float, ry: float, one_way: bool) -> _Shape:
    outline = Outline.around(x, y, rx, ry)._replace(above=FLUSH) if one_way else Outline.of_wall(x, y, rx, ry)
    return _Shape((outline,), (outline.bounds,), is_solid=True)


def _on_its_way(shape: _Shape, trail: Trail | None, torus: Torus) -> _Shape:
    """Round a map that wraps, only the last lap of a trail counts, or the work would grow with the speed."""
    dx, dy = (trail.dx, trail.dy) if trail else _NO_SHIFT
    laps = max(1.0, abs(dx) / (torus.width or inf), abs(dy) / (torus.height or inf))
    way, outlines = (dx / laps, dy / laps), shape.outlines
    left, top, right, bottom = shape.bounds[0]
    left, top, right, bottom = (
        left - max(way[0], 0),
        top - max(way[1], 0),
        right - min(way[0], 0),
        bottom - min(way[1], 0),
    )
    shifts = [(0, 0)] if torus is FLAT else list(torus.images(left, top, right, bottom, FLUSH))
    if shifts != [(0, 0)]:
        outlines = tuple(outline.shifted(*shift) for shift in shifts for outline in outlines)
    bounds = tuple((left + x, top + y, right + x, bottom + y) for x, y in shifts)
    wide, narrow = (_NO_SHIFT, way) if trail and trail.narrow else (way, _NO_SHIFT)
    return _Shape(outlines, bounds, shape.is_solid, wide, narrow)
