"""The moves of a turn game, whichever mechanics they come from."""

from ecs_games.algorithms.squares import SQUARE
from ecs_games.components.input import Input
from ecs_games.components.outcome import Outcome
from ecs_games.components.turns import Moved
from ecs_games.ecs import World
from ecs_games.ecs.registry import Mechanics, MoveSource

TAP = "tap:"
TAP_PATTERN = TAP + SQUARE


def move_sources(world: World) -> list[MoveSource]:
    return [source for source in world.resource(Mechanics).registry.move_sources if source.needs in world._ever_held]


def legal_moves(world: World) -> list[str]:
    if world.resource(Outcome).result:
        return []
    return [move for source in move_sources(world) if source.legal for move in source.legal(world)]


def try_move(world: World, word: str) -> bool:
    """Tick with a step of the seat to move. Whether it did anything; if not, the world must be restored."""
    world.resource(Input).move = word
    world.tick()
    world.resource(Input).move = None
    return any(type(event) is Moved or hasattr(event, "begins_a_move") for event in world.events())


def steps_to_try(world: World) -> list[str]:
    """The moves, and perhaps steps that will turn out to be none."""
    return legal_moves(world)
