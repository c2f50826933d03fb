"""The moves of a turn game, whichever mechanics or rules they come from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ecs_games.algorithms.squares import SQUARE, square_name
from ecs_games.components.input import Bindings, Input
from ecs_games.components.outcome import Outcome
from ecs_games.components.presses import Pressed, Tapped
from ecs_games.components.rules import Cause, Rules
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Moved, Passed, Turns
from ecs_games.ecs import World
from ecs_games.ecs.registry import Mechanics, MoveSource
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.mentions import expressions_in

PASS_STEP = "pass"
TAP = "tap:"
TAP_PATTERN = TAP + SQUARE
_NO_STEPS = ("tap", "undo", "wait")


@dataclass(frozen=True)
class EndTurn:
    """Makes this step a move. A step that no rule and no mechanic makes one is taken back."""

    again: bool = False
    """Whether the same seat moves next."""

    def apply(self, world: World, cause: Cause) -> None:
        if world.has(WORLD_ENTITY, Turns) and any(type(event) in (Pressed, Tapped) for event in world.events()):
            world.resource(Input).ends_the_turn = True
            world.resource(Input).moves_again |= self.again


def move_sources(world: World) -> list[MoveSource]:
    return [source for source in world.resource(Mechanics).registry.move_sources if source.needs in world._ever_held]


def is_action_step(world: World, word: str) -> bool:
    """Whether it is an action of `controls`, or a tap where `tap` is one. Rules see such a step."""
    actions = world.peek(Bindings).actions if any(map(world.is_awaited, (Pressed, Tapped, EndTurn))) else ()
    return (
        "tap" in actions and bool(re.fullmatch(TAP_PATTERN, word))
        if word.startswith(TAP)
        else word in actions and word != "tap"
    )


def can_pass(world: World) -> bool:
    """Whether a seat with no move passes: in a game of rules alone, one of which waits for `passed`."""
    awaited = world.is_awaited(EndTurn) and world.is_awaited(Passed)
    return awaited and not move_sources(world) and PASS_STEP not in world.peek(Bindings).actions


def legal_moves(world: World) -> list[str]:
    """Those of rules are found by trying each on a copy. Of taps that come to the same, the first is listed."""
    if world.resource(Outcome).result:
        return []
    moves = _moves_of_mechanics(world)
    if not world.is_awaited(EndTurn):
        return moves
    results = set[str]()
    for word, before, after in _tried(world, [word for word in _steps_of_rules(world) if word not in moves]):
        result = _difference(before, after.snapshot()) if word.startswith(TAP) else word
        moves += [] if result in results else [word]
        results.add(result)
    return moves or [PASS_STEP] * can_pass(world)


def steps_to_try(world: World) -> list[str]:
    """The moves, and perhaps steps that will turn out to be none."""
    moves = [] if world.resource(Outcome).result else _moves_of_mechanics(world)
    return list(dict.fromkeys([*moves, *every_step_of_rules(world)]))


def every_step_of_rules(world: World) -> list[str]:
    return [*_steps_of_rules(world), *[PASS_STEP] * can_pass(world)]


def try_move(world: World, word: str) -> bool:
    """Tick with a step of the seat to move. Whether it did anything; if not, the world must be restored."""
    if word == PASS_STEP and can_pass(world) and any(_tried(world, _steps_of_rules(world))):
        return False
    world.resource(Input).move = word
    world.tick()
    given = world.resource(Input)
    given.move, given.ends_the_turn, given.moves_again = None, False, False
    return bool(world.events(Moved)) or any(hasattr(event, "begins_a_move") for event in world.events())


def _tried(world: World, steps: list[str]) -> Iterator[tuple[str, Snapshot, World]]:
    """Each step that is a move, with the position before it and a world in which it has just been made."""
    if steps:
        scratch, before = world.derived(_Scratch).world, world.snapshot()
        for word in steps:
            scratch.restore(before)
            if try_move(scratch, word) and scratch.events(Moved):
                yield word, before, scratch


def _moves_of_mechanics(world: World) -> list[str]:
    moves: list[str] = []
    for source in move_sources(world):
        moves += source.legal(world) if source.legal else ()
    return moves


def _steps_of_rules(world: World) -> list[str]:
    if not world.is_awaited(EndTurn) or world.resource(Outcome).result:
        return []
    if world.derived(_StepsOfRules).rules is not world.resource(Rules):
        del world._derived[_StepsOfRules]
    return world.derived(_StepsOfRules).words


def _difference(before: Snapshot, after: Snapshot) -> str:
    entities = sorted(before.entities.keys() | after.entities.keys())
    changed = [
        (entity, after.entities.get(entity))
        for entity in entities
        if before.entities.get(entity) != after.entities.get(entity)
    ]
    return repr([(entity, saved and (saved[0], saved[2])) for entity, saved in changed])


class _Scratch:
    def __init__(self, world: World) -> None:
        self.world = World(world._systems)


class _StepsOfRules:
    """Every action, and as few taps as rules can tell apart: one a column, if they only ask for the column."""

    def __init__(self, world: World) -> None:
        actions, grid = world.peek(Bindings).actions, world.resource(TileMap).grid
        self.rules = world.resource(Rules)
        self.words = [action for action in actions if action not in _NO_STEPS]
        rules = [rule for rule in world.resource(Rules).rules if rule.waits_for(Tapped)]
        if "tap" in actions and rules:
            read = {name for rule in rules for expression in expressions_in(rule) for name in expression.reads.event}
            whole = "place" in read or not world.resource(Mechanics).registry.is_all_built_in
            columns = range(grid.width if whole or "place.column" in read else 1)
            rows = range(grid.height if whole or "place.row" in read else 1)
            self.words += [TAP + square_name((column, row), grid.height) for row in rows for column in columns]
