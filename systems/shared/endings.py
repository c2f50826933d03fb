"""Ends a game. The first to do so decides it."""

import typing
from collections.abc import Mapping

from ecs_games.components.outcome import Ended, Outcome, Result
from ecs_games.ecs import World


def end_game(world: World, result: Result, winner: int | None = None) -> None:
    if result not in typing.get_args(Result):
        raise ValueError(f'a result is "win", "loss" or "draw", not {result!r}')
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
