"""Turns what the seats hold, and the steps of a turn game, into events."""

from ecs_games.algorithms.navigation import STEPS
from ecs_games.algorithms.squares import read_squares
from ecs_games.components.input import Actions, Input, Seat
from ecs_games.components.presses import Holding, Pressed, Released, Tapped
from ecs_games.components.rules import Cause
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Passed, Turns
from ecs_games.components.values import ActionName
from ecs_games.components.variables import plain_number
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import suggest
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.moves import PASS_STEP, TAP, EndTurn, can_pass, is_action_step
from ecs_games.systems.shared.seats import seat_to_move
from ecs_games.systems.shared.selectors import select


def notice_presses(world: World) -> None:
    """It runs once the bots have chosen too. What a seat held is kept apart, so that `become` is no new press."""
    if world.has(WORLD_ENTITY, Turns):
        return
    holding, seats = world.resource(Holding), world.query(Seat, Actions)
    before = holding.actions
    now = tuple(
        (seat.number, name) for _, seat, actions in seats for name in sorted(actions.held) if actions.held[name]
    )
    if now != before:
        holding.actions, entities = now, {seat.number: entity for entity, seat, _ in seats}
        for number, name in before:
            if (number, name) not in now and number in entities and not name.startswith(TAP):
                world.emit(Released(entities[number], name))
        for number, name in now:
            if (number, name) not in before:
                _press(world, entities[number], name)


def read_step(world: World) -> None:
    word, seat = world.resource(Input).move, seat_to_move(world)
    if word and seat and is_action_step(world, word):
        _press(world, seat, word)
    elif word == PASS_STEP and seat and can_pass(world):
        world.emit(Passed(seat))
        world.resource(Input).ends_the_turn = True


def held(world: World, cause: Cause, action: ActionName) -> float:
    """How hard `self`'s seat, or else p1, holds the action: 1 for a key that is down, and 0 for one that is up."""
    entity = cause.entity if cause.entity and world.has(cause.entity, Actions) else min(select(world, "p1"), default=0)
    if world.has(WORLD_ENTITY, Turns):
        return int(entity == seat_to_move(world) and world.resource(Input).move == action)
    return plain_number((world.find(entity, Actions) or Actions()).held.get(action, 0))


def _press(world: World, seat: int, word: str) -> None:
    if not word.startswith(TAP):
        world.emit(Pressed(seat, word, *STEPS.get(word, (0, 0))))
        return
    grid = world.resource(TileMap).grid
    for column, row in read_squares(word.removeprefix(TAP), grid.height):
        if grid.contains(column, row):
            world.emit(Tapped(seat, (column, row)))


def _input_can_come(level: Level) -> None:
    for rule in level.rules:
        if rule.waits_for(Released) and level.turns:
            level.warn(rule, "this rule can never run: nothing is held in a turn game", 'use "pressed"')
        elif rule.waits_for(Tapped) and "tap" not in level.actions:
            level.warn(rule, 'this rule can never run: "controls" has no tap', 'add "tap: mouse.left" to it')
        elif rule.when and rule.waits_for(Pressed, Released) and not (rule.place and rule.place.source.game):
            for action in rule.when.filters:
                if action not in level.actions:
                    near = suggest(action, level.actions)
                    remedy = near if "?" in near else f'add "{action}: SPACE" to it'
                    level.warn(rule, f'this rule can never run for "{action}", which "controls" does not have', remedy)


def register(registry: Registry) -> None:
    registry.mechanic("presses", solver=EVERY_PLANNER)
    registry.resource(Holding, lambda world: None)
    registry.event(Pressed)
    registry.event(Released)
    registry.event(Tapped)
    registry.function(held)
    registry.system(read_step, phase="input", needs=[Pressed, Tapped, EndTurn])
    registry.system(notice_presses, phase="decide", needs=[Pressed, Released, Tapped])
    registry.check(_input_can_come)
