"""How things look. Drawing reads these, and no system does."""

from ecs_games.components.appearance import Appearance, Particles, Profile
from ecs_games.ecs import Registry
from ecs_games.ecs.declarations import COSMETIC


def register(registry: Registry) -> None:
    registry.mechanic("appearance", solver=COSMETIC)
    registry.component(Appearance)
    registry.component(Profile)
    registry.component(Particles)
