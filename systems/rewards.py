"""Tells an agent how its seat is doing. Nothing in the simulation depends on it."""

from ecs_games.components.outcome import Outcome
from ecs_games.components.rewards import RewardSettings
from ecs_games.components.rules import Cause
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.systems.shared.selectors import select


def standing(world: World, seat: int) -> float:
    """The value of `reward`, or 0 with none. Raises Skipped if it reads what is not there."""
    if (expression := world.resource(RewardSettings).reward) is None:
        return 0.0
    return float(expression.value(world, Cause(min(select(world, f"p{seat}"), default=None))))


def verdict(world: World, seat: int) -> float:
    """1 for a win, -1 for a loss, and 0 for a draw or a game that goes on. With no winner, all share the result."""
    outcome = world.resource(Outcome)
    if outcome.winner is not None:
        return 1.0 if outcome.winner == seat else -1.0
    return {"win": 1.0, "loss": -1.0}.get(outcome.result or "", 0.0)


def register(registry: Registry) -> None:
    registry.mechanic("rewards", solver=COSMETIC)
    registry.settings(RewardSettings)
