import pytest

from ecs_games.components import Outcome, Turn, Turns
from ecs_games.systems import end_when_decided
from tests.systems.boards import board


def result(rows, *resources):
    world = board([end_when_decided], rows, resources=resources)
    world.tick()
    return world.resource(Outcome).result


@pytest.mark.parametrize(("rows", "expected"), [("RRB", "win"), ("RBB", "loss"), ("RB", "draw")])
def test_on_a_full_board_the_most_pieces_win(rows, expected):
    assert result(rows) == expected


@pytest.mark.parametrize(("rows", "expected"), [("R..", "win"), ("..B", "loss")])
def test_a_side_with_no_pieces_loses(rows, expected):
    assert result(rows) == expected


def test_it_ends_when_neither_can_move_but_not_when_one_can():
    assert result("RBBoo.") == "loss"
    assert result("RBBo.") is None


@pytest.mark.parametrize(
    ("turns", "quiet", "expected"),
    [
        (Turns(quiet_limit=4), 3, None),
        (Turns(quiet_limit=4), 4, "draw"),
        (Turns(quiet_limit=4, quiet_result="count"), 4, "win"),
        (Turns(quiet_limit=0), 500, None),
    ],
)
def test_a_quiet_spell_ends_it_as_content_says(turns, quiet, expected):
    assert result("RR.B", turns, Turn(quiet=quiet)) == expected


def test_another_ending_comes_before_the_quiet_draw():
    assert result("RR..", Turns(quiet_limit=4), Turn(quiet=4)) == "win"
