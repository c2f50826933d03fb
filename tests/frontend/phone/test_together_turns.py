"""Moves and undo in a shared turn game."""

import pytest

from ecs_games.frontend.phone import limits
from ecs_games.runtime.loaded_game import LoadedGame
from tests.frontend.phone.party import Party, buttons


@pytest.fixture(scope="module")
def blobs():
    return LoadedGame("blob-wars")


def test_in_a_turn_game_each_moves_only_its_own_side(blobs):
    party = Party(blobs, 3, level="small")
    red, blue, watcher = party.guests
    before = party.state
    for guest in (blue, watcher):
        party.tap(guest, "a6", "b6", "a1", "b1")
    assert party.state == before
    party.tap(red, "a6", "b6")
    party.wait(1.5)
    moved = party.state
    party.tap(red, "a1", "b1")
    assert party.state == moved and party.moves_made == 1
    party.tap(blue, "a1", "b1")
    assert party.moves_made == 2


def test_undo_takes_back_only_ones_own_move_and_only_until_the_other_has_moved(blobs):
    party = Party(blobs, 3, level="small")
    red, blue, watcher = party.guests
    party.tap(red, "a6", "b6")
    party.wait(1.5)
    party.tap(blue, "a1", "b1")
    for guest in (red, watcher):
        guest.key("U", 1.0)
        guest.key("U", 0.0)
        guest.command("undo")
        assert "undo" not in buttons(guest)
    assert party.moves_made == 2 and "restart" not in buttons(blue)
    blue.key("U", 1.0)
    party.wait(1)
    assert party.moves_made == 1
    party.tap(red, "undo")
    assert party.moves_made == 0 and party.people == [1, 2]


def test_undo_passes_over_a_forced_move_for_the_one_who_forced_it(blobs, tmp_path):
    (tmp_path / "walled.yaml").write_text('map: ["R...--B"]')
    party = Party(blobs, 2, level=tmp_path / "walled.yaml")
    red, blue = party.guests
    party.tap(red, "a1", "b1")
    party.wait(2)
    blue.command("undo")
    assert party.moves_made == 2
    red.command("undo")
    assert party.moves_made == 0


def test_a_bot_moves_for_one_who_has_dropped_but_not_for_one_who_reloads(blobs):
    party = Party(blobs, 2, level="small", difficulty="easy")
    red, blue = party.guests
    party.tap(red, "a6")
    party.drop(red)
    party.wait(limits.GRACE_SECONDS - 0.5)
    assert party.moves_made == 0
    party.wait(2)
    assert party.moves_made == 1 and party.people == [2]
    party.tap(blue, "a1", "b1")
    party.wait(0.2)
    party.here.append(red)
    party.wait(2)
    assert party.moves_made == 2, "the move that the bot had thought of is dropped"
    blue.command("undo")
    assert party.moves_made == 1 and party.people == [1, 2]


def test_the_host_can_lead_on_after_the_second_side_has_won(blobs, tmp_path):
    (tmp_path / "two.txt").write_text("R.-BBB\n\nR...B\n")
    party = Party(blobs, 2, level=tmp_path / "two.txt")
    party.tap(party.guests[0], "a1", "b1")
    party.wait(3)
    assert party.state["outcome"] == "loss"
    party.tap(party.guests[0], "next_level")
    assert party.state["outcome"] is None and party.people == [1, 2]


def test_the_hosts_restart_is_asked_for_twice(blobs):
    party = Party(blobs, 2, level="small")
    red, _ = party.guests
    party.tap(red, "a6", "b6", "restart", "cancel")
    assert party.moves_made == 1
    party.tap(red, "restart", "restart_all")
    assert party.moves_made == 0 and party.people == [1, 2]
