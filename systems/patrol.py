"""Steers patrols, along platforms here and from tile to tile in `corridors`. Walking and collision do the moving."""

import math

from ecs_games.algorithms.collider import Collider
from ecs_games.algorithms.grid import EPSILON
from ecs_games.components.gravity import Footing
from ecs_games.components.patrol import Patrol
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.corridors import patrol_corridors, target_of
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.lanes import NO_LANE, lanes_of
from ecs_games.systems.shared.obstacles import collider_of, obstacles_of, torus_of
from ecs_games.systems.shared.whereabouts import Whereabouts

_WAYS = {0.0: 1.0, 180.0: -1.0}
"""Along x, by heading."""


def patrol_platforms(world: World) -> None:
    if not world.resource(TileMap).side_view:
        return
    begin_counting(world)
    obstacles, lanes, others = obstacles_of(world), lanes_of(world), Whereabouts(world)
    known, busy = lanes.known, bool(obstacles.near)
    for entity, route, legs, at, hitbox, footing in world.query(Patrol, Walk, Position, Hitbox, Footing):
        if footing.state != "ground" and footing.state != "rope":
            continue
        x, step = at.x, legs.dx * legs.speed * DT
        y, least, most = known.get(entity, NO_LANE)
        if at.y != y or x < least or x > most:
            y, least, most = lanes.find(entity, at, hitbox)
        end = x + step
        # Most patrols, in most ticks, mind nobody and are well within their lane.
        if (
            step
            and least <= end
            and end <= most
            and not (route.chase or route.flee or route.target or legs.acceleration)
            and not (busy and obstacles.any_near(x, y, hitbox.rx + abs(step), hitbox.ry))
        ):
            # As games have come to expect, a turned `Heading` waits for the lane's end only in a low, narrow body.
            if hitbox.ry <= 0.5 and not (busy and hitbox.rx + abs(step) > 1):
                continue
            if legs.dx == _WAYS.get(world.get(entity, Heading).degrees):
                continue
        lure = _lure(world, entity, route, at, others) if route.chase or route.flee or route.target else 0.0
        _choose_a_way(world, entity, lure, legs, at, collider_of(world, entity, obstacles))


def _choose_a_way(world: World, entity: int, lure: float, legs: Walk, at: Position, collider: Collider) -> None:
    heading, velocity = world.get(entity, Heading), world.find(entity, Velocity)
    way, speed = lure or (-1.0 if 90 < heading.degrees % 360 < 270 else 1.0), velocity.x if velocity else 0.0
    if _is_stopped(collider, at, way, legs, speed):
        way = 0.0 if lure or _is_stopped(collider, at, -way, legs, speed) else -way
    legs.dx = way
    if way:
        heading.degrees = 0.0 if way > 0 else 180.0


def _is_stopped(collider: Collider, at: Position, way: float, legs: Walk, speed: float) -> bool:
    """Whether a step, and braking after it, would take its leading side into a wall or out over a ledge."""
    step = legs.speed * DT
    if legs.acceleration:
        braking = (max(0.0, speed * way) + legs.acceleration * DT) ** 2 / (2 * legs.acceleration)
        step += min(braking, collider.obstacles.grid.width)
    lead = at.x + way * (collider.rx - EPSILON)
    left, right = (lead, lead + step) if way > 0 else (lead - step, lead)
    if not collider.is_floored(left, right, at.y):
        return True
    return bool(collider.within(left - EPSILON, at.y - collider.ry, right + EPSILON, at.y + collider.ry))


def _lure(world: World, entity: int, route: Patrol, position: Position, others: Whereabouts) -> float:
    """The way to or from the nearest that it minds on its own level, or else to its target, or 0."""
    for selectors, sign in ((route.flee, -1.0), (route.chase, 1.0)):
        near = others.of(selectors).near(position, route.sight, 1) if selectors else []
        gaps = [at.x - position.x for _, at in near if abs(at.y - position.y) < 1]
        gap = min(gaps, key=abs, default=math.inf)
        if 0.3 < abs(gap) <= route.sight:
            return math.copysign(1.0, gap) * sign
    target = target_of(world, entity, route)
    gap = torus_of(world, entity).shortest(target[0] + 0.5 - position.x, 0.0)[0] if target else 0.0
    return math.copysign(1.0, gap) if abs(gap) > 0.3 else 0.0


def register(registry: Registry) -> None:
    registry.mechanic("patrol", solver=(WALKING, SEARCH))
    registry.component(Patrol)
    registry.system(patrol_platforms, phase="decide", needs=[Patrol])
    registry.system(patrol_corridors, phase="decide", needs=[Patrol])
