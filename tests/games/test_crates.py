from itertools import pairwise

import pytest

from ecs_games.runtime.origin import Choice
from tests.helpers import shipped
from tests.slow import slow_after
from tests.solver.levels import answer, loaded


@pytest.fixture
def warehouse(tmp_path):
    def start(text):
        (tmp_path / "level.xsb").write_text(text)
        return shipped("crates").start(tmp_path / "level.xsb", seed=0)

    return start


def tiles(play, template):
    places = (entity["Position"] for entity in play.state()["entities"] if entity["template"] == template)
    return [(int(at["x"]), int(at["y"])) for at in places]


@pytest.mark.parametrize("row", ["#. $ @#", "#. @$#", "#.. @$$ #"])
def test_a_blocked_move_does_nothing_is_not_counted_and_is_not_listed(warehouse, row):
    play = warehouse(row)
    before = play.state()
    assert play.moves() == ["left"]
    assert [event["type"] for event in play.run("right up down")] == ["start"]
    assert play.state() == before


def test_a_step_and_a_push_each_count_once(warehouse):
    play = warehouse("#@ $ .#")
    play.run("right right")
    assert (tiles(play, "porter"), tiles(play, "crate"), play.state()["counters"]) == ([(3, 0)], [(4, 0)], {"moves": 2})


def test_a_deadlock_does_not_end_the_game(warehouse):
    play = warehouse("#.@$ #")
    play.run("right")
    assert (play.state()["outcome"], play.moves()) == (None, ["left"])


def test_it_is_won_only_when_every_crate_is_on_a_goal(warehouse):
    play = warehouse("#.$@$..#")
    play.run("left")
    assert play.state()["outcome"] is None
    play.run("right right")
    assert (play.state()["outcome"], play.moves()) == ("win", [])


def test_undo_takes_back_a_push_and_its_count_even_after_the_win(warehouse):
    play = warehouse("#@$ .#")
    before = play.state()
    play.run("right up right")
    assert play.state()["outcome"] == "win"
    play.run("undo undo undo")
    assert play.state() == before


@pytest.mark.parametrize("floor", " -_")
def test_the_usual_notation_is_a_bare_map_with_ragged_rows(warehouse, floor):
    play = warehouse("\n  ####\n###  ###\n#+$  * #\n#    ###\n######\n\n".replace(" ", floor))
    assert (tiles(play, "porter"), tiles(play, "crate")) == ([(1, 2)], [(2, 2), (5, 2)])
    play.run("down right right up left")
    assert play.state()["outcome"] == "win"


@pytest.mark.parametrize("count", slow_after(1, [3, 5]))
def test_each_of_five_levels_takes_more_moves_than_the_last(count):
    crates = loaded("crates")
    moves = [len(answer(crates.start(Choice(level))).text.split()) for level in list(crates.levels)[:count]]
    assert len(crates.levels) == 5
    assert all(easier < harder for easier, harder in pairwise(moves))
