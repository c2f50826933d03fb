"""Variables, timers, chance, changed terrain, steps and messages are all part of the state."""

import copy
from random import Random

import pytest

from ecs_games import Game
from ecs_games.frontend.recording import Recorder, Replay
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.shared.trace import Trace, set_trace
from tests.expressions.plays import level_text, stage, start, write_game
from tests.expressions.writer import ROWS, Writer
from tests.runtime.plays import through_json

BUSY = """
templates:
  hero:
    rules:
      - when: pressed
        do: [{add: {self.ammo: "random(1, 9) / 4"}}, {message: "{self.ammo} {event.name} {n}"}]
      - {when: {pressed: dig}, do: {set_tile: {at: random_free(), to: wall}}}
      - {when: bumped, do: [{add: {n: 1}}, {set_tile: {at: event.place, to: mud}}]}
      - {if: "around(self, imp)", do: {add: {m: 1}}, else: {add: {m: 100}}}
%s
  imp:
    Timer: {repeat: true, %s}
    rules:
      - {when: rang, if: chance(0.7), do: {move: {to: "toward(self, hero)"}}, else: {add: {self.age: 1}}}
"""
MOVING = '      - {when: pressed, do: [{move: {to: "beside(self, event.dx, event.dy)"}}, end_turn]}'
REAL_TIME, TURNS = BUSY % ("    Step: {rate: 13, keep_going: true}", "seconds: 0.07"), BUSY % (MOVING, "turns: 2")
TURNS += "turns: {}"
KINDS = pytest.mark.parametrize("level", [REAL_TIME, TURNS], ids=["real time", "turns"])
STEPS = ["right", "dig", "down", "down", "left", "left", "up", "right"]


def future(play, steps):
    return [play.run(step) for step in steps], play.state(), play.digest()


def assert_same_from_any_step(level, steps, seed=0):
    play, moments = start(ROWS, level, seed=seed), []
    events = []
    for step in steps:
        moments.append((play.snapshot(), through_json(play.save(), sort_keys=True), copy.copy(play), play.state()))
        events.append(play.run(step))
    end = play.state(), play.digest()
    for index, (snapshot, saved, twin, state) in enumerate(moments):
        play.restore(snapshot)
        for again in (play, Game(stage()).resume(saved), twin):
            assert again.state() == state
            assert future(again, steps[index:]) == (events[index:], *end)


@KINDS
def test_a_snapshot_a_save_and_a_copy_have_the_same_future(level):
    assert_same_from_any_step(level, STEPS)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_so_they_have_under_any_rules(seed):
    writer, turns = Writer(Random(seed)), seed % 3 == 0
    assert_same_from_any_step(writer.level(turns), writer.steps(turns, 8), seed)


def test_undo_goes_back_through_every_move_even_after_a_save():
    play, states = start(ROWS, TURNS), []
    for step in STEPS:
        states.append((play.state(), play.digest()))
        play.run(step)
    twin = Game(stage()).resume(through_json(play.save()))
    for expected in reversed(states):
        twin.run("undo")
        assert (twin.state(), twin.digest()) == expected
    assert future(twin, STEPS)[1:] == (play.state(), play.digest())


@KINDS
def test_tracing_and_asking_for_moves_change_nothing(level):
    plain, watched = start(ROWS, level), start(ROWS, level)
    set_trace(watched.world, trace := Trace())
    for step in STEPS:
        watched.moves()
        assert future(watched, [step]) == future(plain, [step])
    assert trace.lines


@KINDS
def test_a_recording_ends_as_the_play_did(level, tmp_path):
    game, recorder = (
        LoadedGame(write_game(tmp_path / "game", level_text(ROWS, level))),
        Recorder(tmp_path / "play.yaml"),
    )
    session = Session(game, Choice(seed=5), "en", on_round=recorder.follow)
    for step in STEPS:
        for down in (1.0, 0.0):
            session.key("SPACE" if step == "dig" else step.upper(), down)
            session.update(0.05 if level is REAL_TIME else 0.2)
    recorder.save()
    replay = Replay(game, tmp_path / "play.yaml", "en", True, lambda played: None)
    while replay.round.script:
        replay.update(0.1)
    played, shown = session.round.simulation.state(), replay.round.simulation.state()
    assert played["map"] != ROWS.split()
    assert shown | {"level": played["level"]} == played
