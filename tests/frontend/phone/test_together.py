"""A shared match, with no server: guests that are given input and time."""

import pytest

from ecs_games.algorithms.squares import read_squares
from ecs_games.components import Input, Position, Seat
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Turn
from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.together.badge import seat_color
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.phone.together.match import Match
from ecs_games.frontend.phone.together.seat_rounds import own_bindings
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

SIZE = (195, 422)
FRAME = 0.1


class Party:
    """A match on a clock of its own. The guests in `here` keep up with it."""

    def __init__(self, game, people, most_players=None, **choice):
        self.now, self.errors = 0.0, []
        loaded = game if isinstance(game, LoadedGame) else LoadedGame(game)
        self.match = Match(
            loaded, Choice(**{"seed": 1} | choice), most_players, on_error=self.errors.append, clock=lambda: self.now
        )
        self.here = []
        self.guests = [self.join() for _ in range(people)]

    @property
    def world(self):
        return self.match.round.simulation.world

    @property
    def state(self):
        return self.match.round.simulation.state()

    @property
    def people(self):
        return self.world.resource(Input).people

    @property
    def moves_made(self):
        return self.world.resource(Turn).moves_made

    def join(self, lang="en"):
        self.here.append(Guest(self.match, lang))
        self.wait()
        return self.here[-1]

    def drop(self, guest):
        self.here.remove(guest)
        guest.drop()

    def wait(self, seconds=FRAME, frame=FRAME):
        for _ in range(round(seconds / frame)):
            self.now += frame
            for guest in self.here:
                guest.attend()
            for guest in self.here:
                guest.update(frame)

    def skip(self, seconds):
        """In one long frame, of which the world plays little."""
        self.wait(seconds, seconds)

    def x_of(self, number):
        return next(at.x for _, seat, at in self.world.query(Seat, Position) if seat.number == number)

    def tap(self, guest, *names):
        """Buttons or tiles, where this guest sees them."""
        for name in names:
            if item := next((item for item in guest.overlay(SIZE) if item.command == name), None):
                guest.tap(item.x + item.width / 2, item.y + item.height / 2)
                self.wait(0.6)
            else:
                view, [(x, y)] = guest.round.scene.view, read_squares(name, self.world.resource(TileMap).grid.height)
                guest.round.introduced = True
                guest.tap(*view.lens.project(view.space.to_scene((x + 0.5, y + 0.5, 0))))


def buttons(guest):
    return {item.command for item in guest.overlay(SIZE) if item.command}


@pytest.fixture(scope="module")
def ladders():
    return LoadedGame("ladders")


@pytest.fixture(scope="module")
def blobs():
    return LoadedGame("blob-wars")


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


def test_each_is_told_its_seat_in_its_own_language(ladders, blobs):
    party = Party(blobs, 1)
    party.join("pl")
    party.join("pl")
    assert [guest.introduction() for guest in party.here] == ["You are Red", "Grasz jako Niebieski", "Oglądasz grę"]
    assert [seat_color(party.world, seat) for seat in (1, 2)] == ["#ff1f4b", "#1f62ff"]
    party = Party(ladders, 2)
    assert party.guests[1].introduction() == "You are Player 2" and seat_color(party.world, 2) == "#3d9bff"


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
