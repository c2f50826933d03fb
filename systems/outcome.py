"""The effects that end a game. The first to do so decides it."""

from dataclasses import dataclass

from ecs_games.components.input import Seat
from ecs_games.components.outcome import Ended, Outcome
from ecs_games.components.rules import Cause
from ecs_games.components.values import FieldName
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.endings import end_by_scores, end_game
from ecs_games.systems.shared.fields import read_field


@dataclass(frozen=True)
class Win:
    """Ends the game: p1 has won."""

    def apply(self, world: World, cause: Cause) -> None:
        end_game(world, "win", 1)


@dataclass(frozen=True)
class Lose:
    """Ends the game: p1 has lost."""

    def apply(self, world: World, cause: Cause) -> None:
        end_game(world, "loss")


@dataclass(frozen=True)
class Draw:
    """Ends the game with no winner."""

    def apply(self, world: World, cause: Cause) -> None:
        end_game(world, "draw")


@dataclass(frozen=True)
class MostWins:
    """Ends the game for the seat with the highest value: `most_wins: Score.frags`."""

    field: FieldName
    """What to compare."""

    bare = "field"

    def apply(self, world: World, cause: Cause) -> None:
        values = {seat.number: read_field(world, entity, self.field) for entity, seat in world.query(Seat)}
        end_by_scores(world, {seat: value for seat, value in values.items() if isinstance(value, int | float)})


def register(registry: Registry) -> None:
    registry.mechanic("outcome", solver=SEARCH)
    registry.resource(Outcome)
    registry.event(Ended)
    registry.effect(Win)
    registry.effect(Lose, solver=(WALKING, SEARCH))
    registry.effect(Draw, solver=(WALKING, SEARCH))
    registry.effect(MostWins)
