"""An entity's own numbers. The effects `set` and `add` write them."""

from ecs_games.components.variables import Vars
from ecs_games.ecs import Registry
from ecs_games.ecs.declarations import EVERY_PLANNER


def register(registry: Registry) -> None:
    registry.mechanic("variables", solver=EVERY_PLANNER)
    registry.component(Vars)
