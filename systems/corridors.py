"""Steers patrols from tile to tile, where no gravity keeps them to a platform."""

import itertools
import math
from dataclasses import replace

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.grid import EPSILON, SOLID, Cell
from ecs_games.algorithms.navigation import Graph, distances, explore, trace
from ecs_games.components.expressions import Skipped
from ecs_games.components.gravity import Footing
from ecs_games.components.patrol import Patrol
from ecs_games.components.rules import Cause
from ecs_games.components.space import Heading, Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import DT, World
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.obstacles import torus_of
from ecs_games.systems.shared.terrain import cell_of, current_grid
from ecs_games.systems.shared.whereabouts import Whereabouts

_FARTHEST_TARGET = 1000
"""How many tiles it looks through for the way to its target."""


def patrol_corridors(world: World) -> None:
    falling = Footing if world.resource(TileMap).side_view else None
    if not (patrols := world.query(Patrol, Walk, Position, Heading, without=falling)):
        return
    begin_counting(world)
    flat, others = Graph(current_grid(world)), Whereabouts(world)
    for entity, route, legs, position, heading in patrols:
        graph = replace(flat, torus=torus_of(world, entity)) if world.has(entity, Wrap) else flat
        here = cell_of(position)
        if route.next is None or graph.grid.at(*route.next) & SOLID or _apart(graph, here, route.next) > 1:
            route.next, route.last = here, route.next
        if math.dist((route.next[0] + 0.5, route.next[1] + 0.5), (position.x, position.y)) < 1e-4:
            route.next, route.last = _choose(world, entity, route, graph, here, others), here
        dx, dy = graph.torus.shortest(route.next[0] + 0.5 - position.x, route.next[1] + 0.5 - position.y)
        # Slowing for the last step lands it on the tile's very centre, from where any turn fits.
        distance = math.hypot(dx, dy)
        length = max(distance / (legs.share_to_stop_within(distance) or 1.0), legs.speed * DT, EPSILON)
        legs.dx, legs.dy = dx / length, dy / length
        if route.next != route.last:
            heading.degrees = bearing(dx, dy)


def _choose(world: World, entity: int, route: Patrol, graph: Graph, here: Cell, others: Whereabouts) -> Cell:
    exits = graph.neighbours(here)
    choices = [cell for cell in exits if cell != route.last] or exits or [here]
    position, reach = world.get(entity, Position), route.sight + 1
    for selectors, best in ((route.flee, max), (route.chase, min)):
        if not selectors:
            continue
        cells = {cell_of(at) for _, at in others.of(selectors).near(position, reach, reach, graph.torus)}
        near = [cell for cell in cells if _apart(graph, cell, here) <= route.sight]
        steps = distances(graph.neighbours, near, route.sight + 1)
        if steps.get(here, math.inf) <= route.sight and exits:
            wanted = best(steps.get(cell, math.inf) for cell in exits)
            choices = [cell for cell in exits if steps.get(cell, math.inf) == wanted]
            break
    else:
        if len(choices) > 1 and (target := target_of(world, entity, route)):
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


def target_of(world: World, entity: int, route: Patrol) -> Cell | None:
    try:
        return route.target.value(world, Cause(entity, None)) if route.target else None
    except Skipped:
        return None
