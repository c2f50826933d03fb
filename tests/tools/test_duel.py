from random import Random

import pytest

from ecs_games.runtime.origin import Choice
from tests.solver.levels import loaded
from tools.duel import after, rival_move, winner_of


def position(columns):
    game = loaded("starters/four-in-a-row").start(Choice(seed=0, players=2))
    game.run(" ".join(f"tap:{column}1" for column in columns))
    return game


@pytest.mark.parametrize(("columns", "best"), [("agaga", "tap:a6"), ("agagbga", "tap:g6")], ids=["block", "win"])
def test_the_rival_takes_a_win_and_else_blocks(columns, best):
    assert rival_move(position(columns), Random(0)) == best


def test_either_seat_can_be_the_winner():
    game = position("agagag")
    assert winner_of(game) is None
    assert winner_of(after(game, "tap:a1")) == 1
    assert winner_of(after(after(game, "tap:b1"), "tap:g1")) == 2
