"""The effects that end a game. The first to do so decides it."""

from dataclasses import dataclass

from ecs_games.components.expressions import NOBODY
from ecs_games.components.input import Input, Seat
from ecs_games.components.outcome import Ended, Outcome
from ecs_games.components.rules import Cause
from ecs_games.components.values import FieldName, Target
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH, WALKING
from ecs_games.systems.shared.endings import end_by_scores, end_game
from ecs_games.systems.shared.fields import part_of, read_field
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.selectors import select


@dataclass(frozen=True)
class Win:
    """Ends the game: p1 has won, or with `win: self`, that seat."""

    seat: Target | None = None
    """Who has won."""

    bare = "seat"

    def apply(self, world: World, cause: Cause) -> None:
        winner = 1 if self.seat is None else _number_of(world, self.seat, cause)
        end_game(world, "win" if winner == 1 else "loss", winner)


@dataclass(frozen=True)
class Lose:
    """Ends the game: p1 has lost, or with `lose: self`, that seat. Of two seats, the other has then won."""

    seat: Target | None = None
    """Who has lost."""

    bare = "seat"

    def apply(self, world: World, cause: Cause) -> None:
        if self.seat is None:
            end_game(world, "loss")
            return
        loser = _number_of(world, self.seat, cause)
        others = [seat.number for _, seat in world.query(Seat) if seat.number != loser]
        end_game(world, "loss" if loser == 1 else "win", others[0] if len(others) == 1 else None)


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


def person_won(world: World) -> bool:
    """Whether the game has ended for a seat that a person plays. A `loss` is p1's, and may be a friend's win."""
    winner = world.resource(Outcome).winner
    return winner is not None and world.resource(Input).has_person(winner)


def _number_of(world: World, target: str, cause: Cause) -> int:
    return part_of(world, min(select(world, target, cause), default=NOBODY), Seat).number


def _may_be_a_win(effect: Lose, around: Circumstances) -> str | None:
    return None if effect.seat is None else "may let p1 win"


def register(registry: Registry) -> None:
    registry.mechanic("outcome", solver=SEARCH)
    registry.resource(Outcome)
    registry.event(Ended)
    registry.effect(Win)
    registry.effect(Lose, solver=(WALKING, SEARCH), unless={WALKING: _may_be_a_win})
    registry.effect(Draw, solver=(WALKING, SEARCH))
    registry.effect(MostWins)
    registry.function(person_won, solver=EVERY_PLANNER)  # it is false for as long as there is anything to plan
