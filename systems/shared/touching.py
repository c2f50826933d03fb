"""Where an entity can be touched, and whether two are."""

import functools
import itertools

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.outlines import FLUSH, Outline, Shift, meet
from ecs_games.algorithms.spatial_hash import Box
from ecs_games.algorithms.torus import FLAT
from ecs_games.components.contacts import Trail
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import World
from ecs_games.systems.shared.obstacles import blocks_the_way, torus_of
from ecs_games.systems.shared.terrain import cell_of

_SHAPED_BY = frozenset({Solid, Platform, Trail, Wrap})
"""An entity with none of these is touched on just its hitbox."""
_NO_SHIFT = (0.0, 0.0)


def boxes_of(world: World, entity: int) -> list[Box]:
    """They hold all that it may touch."""
    parts = world._table[entity]
    if parts.keys().isdisjoint(_SHAPED_BY):
        at, hitbox = parts[Position], parts[Hitbox]
        rx, ry = hitbox.rx - EPSILON, hitbox.ry - EPSILON
        return [(entity, at.x - rx, at.y - ry, at.x + rx, at.y + ry)]
    wide, narrow = _trails(world, entity)
    return [(entity, *item.stretched_back(wide).stretched_back(narrow).bounds) for item in outlines_of(world, entity)]


def really_touch(world: World, a: int, b: int) -> bool:
    """Of two whose boxes overlap. Their heights must overlap too, but what is solid is as high as a wall."""
    first, second = world._table[a], world._table[b]
    level: bool = -second[Hitbox].size[2] < second[Position].z - first[Position].z < first[Hitbox].size[2]
    if first.keys().isdisjoint(_SHAPED_BY) and second.keys().isdisjoint(_SHAPED_BY):
        return level
    high = level or any(world.has(entity, Solid) or blocks_the_way(world, entity) for entity in (a, b))
    return high and outlines_that_meet(world, a, b) is not None


def outlines_that_meet(world: World, a: int, b: int) -> tuple[Outline, Outline] | None:
    (a_wide, a_narrow), (b_wide, b_narrow) = _trails(world, a), _trails(world, b)
    swept = a_narrow[0] - b_narrow[0], a_narrow[1] - b_narrow[1]
    for first, second in itertools.product(outlines_of(world, a), outlines_of(world, b)):
        # A bullet's box may cover a wall that it only flew past, so it must have ended in line with it.
        if (first.is_wall or second.is_wall) and swept == _NO_SHIFT and not first.is_in_line_with(second):
            continue
        if meet(first.stretched_back(a_wide), second.stretched_back(b_wide), swept):
            return first, second
    return None


def outlines_of(world: World, entity: int) -> list[Outline]:
    """Across an edge at which it wraps, it has them on each side."""
    outlines = _own_outlines(world, entity)
    if (torus := torus_of(world, entity)) is FLAT:
        return outlines
    wide, narrow = _trails(world, entity)
    whole = functools.reduce(Outline.joined, outlines).stretched_back(wide).stretched_back(narrow)
    return [outline.shifted(*shift) for shift in torus.images(*whole.bounds, FLUSH) for outline in outlines]


def _own_outlines(world: World, entity: int) -> list[Outline]:
    """A `Solid` is touched on the tile that it makes a wall, and on a tile's worth around its own centre."""
    at, hitbox = world.get(entity, Position), world.get(entity, Hitbox)
    if blocks_the_way(world, entity):
        if world.get(entity, Platform).one_way:
            return [Outline.around(at.x, at.y, hitbox.rx, hitbox.ry)._replace(above=FLUSH)]
        return [Outline.of_wall(at.x, at.y, hitbox.rx, hitbox.ry)]
    if world.has(entity, Solid):
        column, row = cell_of(at)
        return [Outline.of_wall(x, y, 0.5, 0.5) for x, y in dict.fromkeys([(column + 0.5, row + 0.5), (at.x, at.y)])]
    return [Outline.around(at.x, at.y, hitbox.rx, hitbox.ry)]


def _trails(world: World, entity: int) -> tuple[Shift, Shift]:
    """The way that counts with the whole box around it, and the way that counts only along its line.

    Round a map that wraps, only the last lap counts, or the work would grow with the speed.
    """
    if (trail := world.find(entity, Trail)) is None:
        return _NO_SHIFT, _NO_SHIFT
    way = trail.dx, trail.dy
    if (torus := torus_of(world, entity)) is not FLAT:
        laps = max([1.0, *(abs(distance) / length for distance, length in zip(way, torus, strict=True) if length)])
        way = trail.dx / laps, trail.dy / laps
    return (_NO_SHIFT, way) if trail.narrow else (way, _NO_SHIFT)
