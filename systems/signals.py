"""Lets one rule set off others by a name."""

from dataclasses import dataclass
from typing import Annotated

from ecs_games.components.rules import Cause
from ecs_games.components.signals import Signal
from ecs_games.components.values import Target
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.ecs.fields import Names
from ecs_games.systems.shared.selectors import select


@dataclass(frozen=True)
class Send:
    """Sends a signal, which rules wait for with `when: {signal: NAME}`."""

    name: Annotated[str, Names("sent signal")]
    """Any word."""
    to: Target | None = None
    """Whom it is about, each by itself. By default it is about nobody."""

    called = "signal"
    bare = "name"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in [None] if self.to is None else select(world, self.to, cause):
            world.emit(Signal(self.name, entity, cause.entity))


def register(registry: Registry) -> None:
    registry.mechanic("signals", solver=COSMETIC)
    registry.event(Signal)
    # By itself it changes nothing. A rule that waits for it answers for its own effects.
    registry.effect(Send)
