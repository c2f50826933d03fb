"""Credits kills."""

from ecs_games.components.health import Died
from ecs_games.components.score import Score
from ecs_games.ecs import World


def count_frags(world: World) -> None:
    for died in world.events(Died):
        if died.other and died.other != died.entity and (score := world.find(died.other, Score)):
            score.frags += 1
