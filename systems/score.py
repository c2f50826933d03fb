"""Credits kills."""

from ecs_games.components.health import Died
from ecs_games.components.score import Score
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING


def count_frags(world: World) -> None:
    for died in world.events(Died):
        if died.other and died.other != died.entity and (score := world.find(died.other, Score)):
            score.frags += 1


def register(registry: Registry) -> None:
    registry.mechanic("score", solver=(WALKING, SEARCH))
    registry.component(Score)
    registry.system(count_frags, phase="rules", needs=[Score])
