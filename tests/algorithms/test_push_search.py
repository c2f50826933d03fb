import pytest

from ecs_games.algorithms.push_search import Warehouse, fewest_steps

RIGHT, DOWN, LEFT = (1, 0), (0, 1), (-1, 0)


def cells(rows, chars):
    return frozenset((x, y) for y, row in enumerate(rows.split()) for x, char in enumerate(row) if char in chars)


def search(rows, spend=lambda: None):
    [pusher] = cells(rows, "@")
    return fewest_steps(Warehouse(cells(rows, "-@$.*"), cells(rows, ".*x")), pusher, cells(rows, "$*"), spend)


def test_it_walks_round_a_crate_to_push_it():
    assert search("@-- .$-") == [RIGHT, RIGHT, DOWN, LEFT]


def test_crates_that_are_home_need_no_steps():
    assert search("@*") == []


def test_a_crate_may_have_to_leave_its_slot():
    assert len(search("----- @$-*.")) == 12


@pytest.mark.parametrize("rows", ["$@.", "@$$..", "--$-- @-.--", "@--- -$$- -$$- ----"])
def test_there_may_be_no_way(rows):
    assert search(rows) is None


def test_a_slot_off_the_floor_is_no_place_for_a_crate():
    assert search("@##xxxxxxxx $ - .") == [DOWN, DOWN]


def test_pushes_are_counted_only_from_where_a_crate_can_get_home():
    house = Warehouse(cells("---.", "-."), cells("---.", "."))
    assert house.pushes_needed() == {(3, 0): 0, (2, 0): 1, (1, 0): 2}


def test_spending_can_stop_the_search():
    def spend():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        search("@$.", spend)
