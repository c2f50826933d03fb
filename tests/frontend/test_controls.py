import pytest

from ecs_games.frontend.controls import Controls

BINDINGS = {"left": ("LEFT", "Q", "pad.left"), "fire": ("SPACE",), "p2.left": ("A",)}


def test_a_held_key_acts_on_every_tick_until_it_is_released():
    controls = Controls(BINDINGS, players=1)
    controls.set("LEFT", 1)
    assert [controls.take(), controls.take()] == [{1: {"left": 1}}] * 2
    controls.set("LEFT", 0)
    assert controls.take() == {}


def test_a_tap_between_ticks_counts_once():
    controls = Controls(BINDINGS, players=1)
    controls.set("SPACE", 1)
    controls.set("SPACE", 0)
    assert [controls.take(), controls.take()] == [{1: {"fire": 1}}, {}]


def test_an_action_lasts_while_any_of_its_inputs_is_held_and_takes_the_strongest():
    controls = Controls(BINDINGS, players=1)
    controls.set("Q", 1)
    controls.set("pad.left", 0.4)
    assert controls.take() == {1: {"left": 1}}
    controls.set("Q", 0)
    assert controls.take() == {1: {"left": 0.4}}


@pytest.mark.parametrize(("players", "held"), [(0, {}), (1, {1: {"left": 1}}), (2, {2: {"left": 1}})])
def test_the_second_players_keys_serve_the_first_when_that_seat_is_empty(players, held):
    controls = Controls(BINDINGS, players)
    controls.set("A", 1)
    controls.set("F7", 1)
    assert controls.take() == held


@pytest.mark.parametrize(
    ("players", "seats"), [(1, [1]), (2, [2]), (1, [1, 1]), (2, [1, 2]), (4, [3, 4]), (2, [1, 2, 2])]
)
def test_gamepads_take_the_last_seats(players, seats):
    for pad, seat in enumerate(seats):
        controls = Controls(BINDINGS, players)
        controls.pads = len(seats)
        controls.set("pad.left", 1, pad)
        assert controls.take() == {seat: {"left": 1}}


def test_releasing_everything_also_forgets_taps():
    controls = Controls(BINDINGS, players=1)
    controls.set("LEFT", 1)
    controls.release_all()
    assert controls.take() == {}
