"""Removal ends a touch."""

import pytest

import ecs_games
from tests.expressions.plays import after, counters, level_text, write_game
from tests.runtime.plays import through_json

RIVER = """
legend: {x: [hero, oak]}
timers: {sink: 0.1}
templates:
  hero: {Hitbox: {}, rules: [%(hero)s]}
  log: {Hitbox: {}, Tags: [wood], rules: [%(log)s]}
  oak: {extends: log}
  imp: {Hitbox: {}, rules: [%(imp)s]}
rules: [{when: {timer_ended: sink}, do: %(do)s}, %(game)s]
"""
REMOVALS = ["{remove: oak}", "{remove: hero}", "[{remove: oak}, {remove: hero}]"]


def river(owner, when, do="{remove: oak}", more=""):
    rules = dict.fromkeys(("hero", "log", "imp", "game"), "")
    return RIVER % (rules | {"do": do, owner: f"{{when: {when}, {more}do: {{add: {{n: 1}}}}}}"})


@pytest.mark.parametrize("do", REMOVALS)
@pytest.mark.parametrize(
    ("owner", "when"),
    [
        ("game", "{touch_ended: [hero, oak]}"),
        ("game", "{touch_ended: [oak, hero]}"),
        ("game", "{touch_ended: [wood, p1]}"),
        ("game", "{touch_ended: oak}"),
        ("game", "touch_ended"),
        ("hero", "{touch_ended: wood}"),
        ("log", "{touch_ended: hero}"),
        ("log", "touch_ended"),
    ],
)
def test_a_rule_runs_once_whoever_is_removed(owner, when, do):
    play = after("wait*5", ".x.i", river(owner, when, do))
    assert counters(play) == (0, 0)
    play.run("wait*5")
    assert counters(play) == (1, 0)


@pytest.mark.parametrize(
    ("owner", "when"),
    [("game", "{touch_ended: [hero, imp]}"), ("game", "{touch_ended: [oak, oak]}"), ("imp", "touch_ended")],
)
def test_a_rule_about_others_does_not(owner, when):
    level = river(owner, when).replace("log: {Hitbox: {},", "log: {Hitbox: {}, Sensor: {},")
    assert counters(after("wait*10", ".x.i", level)) == (0, 0)


def test_the_one_that_is_left_can_be_read():
    level = river("log", "{touch_ended: hero}", more="if: other.ammo == 3, ")
    assert counters(after("wait*10", ".x.", level)) == (1, 0)


def test_a_count_of_touches_comes_back_to_none_though_the_first_rule_to_hear_of_the_end_removes_one():
    level = """
        legend: {x: [hero, log]}
        templates:
          hero: {Walk: {}, Hitbox: {}}
          log: {Hitbox: {}, rules: [{when: {touch_ended: hero}, do: {remove: self}}]}
        rules:
          - {when: {touched: [hero, log]}, do: {add: {n: 1, m: 1}}}
          - {when: {touch_ended: [hero, log]}, do: {add: {n: -1}}}
    """
    assert counters(after("right*30", "x..", level)) == (0, 1)


@pytest.mark.parametrize("do", REMOVALS)
def test_a_save_made_between_the_removal_and_the_event_keeps_it(tmp_path, do):
    game = ecs_games.load(write_game(tmp_path, level_text(".x.", river("log", "{touch_ended: p1}", do))))
    play = game.start(seed=0)
    assert play.run("wait*6")[-1]["type"] == "timer_ended"
    resumed = game.resume(through_json(play.save()))
    assert resumed.run("wait") == play.run("wait") == [{"tick": 7, "type": "touch_ended", "entity": 2, "other": 3}]
    assert counters(resumed) == (1, 0)
