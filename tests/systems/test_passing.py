import pytest

from ecs_games.errors import ScriptError
from ecs_games.testing import make_play

LEVEL = """
map: "a.b"
turns: {}
counters: {passes: 0}
legend: {a: first, b: second}
templates:
  player:
    Seat: {}
    Vars: {steps: 1}
    rules:
      - {when: {pressed: go}, if: self.steps > 0, do: [{add: {self.steps: -1}}, {set: {passes: 0}}, end_turn]}
  first: {extends: player, Vars: {steps: 3}}
  second: {extends: player, SearchBot: {nodes: 200}}
"""
PASSING = """
rules:
  - {when: passed, do: {add: {passes: 1}}}
  - {if: passes == 2, do: draw}
"""


def moves_in(events):
    return [event["move"] for event in events if event["type"] == "moved"]


def test_a_seat_passes_only_when_it_has_no_move():
    play = make_play(LEVEL + PASSING, players=2)
    assert moves_in(play.run("pass go go go")) == ["go", "go", "go"]
    assert play.moves() == ["pass"]
    assert moves_in(play.run("pass go pass pass")) == ["pass", "go", "pass", "pass"]
    assert (play.state()["outcome"], play.moves()) == ("draw", [])


def test_a_bot_passes_too():
    assert moves_in(make_play(LEVEL + PASSING).run("go go")) == ["go", "go", "go", "pass"]


def test_nobody_passes_unless_a_rule_waits_for_it():
    play = make_play(LEVEL, players=2)
    play.run("go go go")
    assert play.moves() == []
    with pytest.raises(ScriptError, match="no move of this game"):
        play.run("pass")
