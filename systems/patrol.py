"""Steers patrols, along platforms and through corridors. Walking and collision do the moving."""

import math
from math import floor

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.grid import EPSILON, SOLID, Cell, Grid
from ecs_games.algorithms.navigation import Graph, distances
from ecs_games.components.gravity import Footing
from ecs_games.components.patrol import Patrol
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of, current_grid


def patrol_platforms(world: World) -> None:
    if not world.resource(TileMap).side_view:
        return
    grid = current_grid(world)
    walkways, width = grid.walkways, float(grid.width)
    for entity, route, legs, position, hitbox, footing in world.query(Patrol, Walk, Position, Hitbox, Footing):
        if footing.state != "ground":
            continue
        x = position.x
        # Most patrols, in most ticks, mind nobody and are well within their platform.
        if legs.dx and not (route.chase or route.flee) and hitbox.ry <= 0.5 and 0.0 <= x < width:
            left, right = walkways[position.y + hitbox.ry][floor(x)]
            if left + hitbox.rx <= x + legs.dx * legs.speed * DT <= right - hitbox.rx:
                continue
        heading, lure = world.get(entity, Heading), _lure(world, route, position)
        way = lure or (-1.0 if 90 < heading.degrees % 360 < 270 else 1.0)
        if _is_stopped(grid, position, hitbox, way * legs.speed * DT):
            way = 0.0 if lure or _is_stopped(grid, position, hitbox, -way * legs.speed * DT) else -way
        legs.dx = way
        if way:
            heading.degrees = 0.0 if way > 0 else 180.0


def _is_stopped(grid: Grid, position: Position, hitbox: Hitbox, dx: float) -> bool:
    """Whether a step would take its leading side into a wall or out over a ledge."""
    sign, floor_row = 1 if dx > 0 else -1, round(position.y + hitbox.ry)
    lead = position.x + sign * (hitbox.rx - EPSILON)
    for column in range(floor(lead), floor(lead + dx) + sign, sign):
        rows = range(floor(position.y - hitbox.ry + EPSILON), floor_row)
        if not grid.at(column, floor_row) & SOLID or any(grid.at(column, row) & SOLID for row in rows):
            return True
    return False


def _lure(world: World, route: Patrol, position: Position) -> float:
    """The way to or from the nearest that it minds on its own level, or 0."""
    for selectors, sign in ((route.flee, -1.0), (route.chase, 1.0)):
        gaps = (
            [at.x - position.x for at in _places(world, selectors) if abs(at.y - position.y) < 1] if selectors else []
        )
        gap = min(gaps, key=abs, default=math.inf)
        if 0.3 < abs(gap) <= route.sight:
            return math.copysign(1.0, gap) * sign
    return 0.0


def patrol_corridors(world: World) -> None:
    falling = Footing if world.resource(TileMap).side_view else None
    graph = Graph(current_grid(world))
    for entity, route, legs, position, heading in world.query(Patrol, Walk, Position, Heading, without=falling):
        here = cell_of(position)
        if route.next is None or graph.grid.at(*route.next) & SOLID or math.dist(route.next, here) > 1:
            route.next, route.last = here, route.next
        if math.dist((route.next[0] + 0.5, route.next[1] + 0.5), (position.x, position.y)) < 1e-4:
            route.next, route.last = _choose(world, entity, route, graph, here), here
        dx, dy = route.next[0] + 0.5 - position.x, route.next[1] + 0.5 - position.y
        # Slowing for the last step lands it on the tile's very centre, from where any turn fits.
        length = max(math.hypot(dx, dy), legs.speed * DT, EPSILON)
        legs.dx, legs.dy = dx / length, dy / length
        if route.next != route.last:
            heading.degrees = bearing(dx, dy)


def _choose(world: World, entity: int, route: Patrol, graph: Graph, here: Cell) -> Cell:
    exits = graph.neighbours(here)
    choices = [cell for cell in exits if cell != route.last] or exits or [here]
    for selectors, best in ((route.flee, max), (route.chase, min)):
        cells = {cell_of(at) for at in _places(world, selectors)}
        near = [cell for cell in cells if math.dist(cell, here) <= route.sight]
        steps = distances(graph.neighbours, near, route.sight + 1)
        if steps.get(here, math.inf) <= route.sight and exits:
            wanted = best(steps.get(cell, math.inf) for cell in exits)
            choices = [cell for cell in exits if steps.get(cell, math.inf) == wanted]
            break
    return choices[0] if len(choices) == 1 else world.random("patrol").choice(choices)


def _places(world: World, selectors: tuple[str, ...]) -> list[Position]:
    found = (entity for selector in selectors for entity in select(world, selector))
    return [world.get(entity, Position) for entity in found if world.has(entity, Position, Hitbox)]


def register(registry: Registry) -> None:
    registry.mechanic("patrol", solver=(WALKING, SEARCH))
    registry.component(Patrol)
    registry.system(patrol_platforms, phase="decide", needs=[Patrol])
    registry.system(patrol_corridors, phase="decide", needs=[Patrol])
