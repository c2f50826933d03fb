"""Makes hidden things appear."""

from dataclasses import dataclass

from ecs_games.components.hidden import Hidden, Revealed
from ecs_games.components.rules import Cause
from ecs_games.components.values import Target
from ecs_games.ecs import World
from ecs_games.systems.entities import select
from ecs_games.systems.shared.conditions import holds


def reveal_when_due(world: World) -> None:
    for entity, hidden in world.query(Hidden):
        if hidden.until and holds(world, hidden.until, Cause(entity)):
            Reveal("self").apply(world, Cause(entity))


@dataclass(frozen=True)
class Reveal:
    """Makes hidden entities appear."""

    target: Target
    """Which."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            if world.has(entity, Hidden):
                world.remove(entity, Hidden)
                world.emit(Revealed(entity))
