"""Counts each side's pieces, and ends a game between sides."""

from collections import Counter

from ecs_games.components.infection import Team
from ecs_games.components.input import Seat
from ecs_games.components.turns import Side, Turn, Turns
from ecs_games.ecs import World
from ecs_games.systems.grid_moves import options
from ecs_games.systems.outcome import end_by_scores, end_game


def count_pieces(world: World) -> dict[int, int]:
    """For each side's seat, how many pieces its team has."""
    pieces = Counter(team.name for _, team in world.query(Team))
    return {seat.number: pieces[side.team] for _, side, seat in world.query(Side, Seat)}


def end_when_decided(world: World) -> None:
    counts, turns = count_pieces(world), world.resource(Turns)
    if not counts:
        return
    wiped_out = len(counts) > 1 and sum(map(bool, counts.values())) < 2
    if wiped_out or not any(next(options(world, side.team), None) for _, side in world.query(Side)):
        end_by_scores(world, counts)
    elif turns.quiet_limit and world.resource(Turn).quiet >= turns.quiet_limit:
        if turns.quiet_result == "count":
            end_by_scores(world, counts)
        else:
            end_game(world, "draw")
