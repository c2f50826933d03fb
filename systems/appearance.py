"""How things look. Drawing reads these, and no system does."""

from dataclasses import dataclass

from ecs_games.components.appearance import Animated, Appearance, Particles, Profile, Shaken
from ecs_games.components.rules import Cause
from ecs_games.components.values import Positive, Share, Target
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.systems.shared.selectors import select


@dataclass(frozen=True)
class Animate:
    """Plays one of a sprite's animations, after which it goes back to showing what its body does."""

    name: str
    """Which. From above, `swing` finds `swing_left` for one that faces left."""
    target: Target = "self"
    """Whose."""
    seconds: Positive | None = None
    """For how long. By default, once through."""

    bare = "name"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            world.emit(Animated(entity, self.name, self.seconds))


@dataclass(frozen=True)
class Shake:
    """Shakes the camera for a moment."""

    strength: Share = 0.5
    """How hard."""

    bare = "strength"

    def apply(self, world: World, cause: Cause) -> None:
        world.emit(Shaken(self.strength))


def register(registry: Registry) -> None:
    registry.mechanic("appearance", solver=COSMETIC)
    registry.component(Appearance)
    registry.component(Profile)
    registry.component(Particles)
    registry.event(Animated)
    registry.event(Shaken)
    registry.effect(Animate)
    registry.effect(Shake)
