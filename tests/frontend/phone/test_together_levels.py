"""How a shared match pauses, and goes from level to level."""

import pytest

from ecs_games.frontend.phone import limits
from tests.frontend.phone.party import Party, buttons


def test_only_the_host_restarts_pauses_or_changes_the_level(game):
    party = Party(game, 3, level="second")
    host, *others = party.guests
    begun = party.match.round
    for guest in others:
        for name in ("restart", "pause_all", "play_again", "next_level", "menu", "restart", "levels", "pause_all"):
            guest.command(name)
        assert buttons(guest) <= {"resume", "watch", "sound", "quit"}
        guest.start(begun.choice)
    assert party.match.round is begun and party.match.running

    host.key("ESCAPE", 1.0)
    party.tap(host, "pause_all")
    others[0].command("resume_all")
    assert not party.match.running and "resume_all" not in buttons(others[0])
    party.tap(host, "resume_all")
    host.key("ESCAPE", 1.0)
    party.tap(host, "levels", "level>")
    assert party.match.round is begun and party.match.running
    party.tap(host, "start_all")
    assert party.state["level"] == "first"
    assert [guest.round.seat for guest in party.guests] == [1, None, None]


def test_the_next_to_have_come_is_host_while_the_first_is_gone(game):
    party = Party(game, 3, level="second")
    first, second, _ = party.guests
    first.command("pause_all")
    party.drop(first)
    party.skip(limits.KEPT_SECONDS - 1)
    assert first.is_host and party.match.paused
    party.skip(2)
    assert second.is_host and party.match.running
    party.here.append(first)
    party.wait()
    assert first.is_host and first.round.seat == 1


def test_the_match_is_new_once_everyone_has_left(game):
    party = Party(game, 1)
    party.guests[0].key("RIGHT", 1.0)
    party.wait(0.3)
    party.here.pop().close()
    assert party.join().is_host and party.state["tick"] == 0


def test_the_host_leads_on_to_the_next_level_where_a_watcher_finds_a_seat(game):
    party = Party(game, 2)
    host, friend = party.guests
    host.key("RIGHT", 1.0)
    party.wait(2.6)
    assert party.state["outcome"] == "win" and buttons(friend) == {"menu"}
    party.tap(host, "next_level")
    party.tap(friend, "take_seat")
    assert party.state["level"] == "second" and party.people == [1, 2]


def test_each_reads_the_finale_at_its_own_pace(game):
    with (game / "game.yaml").open("a") as settings:
        settings.write("finale: {pages: [One, Two], music: tune.wav}\n")
    party = Party(game, 2, level="second")
    host, friend = party.guests
    friend.key("RIGHT", 1.0)
    party.wait(2.6)
    party.tap(friend, "continue", "continue")
    assert (friend.paused, friend.music) == (True, "tune.wav") and (host.paused, host.music) == (False, None)
    party.tap(friend, "continue")
    assert not friend.paused and buttons(host) == {"continue", "play_again", "menu"}


def test_locks_hold_until_the_match_has_reached_a_level(game):
    with (game / "game.yaml").open("a") as settings:
        settings.write("unlock: true\n")
    party = Party(game, 1)
    [host] = party.guests

    def start_the_level_after():
        for name in ("menu", "levels", "level>", "start_all"):
            host.command(name)
        party.wait()
        return party.state["level"]

    assert start_the_level_after() == "first"
    host.key("RIGHT", 1.0)
    party.wait(2.6)
    party.tap(host, "next_level")
    assert [start_the_level_after(), start_the_level_after()] == ["first", "second"]


@pytest.fixture
def story(game):
    """The second seat walks left into a talk, whose second choice leads to the first level."""
    rules = """
rules:
  - when: {touched: [hero, sign]}
    do: {talk: {pages: [Hello, Where to], choices: [Stay, {text: Go, signal: go}]}}
  - when: {signal: go}
    do: {go_to: {level: second}}
legend: {S: sign}
map: ["...........", "..P...S.P..", "###########"]
"""
    (game / "levels/hall.yaml").write_text(rules)
    with (game / "templates.yaml").open("a") as templates:
        templates.write("sign: {Hitbox: {}}\n")
    return game


def test_a_dialogue_is_answered_by_the_seat_that_it_is_with_and_all_go_through_its_door(story):
    party = Party(story, 3, level="hall")
    first, second, watcher = party.guests

    def strike(guest, *names):
        for name in names:
            guest.key(name, 1.0)
            guest.key(name, 0.0)
            party.wait(0.4)

    second.key("LEFT", 1.0)
    party.wait(1)
    second.key("LEFT", 0.0)
    strike(first, "ENTER")
    strike(watcher, "ENTER")
    assert party.state["dialogue"]["text"] == "Hello" and all(guest.round.talking for guest in party.guests)
    strike(second, "ENTER")
    party.drop(second)
    strike(watcher, "ENTER")
    strike(first, "DOWN", "ENTER")
    party.wait(0.5)
    assert party.state["level"] == "second" and party.people == [1]
    party.here.append(second)
    party.wait()
    assert party.people == [1, 2] and second.round.simulation is party.match.round.simulation


def test_content_that_fails_is_shown_once_and_the_host_can_start_again(story):
    party = Party(story, 2)
    host, _ = party.guests
    (story / "levels/second.yaml").write_text("map: [?]")
    host.key("RIGHT", 1.0)
    party.wait(2.6)
    party.tap(host, "next_level")
    assert "second.yaml" in party.match.error and len(party.errors) == 1
    party.tap(host, "play_again")
    assert party.match.error is None and party.match.running
