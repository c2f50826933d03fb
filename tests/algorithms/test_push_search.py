from itertools import product
from random import Random

import pytest

from ecs_games.algorithms.push_meeting import some_steps
from ecs_games.algorithms.push_search import fewest_steps
from ecs_games.algorithms.warehouse import Floor, Warehouse

RIGHT, DOWN, LEFT = (1, 0), (0, 1), (-1, 0)


def cells(rows, chars):
    return frozenset((x, y) for y, row in enumerate(rows.split()) for x, char in enumerate(row) if char in chars)


def search(rows, spend=lambda: None, method=fewest_steps):
    [pusher] = cells(rows, "@")
    return method(Warehouse(cells(rows, "-@$.*"), cells(rows, ".*x")), pusher, cells(rows, "$*"), spend)


def test_it_walks_round_a_crate_to_push_it():
    assert search("@-- .$-") == [RIGHT, RIGHT, DOWN, LEFT]


def test_crates_that_are_home_need_no_steps():
    assert search("@*") == []


def test_a_crate_may_have_to_leave_its_slot():
    assert len(search("----- @$-*.")) == 12


@pytest.mark.parametrize("rows", ["$@.", "@$$..", "--$-- @-.--", "@--- -$$- -$$- ----"])
def test_there_may_be_no_way(rows):
    assert search(rows) is None
    assert search(rows, method=some_steps) is None


def test_a_slot_off_the_floor_is_no_place_for_a_crate():
    assert search("@##xxxxxxxx $ - .") == [DOWN, DOWN]


def test_pushes_are_counted_only_from_where_a_crate_can_get_home():
    house = Warehouse(cells("---.", "-."), cells("---.", "."))
    assert house.pushes_needed() == {(3, 0): 0, (2, 0): 1, (1, 0): 2}


@pytest.mark.parametrize("method", [fewest_steps, some_steps])
def test_spending_can_stop_the_search(method):
    def spend():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        search("@$-.", spend, method)


@pytest.mark.parametrize(
    ("rows", "frozen"),
    [("-$$- ----", True), ("-**- ----", False), ("---- -$$- ----", False), ("--#- -$$- -#--", True)],
)
def test_crates_can_hold_each_other_fast(rows, frozen):
    house = Warehouse(cells(rows, "-$*"), cells(rows, "-*"))
    floor = Floor(house)
    assert floor.is_frozen(floor.pack(cells(rows, "$*"))) == frozen


def step_from(house, state, step):
    (x, y), crates = state
    near, far = (x + step[0], y + step[1]), (x + 2 * step[0], y + 2 * step[1])
    if near not in crates:
        return (near, crates) if near in house.floor else state
    return (near, crates - {near} | {far}) if far in house.floor and far not in crates else state


def fewest_by_trying_everything(house, start):
    steps, waiting = {start: 0}, [start]
    for state in waiting:
        if state[1] <= house.slots:
            return steps[state]
        for step in (RIGHT, DOWN, LEFT, (0, -1)):
            if (after := step_from(house, state, step)) not in steps:
                steps[after] = steps[state] + 1
                waiting.append(after)
    return None


@pytest.mark.parametrize("slots", [2, 3])
def test_both_searches_agree_with_trying_everything(slots):
    random, won = Random(slots), 0
    for _ in range(120):
        floor = random.sample(list(product(range(5), range(4))), 18)
        inner = [(x, y) for x, y in floor if 0 < x < 4]
        pusher, *crates = random.sample(inner, 3)
        house, start = Warehouse(frozenset(floor), frozenset(floor[:slots])), (pusher, frozenset(crates))
        fewest = fewest_by_trying_everything(house, start)
        best, some = (method(house, pusher, crates, lambda: None) for method in (fewest_steps, some_steps))
        if fewest is None:
            assert best is some is None
            continue
        won += 1
        assert len(best) == fewest
        for steps in (best, some):
            state = start
            for step in steps:
                state = step_from(house, state, step)
            assert state[1] <= house.slots
    assert won > 5
