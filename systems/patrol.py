"""Steers patrols, along platforms and through corridors. Walking and collision do the moving."""

import itertools
import math
from dataclasses import replace
from math import floor

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.collider import Collider
from ecs_games.algorithms.grid import EPSILON, SOLID, Cell
from ecs_games.algorithms.navigation import Graph, distances, explore, trace
from ecs_games.components.expressions import Skipped
from ecs_games.components.gravity import Footing
from ecs_games.components.patrol import Patrol
from ecs_games.components.rules import Cause
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.obstacles import collider_of, obstacles_of, torus_of
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of, current_grid

_FARTHEST_TARGET = 1000
"""How many tiles it looks through for the way to its target."""


def patrol_platforms(world: World) -> None:
    if not world.resource(TileMap).side_view:
        return
    begin_counting(world)
    obstacles = obstacles_of(world)
    walkways, width, busy = obstacles.grid.walkways, float(obstacles.grid.width), obstacles.near
    for entity, route, legs, position, hitbox, footing in world.query(Patrol, Walk, Position, Hitbox, Footing):
        if footing.state != "ground" and footing.state != "rope":
            continue
        x, step = position.x, legs.dx * legs.speed * DT
        # Most patrols, in most ticks, mind nobody and are well within their platform.
        if step and not (route.chase or route.flee or route.target or legs.acceleration) and x >= 0.0 and x < width:
            rx, ry, end = hitbox.rx, hitbox.ry, x + step
            left, right = walkways[position.y + ry][floor(x)]
            if (
                ry <= 0.5
                and left + rx <= end
                and end <= right - rx
                and not (busy and (rx + abs(step) > 1 or (floor(x), floor(position.y)) in busy))
            ):
                continue
        collider, heading = collider_of(world, entity, obstacles), world.get(entity, Heading)
        lure, speed = _lure(world, entity, route, position), (world.find(entity, Velocity) or Velocity()).x
        way = lure or (-1.0 if 90 < heading.degrees % 360 < 270 else 1.0)
        if _is_stopped(collider, position, way, legs, speed):
            way = 0.0 if lure or _is_stopped(collider, position, -way, legs, speed) else -way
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
    left, right = sorted((lead, lead + way * step))
    walls = collider.within(left - EPSILON, at.y - collider.ry, right + EPSILON, at.y + collider.ry)
    return bool(walls) or not collider.is_floored(left, right, at.y)


def _lure(world: World, entity: int, route: Patrol, position: Position) -> float:
    """The way to or from the nearest that it minds on its own level, or else to its target, or 0."""
    for selectors, sign in ((route.flee, -1.0), (route.chase, 1.0)):
        gaps = (
            [at.x - position.x for at in _places(world, selectors) if abs(at.y - position.y) < 1] if selectors else []
        )
        gap = min(gaps, key=abs, default=math.inf)
        if 0.3 < abs(gap) <= route.sight:
            return math.copysign(1.0, gap) * sign
    target = _target_of(world, entity, route)
    gap = torus_of(world, entity).shortest(target[0] + 0.5 - position.x, 0.0)[0] if target else 0.0
    return math.copysign(1.0, gap) if abs(gap) > 0.3 else 0.0


def patrol_corridors(world: World) -> None:
    falling = Footing if world.resource(TileMap).side_view else None
    if not (patrols := world.query(Patrol, Walk, Position, Heading, without=falling)):
        return
    begin_counting(world)
    flat = Graph(current_grid(world))
    for entity, route, legs, position, heading in patrols:
        graph = replace(flat, torus=torus_of(world, entity)) if world.has(entity, Wrap) else flat
        here = cell_of(position)
        if route.next is None or graph.grid.at(*route.next) & SOLID or _apart(graph, here, route.next) > 1:
            route.next, route.last = here, route.next
        if math.dist((route.next[0] + 0.5, route.next[1] + 0.5), (position.x, position.y)) < 1e-4:
            route.next, route.last = _choose(world, entity, route, graph, here), here
        dx, dy = graph.torus.shortest(route.next[0] + 0.5 - position.x, route.next[1] + 0.5 - position.y)
        # Slowing for the last step lands it on the tile's very centre, from where any turn fits.
        distance = math.hypot(dx, dy)
        length = max(distance / (legs.share_to_stop_within(distance) or 1.0), legs.speed * DT, EPSILON)
        legs.dx, legs.dy = dx / length, dy / length
        if route.next != route.last:
            heading.degrees = bearing(dx, dy)


def _choose(world: World, entity: int, route: Patrol, graph: Graph, here: Cell) -> Cell:
    exits = graph.neighbours(here)
    choices = [cell for cell in exits if cell != route.last] or exits or [here]
    for selectors, best in ((route.flee, max), (route.chase, min)):
        cells = {cell_of(at) for at in _places(world, selectors)}
        near = [cell for cell in cells if _apart(graph, cell, here) <= route.sight]
        steps = distances(graph.neighbours, near, route.sight + 1)
        if steps.get(here, math.inf) <= route.sight and exits:
            wanted = best(steps.get(cell, math.inf) for cell in exits)
            choices = [cell for cell in exits if steps.get(cell, math.inf) == wanted]
            break
    else:
        if len(choices) > 1 and (target := _target_of(world, entity, route)):
            return _first_step(graph, here, choices, target)
    return choices[0] if len(choices) == 1 else world.random("patrol").choice(choices)


def _first_step(graph: Graph, here: Cell, choices: list[Cell], target: Cell) -> Cell:
    """Of a shortest way to the target, or else to the tile nearest to it."""
    came_from: dict[Cell, Cell] = {}
    tiles = explore(lambda cell: choices if cell == here else graph.neighbours(cell), here, came_from)
    best, nearest = choices[0], math.inf
    for cell in itertools.islice(tiles, 1, _FARTHEST_TARGET):
        if (far := math.dist(cell, target)) < nearest:
            best, nearest = cell, far
        if not far:
            break
    return trace(came_from, best)[1]


def _apart(graph: Graph, start: Cell, end: Cell) -> float:
    return math.hypot(*graph.torus.shortest(end[0] - start[0], end[1] - start[1]))


def _target_of(world: World, entity: int, route: Patrol) -> Cell | None:
    try:
        return route.target.value(world, Cause(entity, None)) if route.target else None
    except Skipped:
        return None


def _places(world: World, selectors: tuple[str, ...]) -> list[Position]:
    found = (entity for selector in selectors for entity in select(world, selector))
    return [world.get(entity, Position) for entity in found if world.has(entity, Position, Hitbox)]


def register(registry: Registry) -> None:
    registry.mechanic("patrol", solver=(WALKING, SEARCH))
    registry.component(Patrol)
    registry.system(patrol_platforms, phase="decide", needs=[Patrol])
    registry.system(patrol_corridors, phase="decide", needs=[Patrol])
