"""Turn games made of rules alone."""

import pytest

from ecs_games.components.turns import Turn
from tests.expressions.plays import after, counters, spots, start
from tests.solver.levels import answer

WALK = """
turns: {}
rules:
  - {when: pressed, do: [{add: {m: "random(1, 9)"}}, {set_tile: {at: self, to: mud}}]}
  - when: {pressed: [left, right, up, down]}
    if: passable(beside(self, event.dx, event.dy))
    do: [{move: {to: "beside(self, event.dx, event.dy)"}}, end_turn]
  - {when: moved, do: {add: {n: 1}}}
  - {if: "at(hero, imp)", do: win}
"""
PILE = """
turns: {}
counters: {n: %d}
templates: {hero: {SearchBot: {%s}}}
rules:
  - {when: {pressed: left}, do: [{add: {n: -1, self.ammo: 1}}, end_turn]}
  - {when: {pressed: right}, if: n > 1, do: [{add: {n: -2, self.ammo: 2}}, end_turn]}
  - {when: moved, if: n == 0, do: {win: self}}
"""
"""Two take one or two from a pile, and the last to take wins."""


@pytest.mark.parametrize("step", ["left", "dig", "tap:a1", "wait"])
def test_a_step_that_does_not_end_the_turn_is_put_back(step):
    play = after("", "@.i", WALK)
    before = play.save()
    assert play.step(step) == []
    assert play.save() == before


def test_moves_lists_the_steps_that_end_the_turn_and_changes_nothing():
    play = start("@.i .#.", WALK)
    before = play.save()
    assert (play.moves(), play.save()) == (["right", "down"], before)
    play.run("right")
    assert play.moves() == ["left", "right"]
    play.run("right")
    assert (play.state()["outcome"], play.moves(), counters(play)[0]) == ("win", [], 2)


def test_undo_takes_back_one_move_with_its_terrain_and_its_chance():
    play = after("right", "@..i", WALK)
    one = play.digest()
    play.run("right")
    two = play.digest()
    play.run("up undo")
    assert (play.digest(), spots(play, "hero")) == (one, [(1, 0)])
    play.run("right")
    assert play.digest() == two


def test_the_solver_finds_the_shortest_way():
    assert answer(start("@#i ...", WALK)._simulation).text.split() == ["down", "right", "right", "up"]


@pytest.mark.parametrize(
    ("place", "moves"),
    [("event.place", ["tap:b2", "tap:a1", "tap:b1"]), ("tile(event.place.column, 1)", ["tap:a2", "tap:b2"])],
)
def test_taps_that_come_to_the_same_are_one_move(place, moves):
    rule = f"{{when: tapped, if: 'free({place})', do: [{{spawn: {{template: rock, at: '{place}'}}}}, end_turn]}}"
    play = start("@. ..", f"turns: {{}}\nrules: [{rule}]")
    assert play.moves() == moves
    play.run("tap:b1")
    assert spots(play, "rock") == [(1, 1)]


def test_seats_take_turns_and_two_end_turns_are_one():
    level = "turns: {}\nrules: [{when: pressed, do: [{set: {n: n * 10 + self.Seat.number}}, end_turn, end_turn]}]"
    play = after("dig*3", "@@", level, players=2)
    assert (counters(play), play.world.resource(Turn).moves_made) == ((121, 0), 3)


@pytest.mark.parametrize("step", ["left", "right"])
def test_a_search_bot_finds_the_winning_reply_and_undo_takes_back_both(step):
    play = after(step, "@@", PILE % (9, ""))
    assert counters(play)[0] == 6
    play.run("undo")
    assert counters(play)[0] == 9
    play.run(f"{step} left right")
    assert (counters(play)[0], play.state()["outcome"]) == (0, "loss")


@pytest.mark.parametrize(("value", "left"), [("self.ammo - other.ammo", 47), ("other.ammo - self.ammo", 48)])
def test_a_search_bot_goes_by_its_value(value, left):
    assert counters(after("left", "@@", PILE % (50, f"depth: 2, value: {value}")))[0] == left


def test_after_a_move_with_again_the_same_seat_moves_and_undo_takes_back_only_that_move():
    level = """
    turns: {}
    rules:
      - {when: pressed, do: {set: {n: n * 10 + self.Seat.number}}}
      - {when: {pressed: up}, do: {end_turn: {again: true}}}
      - {when: {pressed: dig}, do: end_turn}
    """
    play = after("up dig up up dig up", "@@", level, players=2)
    assert (counters(play)[0], play.moves()) == (112221, ["up", "dig"])
    play.run("undo undo dig")
    assert counters(play)[0] == 11222


@pytest.mark.parametrize(
    ("effect", "ending"),
    [("win: self", "Player 1"), ("win: p2", "Player 2"), ("lose: self", "Player 2"), ("lose: p2", "Player 1")],
)
def test_win_and_lose_take_a_seat(effect, ending):
    level = f"turns: {{}}\nhud: [{{text: '{{winner}}'}}]\nrules: [{{when: pressed, do: [end_turn, {{{effect}}}]}}]"
    assert after("dig", "@@", level, players=2).state()["hud"][0] == ending
