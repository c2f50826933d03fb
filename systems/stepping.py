"""Takes bodies from tile centre to tile centre. It follows the wish that a player, bot or patrol gives to `Walk`."""

import itertools
import math
from dataclasses import replace

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.collider import Collider, X, Y
from ecs_games.algorithms.grid import EPSILON, HOLE, SOLID, Cell
from ecs_games.algorithms.navigation import DIRECTIONS
from ecs_games.components.bumps import Bumped, Pushes
from ecs_games.components.gravity import Gravity
from ecs_games.components.input import Actions
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Heading, Position, Velocity
from ecs_games.components.stepping import Step, Way
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.components.walking import Stepped, Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH
from ecs_games.systems.shared.census import Census
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.obstacles import collider_of, obstacles_of
from ecs_games.systems.shared.stops import stop_of
from ecs_games.systems.shared.terrain import cell_of

_A_STEP = 1 - 2 * EPSILON
"""Short of a whole tile, so that the wall which it ends flush with is not in its way."""
_MOST_TURNS = 2
"""How many early presses are remembered."""


def note_facings(world: World) -> None:
    for _, step, heading in world.query(Step, Heading):
        if step.way is None:
            step.facing = DIRECTIONS[round(heading.degrees / 90) % 4]


def take_steps(world: World) -> None:
    begin_counting(world)
    obstacles = obstacles_of(world)
    for entity, step, legs, at, velocity in world.query(Step, Walk, Position, Velocity):
        velocity.x = velocity.y = 0.0
        collider = collider_of(world, entity, obstacles)
        _note_wishes(step, legs)
        if step.goal and not _is_on_the_way(collider, at, step.goal):
            step.goal = None  # something else has moved it
        elif step.goal and step.way and cell_of(at) != step.goal and not _is_open(world, entity, step.goal):
            step.goal = cell_of(at)  # the tile has closed before it got there
        if step.goal is None:
            _set_out(world, entity, step, collider, at)
        if (heading := world.find(entity, Heading)) and (step.goal or not step.turns_back):
            heading.degrees = bearing(*(step.way or step.facing))
        if step.goal:
            _travel(world, entity, step, collider, at, step.goal)


def _note_wishes(step: Step, legs: Walk) -> None:
    """A way that is newly wished for is remembered, so that a short press between two tiles is not lost."""
    parts = [(abs(legs.dx), (int(math.copysign(1, legs.dx)), 0)), (abs(legs.dy), (0, int(math.copysign(1, legs.dy))))]
    wished = tuple(way for strength, way in parts if strength and strength >= max(parts)[0] / 2)
    for way in wished:
        if way not in step.wished and step.turns[-1:] != (way,):
            step.turns = (*step.turns, way)[-1 if step.turns_back else -_MOST_TURNS :]
    step.wished = wished


def _is_on_the_way(collider: Collider, at: Position, goal: Cell) -> bool:
    """Between two tiles it is never on a centre, and a raft takes it only a little out of its way."""
    dx, dy = collider.torus.shortest(goal[0] + 0.5 - at.x, goal[1] + 0.5 - at.y)
    return max(abs(dx), abs(dy)) < 2 and (at.x % 1, at.y % 1) != (0.5, 0.5)


def _is_open(world: World, entity: int, cell: Cell) -> bool:
    if world.resource(TileMap).grid.at(*cell) & (SOLID | HOLE):
        return False
    others = (item for item in world.derived(Census).on_tile(world, cell) if item != entity)
    return not any(world.has(item, Solid) and not world.has(item, Platform) for item in others)


def _can_go(world: World, entity: int, collider: Collider, cell: Cell, way: Way) -> bool:
    in_the_way = collider.ahead(cell[0] + 0.5, cell[1] + 0.5, X if way[0] else Y, sum(way) * _A_STEP)
    return not in_the_way and _is_open(world, entity, collider.torus.wrap(cell[0] + way[0], cell[1] + way[1]))


def _set_out(world: World, entity: int, step: Step, collider: Collider, at: Position) -> None:
    came = step.way or step.facing
    banned = None if step.turns_back else (-came[0], -came[1])
    turns = list(itertools.dropwhile(lambda way: way == banned or (way == step.way and step.keep_going), step.turns))
    # Of two ways held at once it takes the other one, and so goes round corners.
    held = sorted((way for way in step.wished if way != banned), key=lambda way: way == step.way)
    going_on = [came] if step.keep_going and (step.way or step.turns or not world.has(entity, Actions)) else []
    options, (column, row) = [*turns[:1], *held, *going_on], cell_of(at)
    if not step.turns_back:
        options = options[:1]  # what cannot turn back goes where it is told, even into a wall
    way = next((way for way in options if _can_go(world, entity, collider, (column, row), way)), None)
    waits_for_an_opening = step.keep_going and step.turns_back and way is not None and way not in turns[:1]
    step.turns = tuple(turns[:1] if waits_for_an_opening else turns[1:])
    if way:
        step.way, step.goal = way, collider.torus.wrap(column + way[0], row + way[1])
        return
    step.spare = 0.0
    if options and world.is_awaited(Bumped):
        dx, dy = options[-1]
        stop = stop_of(entity, collider, Position(column + 0.5, row + 0.5), X if dx else Y, dx + dy, _A_STEP)
        in_a_hole = ((0, collider.torus.wrap(column + dx, row + dy)),)
        world.resource(Pushes).blocked += (replace(stop, met=stop.met or in_a_hole),)


def _travel(world: World, entity: int, step: Step, collider: Collider, at: Position, goal: Cell) -> None:
    dx, dy = collider.torus.shortest(goal[0] + 0.5 - at.x, goal[1] + 0.5 - at.y)
    left, reach = max(abs(dx), abs(dy)), step.rate * DT + step.spare
    share = reach / left if reach < left - EPSILON else 1.0
    x = collider.sweep(at.x, at.y, X, dx * share) if dx else at.x
    y = collider.sweep(x, at.y, Y, dy * share) if dy else at.y
    hindered = abs(x - at.x - dx * share) + abs(y - at.y - dy * share) > EPSILON
    if hindered and abs(x - at.x) + abs(y - at.y) < EPSILON:  # a platform has come into its way
        step.goal = cell_of(at) if cell_of(at) != goal else None
    elif hindered or share < 1:
        at.x, at.y, step.spare = x, y, 0.0
    else:
        at.x, at.y, step.goal, step.spare = goal[0] + 0.5, goal[1] + 0.5, None, min(0.99, max(0.0, reach - left))
        if step.way is None or dx * step.way[0] + dy * step.way[1] >= 0:  # and has not come back
            world.emit(Stepped(entity))


def _steps_fit(level: Level) -> None:
    for entity in level.entities:
        if entity.find(Step) and level.turns:
            level.warn(entity, "Step does nothing in a turn game", 'use the effect "move"')
            return
        if entity.find(Step) and entity.find(Gravity) and level.tilemap.side_view:
            level.warn(entity, "Gravity does not pull what has Step, and keeps it from going up or down", "remove one")
            return


def register(registry: Registry) -> None:
    registry.mechanic("stepping", solver=SEARCH)
    registry.component(Step)
    registry.system(note_facings, phase="input", needs=[Step])
    registry.system(take_steps, phase="move", needs=[Step])
    registry.check(_steps_fit)
