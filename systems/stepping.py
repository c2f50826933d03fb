"""Takes bodies from tile centre to tile centre. It follows the wish that a player, bot or patrol gives to `Walk`."""

import itertools
import math

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.grid import EPSILON, Cell
from ecs_games.algorithms.navigation import DIRECTIONS
from ecs_games.components.bumps import Bumped, Pushes
from ecs_games.components.gravity import Gravity
from ecs_games.components.input import Actions
from ecs_games.components.space import Heading, Position, Velocity
from ecs_games.components.stepping import Step
from ecs_games.components.walking import Stepped, Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH
from ecs_games.systems.shared.census import is_passable
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.terrain import cell_of

_MOST_TURNS = 2
"""How many early presses are remembered."""


def note_facings(world: World) -> None:
    for _, step, heading in world.query(Step, Heading):
        if step.way is None:
            step.facing = DIRECTIONS[round(heading.degrees / 90) % 4]


def take_steps(world: World) -> None:
    begin_counting(world)
    for entity, step, legs, at, velocity in world.query(Step, Walk, Position, Velocity):
        velocity.x = velocity.y = 0.0
        _note_wishes(step, legs)
        if step.goal and not _is_on_the_way(at, step.goal):
            step.goal = None  # something else has moved it
        elif step.goal and step.way and cell_of(at) != step.goal and not is_passable(world, step.goal):
            step.goal = cell_of(at)  # the tile has closed before it got there
        if step.goal is None:
            _set_out(world, entity, step, at)
        if (heading := world.find(entity, Heading)) and (step.goal or not step.turns_back):
            heading.degrees = bearing(*(step.way or step.facing))
        if step.goal:
            _travel(world, entity, step, at, step.goal)


def _note_wishes(step: Step, legs: Walk) -> None:
    """A way that is newly wished for is remembered, so that a short press between two tiles is not lost."""
    parts = [(abs(legs.dx), (int(math.copysign(1, legs.dx)), 0)), (abs(legs.dy), (0, int(math.copysign(1, legs.dy))))]
    wished = tuple(way for strength, way in parts if strength and strength >= max(parts)[0] / 2)
    for way in wished:
        if way not in step.wished and step.turns[-1:] != (way,):
            step.turns = (*step.turns, way)[-1 if step.turns_back else -_MOST_TURNS :]
    step.wished = wished


def _is_on_the_way(at: Position, goal: Cell) -> bool:
    gaps = sorted((abs(goal[0] + 0.5 - at.x), abs(goal[1] + 0.5 - at.y)))
    return gaps[0] == 0 and gaps[1] < 1


def _set_out(world: World, entity: int, step: Step, at: Position) -> None:
    came = step.way or step.facing
    banned = None if step.turns_back else (-came[0], -came[1])
    turns = list(itertools.dropwhile(lambda way: way == banned or (way == step.way and step.keep_going), step.turns))
    # Of two ways held at once it takes the other one, and so goes round corners.
    held = sorted((way for way in step.wished if way != banned), key=lambda way: way == step.way)
    going_on = [came] if step.keep_going and (step.way or step.turns or not world.has(entity, Actions)) else []
    options, (column, row) = [*turns[:1], *held, *going_on], cell_of(at)
    if not step.turns_back:
        options = options[:1]  # what cannot turn back goes where it is told, even into a wall
    way = next((way for way in options if is_passable(world, (column + way[0], row + way[1]))), None)
    waits_for_an_opening = step.keep_going and step.turns_back and way is not None and way not in turns[:1]
    step.turns = tuple(turns[:1] if waits_for_an_opening else turns[1:])
    if way:
        at.x, at.y = column + 0.5, row + 0.5
        step.way, step.goal = way, (column + way[0], row + way[1])
        return
    step.spare = 0.0
    if options and world.is_awaited(Bumped):
        world.resource(Pushes).blocked += ((entity, *options[-1]),)


def _travel(world: World, entity: int, step: Step, at: Position, goal: Cell) -> None:
    dx, dy = goal[0] + 0.5 - at.x, goal[1] + 0.5 - at.y
    left, reach = abs(dx) + abs(dy), step.rate * DT + step.spare
    if reach < left - EPSILON:
        at.x, at.y, step.spare = at.x + dx / left * reach, at.y + dy / left * reach, 0.0
        return
    came_back = step.way is not None and dx * step.way[0] + dy * step.way[1] < 0
    at.x, at.y, step.goal, step.spare = goal[0] + 0.5, goal[1] + 0.5, None, min(0.99, max(0.0, reach - left))
    if not came_back:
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
