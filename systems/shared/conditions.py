"""Tests the comparisons of an `if`."""

from ecs_games.components.counters import Counters
from ecs_games.components.expressions import Skipped
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Cause, Condition
from ecs_games.ecs import World
from ecs_games.systems.shared.seats import seat_to_move
from ecs_games.systems.shared.selectors import matches, select

NO_CAUSE = Cause()


def holds(world: World, condition: Condition | None, cause: Cause = NO_CAUSE) -> bool:
    """One that reads what is not there does not hold."""
    try:
        return check_condition(world, condition, cause)
    except Skipped:
        return False


def check_condition(world: World, condition: Condition | None, cause: Cause) -> bool:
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
        for entity in select(world, selector):
            if not matches(world, entity, tag):
                return False
    for wanted, pairs in ((True, condition.has), (False, condition.lacks)):
        for target, tag in pairs.items():
            if any(matches(world, entity, tag) for entity in select(world, target, cause)) != wanted:
                return False
    return (
        not any(select(world, selector) for selector in condition.none)
        and all(select(world, selector) for selector in condition.some)
        and (not condition.outcome or world.resource(Outcome).result in condition.outcome)
        and (condition.that is None or bool(condition.that.value(world, cause)))
    )
