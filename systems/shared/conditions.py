"""Tests the comparisons of an `if`."""

from collections.abc import Callable
from typing import Any

from ecs_games.components.counters import Counters
from ecs_games.components.expressions import Skipped
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Cause, Condition
from ecs_games.ecs import World
from ecs_games.systems.shared.seats import seat_to_move
from ecs_games.systems.shared.selectors import matches, select

NO_CAUSE = Cause()
Answers = dict[tuple[Any, ...], bool]
"""What has been found out about selectors. Conditions may share it for as long as no entity's names change."""


def holds(world: World, condition: Condition | None, cause: Cause = NO_CAUSE, known: Answers | None = None) -> bool:
    """One that reads what is not there does not hold."""
    try:
        return check_condition(world, condition, cause, known)
    except Skipped:
        return False


def check_condition(world: World, condition: Condition | None, cause: Cause, known: Answers | None = None) -> bool:
    """Raises Skipped."""
    if condition is None:
        return True
    if condition.at_least or condition.at_most or condition.exactly:
        counters = world.resource(Counters).values
        if (
            any(counters.get(name, 0) < number for name, number in condition.at_least.items())
            or any(counters.get(name, 0) > number for name, number in condition.at_most.items())
            or any(counters.get(name, 0) != number for name, number in condition.exactly.items())
        ):
            return False
    if condition.turn and (
        world.resource(Outcome).result or not matches(world, seat_to_move(world) or 0, condition.turn)
    ):
        return False
    for selector, tag in condition.all.items():
        if not _ask(known, _all_match, world, selector, tag):
            return False
    if (condition.has or condition.lacks) and not _has_and_lacks(world, condition, cause, known):
        return False
    for selector in condition.none:
        if _ask(known, _exists, world, selector):
            return False
    for selector in condition.some:
        if not _ask(known, _exists, world, selector):
            return False
    if condition.outcome and world.resource(Outcome).result not in condition.outcome:
        return False
    return condition.that is None or bool(condition.that.value(world, cause))


def _has_and_lacks(world: World, condition: Condition, cause: Cause, known: Answers | None) -> bool:
    for wanted, pairs in ((True, condition.has), (False, condition.lacks)):
        for target, tag in pairs.items():
            if target in ("self", "other"):
                found = _any_matches(world, target, tag, cause)
            else:
                found = _ask(known, _any_matches, world, target, tag)
            if found != wanted:
                return False
    return True


def _ask(known: Answers | None, question: Callable[..., bool], world: World, *names: str) -> bool:
    if known is None:
        return question(world, *names)
    if (key := (question, names)) not in known:
        known[key] = question(world, *names)
    return known[key]


def _exists(world: World, selector: str) -> bool:
    return bool(select(world, selector))


def _all_match(world: World, selector: str, tag: str) -> bool:
    for entity in select(world, selector):  # noqa: SIM110  (a generator costs more than the first test, which mostly decides)
        if not matches(world, entity, tag):
            return False
    return True


def _any_matches(world: World, target: str, tag: str, cause: Cause | None = None) -> bool:
    return any(matches(world, entity, tag) for entity in select(world, target, cause))
