"""Whose pieces are on the board."""

from collections import Counter

from ecs_games.components.infection import Team
from ecs_games.components.input import Seat
from ecs_games.components.turns import Side
from ecs_games.ecs import World


def count_pieces(world: World) -> dict[int, int]:
    """For each side's seat, how many pieces its team has."""
    pieces = Counter(team.name for _, team in world.query(Team))
    return {seat.number: pieces[side.team] for _, side, seat in world.query(Side, Seat)}
