"""Who holds which seat of a shared match."""

import pytest

from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.together.badge import seat_color
from ecs_games.frontend.phone.together.seat_rounds import own_bindings
from ecs_games.runtime.loaded_game import LoadedGame
from tests.frontend.phone.party import Party, buttons


@pytest.fixture(scope="module")
def ladders():
    return LoadedGame("ladders")


def test_each_moves_its_own_seat_whichever_keys_it_sends_and_a_watcher_moves_none(game):
    party = Party(game, 3, level="second")
    _, second, watcher = party.guests
    assert [guest.round.scene.view.seat for guest in party.guests] == [1, 2, None]
    starts = party.x_of(1), party.x_of(2)
    for name in ("LEFT", "A", "pad.left"):
        watcher.key(name, 1.0)
    party.wait(0.3)
    assert party.state["tick"] == 0
    second.key("RIGHT", 1.0)
    party.guests[0].key("A", 1.0)
    party.wait(0.3)
    assert party.x_of(1) == starts[0] and party.x_of(2) > starts[1] + 0.5


def test_the_match_keeps_time_however_many_update_it(game):
    ticks = []
    for people in (1, 3):
        party = Party(game, people, level="second")
        party.guests[0].key("LEFT", 1.0)
        party.guests[0].key("LEFT", 0.0)
        party.wait(1.1)
        ticks.append(party.state["tick"])
    assert ticks[0] == ticks[1] == pytest.approx(60, abs=1)


def test_a_seat_has_the_first_seats_keys_and_those_of_its_own_actions():
    controls = {"left": ("LEFT",), "p2.left": ("A",), "p2.cast": ("C",), "p3.dig": ("G",)}
    assert own_bindings(controls, 1) == {"left": ("LEFT",)}
    assert own_bindings(controls, 2) == {"left": ("LEFT",), "cast": ("C",)}


def test_a_bot_holds_the_seat_of_one_who_drops_stalls_or_opens_the_menu(ladders):
    party = Party(ladders, 3)
    first, second, third = party.guests
    third.key("SPACE", 1.0)
    party.drop(first)
    start = party.x_of(1)
    party.wait(1.5)
    assert party.people == [2, 3] and party.x_of(1) != start

    party.here.remove(second)
    party.skip(limits.STALL_SECONDS)
    assert party.people == [3]

    party.here += [first, second]
    third.key("ESCAPE", 1.0)
    tick = party.state["tick"]
    party.wait()
    assert party.people == [1, 2] and party.state["tick"] > tick
    assert party.join().round.seat == 4


def test_a_seat_with_no_bot_stands_still_and_lets_go_of_its_keys(game):
    party = Party(game, 2, level="second")
    party.guests[1].key("LEFT", 1.0)
    party.wait(0.2)
    party.drop(party.guests[1])
    party.wait()
    left_at = party.x_of(2)
    party.wait(0.3)
    party.here.append(party.guests[1])
    party.wait(0.3)
    assert party.x_of(2) == left_at and party.people == [1, 2]


def test_a_game_for_one_waits_for_its_player_until_a_watcher_takes_over():
    party = Party("crates", 2)
    player, watcher = party.guests
    before = party.state
    party.drop(player)
    party.wait(limits.GRACE_SECONDS + 1)
    watcher.command("take_seat")
    assert party.state == before and watcher.round.seat is None and "take_seat" not in buttons(watcher)
    party.skip(limits.KEPT_SECONDS)
    party.tap(watcher, "take_seat")
    party.here.append(player)
    party.wait()
    assert (watcher.round.seat, player.round.seat) == (1, None)


def test_a_seat_that_is_given_up_is_free_at_once(game):
    party = Party(game, 3, level="second")
    first, second, watcher = party.guests
    second.key("ESCAPE", 1.0)
    party.tap(second, "watch")
    party.tap(watcher, "take_seat")
    assert [guest.round.seat for guest in party.guests] == [1, None, 2]
    party.here.remove(first)
    first.close()
    assert party.join().round.seat == 1 and second.is_host


def test_the_players_flag_leaves_the_other_seats_to_bots(ladders):
    assert [guest.round.seat for guest in Party(ladders, 3, most_players=2).guests] == [1, 2, None]


def test_each_is_told_its_seat_in_its_own_language(ladders):
    party = Party("blob-wars", 1)
    party.join("pl")
    party.join("pl")
    assert [guest.introduction() for guest in party.here] == ["You are Red", "Grasz jako Niebieski", "Oglądasz grę"]
    assert [seat_color(party.world, seat) for seat in (1, 2)] == ["#ff1f4b", "#1f62ff"]
    party = Party(ladders, 2)
    assert party.guests[1].introduction() == "You are Player 2" and seat_color(party.world, 2) == "#3d9bff"
