"""Passes the turn on."""

import functools
from typing import Any

from ecs_games.algorithms.squares import square_name
from ecs_games.components.input import Input, Seat
from ecs_games.components.messages import Notice
from ecs_games.components.presses import Pressed, Tapped
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Moved, Passed, Turn, Turns
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.moves import PASS_STEP, TAP, EndTurn
from ecs_games.systems.shared.seats import is_player


def pass_the_turn(world: World) -> None:
    """Ticks are no measure of time here, so a message lasts until a player's next move, or with none, anyone's."""
    moves = world.events(Moved)
    for _ in moves:
        _pass_on(world)
    if (notice := world.resource(Notice)).text:
        for event in moves or _steps(world):
            if is_player(world, event.entity) or not world.resource(Input).players:
                notice.text = None


def end_turns(world: World) -> None:
    given = world.resource(Input)
    if given.ends_the_turn and not world.events(Moved):
        step, height = _steps(world)[0], world.resource(TileMap).grid.height
        word = TAP + square_name(step.place, height) if type(step) is Tapped else getattr(step, "name", PASS_STEP)
        world.emit(Moved(step.entity, word))
        _pass_on(world, given.moves_again)
    given.ends_the_turn = given.moves_again = False


def _steps(world: World) -> list[Any]:
    return [event for event in world.events() if type(event) in (Pressed, Tapped, Passed)]


def _pass_on(world: World, again: bool = False) -> None:
    turn = world.resource(Turn)
    if not again and (len(seats := world.query(Seat)) != 1 or seats[0][1].number != turn.seat):
        numbers = [seat.number for _, seat in seats]
        turn.seat = min((number for number in numbers if number > turn.seat), default=min(numbers, default=1))
    turn.moves_made += 1


def _turns_can_end(registry: Registry, level: Level) -> None:
    ending = [rule for rule in level.rules if any(isinstance(effect, EndTurn) for effect in rule.effects)]
    for rule in () if level.turns else ending:
        level.warn(rule, '"end_turn" does nothing outside a turn game', 'add "turns: {}" to game.yaml')
    kinds = {kind for name in level.used_templates for kind in level.templates[name]}
    if level.turns and not ending and not any(source.needs in kinds for source in registry.move_sources):
        for rule in [rule for rule in level.rules if rule.waits_for(Pressed, Tapped)][:1]:
            level.warn(rule, 'no rule does "end_turn", so every step is put back', "add it to the rules that are moves")


def register(registry: Registry) -> None:
    registry.mechanic("turns", solver=EVERY_PLANNER)
    registry.resource(Turn, lambda world: Turn() if world.has(WORLD_ENTITY, Turns) else None)
    registry.event(Moved)
    registry.event(Passed)
    registry.action("tap", "undo")
    registry.system(pass_the_turn, phase="rules", needs=[Turn])
    registry.effect(EndTurn, solver=SEARCH)
    registry.system(end_turns, phase="rules", needs=[EndTurn])
    registry.check(functools.partial(_turns_can_end, registry))
