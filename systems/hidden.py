"""Makes hidden things appear."""

from dataclasses import dataclass

from ecs_games.components.hidden import Hidden, Revealed
from ecs_games.components.rules import Cause
from ecs_games.components.values import Target
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.conditions import Answers, holds
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.selectors import select


def reveal_when_due(world: World) -> None:
    begin_counting(world)
    known: Answers = {}
    for entity, hidden in world.query(Hidden):
        if hidden.until and holds(world, hidden.until, Cause(entity), known):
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


def register(registry: Registry) -> None:
    registry.mechanic("hidden", solver=(WALKING, SEARCH))
    registry.component(Hidden)
    registry.event(Revealed)
    registry.effect(Reveal, solver=SEARCH)
    registry.system(reveal_when_due, phase="clean-up", needs=[Hidden])
    registry.visuals("ecs_games.systems.rendering.visuals.hidden")
