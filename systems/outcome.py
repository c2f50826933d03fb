"""The effects that end a game. The first to do so decides it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ecs_games.components.input import Seat
from ecs_games.components.outcome import Ended, Outcome, Result
from ecs_games.components.rules import Cause
from ecs_games.components.values import FieldName
from ecs_games.ecs import World


def end_game(world: World, result: Result, winner: int | None = None) -> None:
    outcome = world.resource(Outcome)
    if outcome.result is None:
        outcome.result, outcome.winner = result, winner
        world.emit(Ended(result))


def end_by_scores(world: World, scores: Mapping[int, float]) -> None:
    """End the game for the seat with the highest score. A tie that p1 shares is a draw."""
    best = max(scores.values(), default=0)
    leaders = [seat for seat, score in scores.items() if score == best]
    if len(leaders) == 1:
        end_game(world, "win" if leaders == [1] else "loss", leaders[0])
    else:
        end_game(world, "loss" if leaders and 1 not in leaders else "draw")


def read_field(world: World, entity: int, name: str) -> Any:
    """The value of a field named like `Health.points`, or None if the entity has no such component."""
    kind, _, field = name.partition(".")
    component = next((item for item in world.components(entity) if type(item).__name__ == kind), None)
    return getattr(component, field, None)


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
