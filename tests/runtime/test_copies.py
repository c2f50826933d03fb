"""Copies of a play, in this process and in another, and plays side by side."""

import copy
import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from ecs_games import ScriptError, World
from ecs_games.components import Position
from tests.helpers import shipped
from tests.runtime.plays import GAMES, assert_same_future, under_way, wander
from tests.slow import large_games_slow


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_a_copy_is_independent(name, duplicate):
    play = under_way(name)
    before = play.save()
    wander(duplicate(play), 8, seed=2)
    assert play.save() == before
    assert_same_future(play, duplicate(play))


@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_a_pickled_snapshot_restores_into_a_fresh_play(name):
    play, fresh = under_way(name), under_way(name, steps=0)
    fresh.restore(pickle.loads(pickle.dumps(play.snapshot())))
    assert_same_future(play, fresh)


def go_on(play):
    return wander(play, 8), play.digest(), play


@pytest.mark.slow
def test_a_play_goes_to_a_spawned_process_and_back():
    plays = [under_way(name) for name in GAMES]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        results = list(pool.map(go_on, plays))
    for play, (events, digest, returned) in zip(plays, results, strict=True):
        assert (events, digest) == go_on(play)[:2]
        assert_same_future(play, returned)


@pytest.mark.parametrize("carry", [lambda saved: saved, lambda saved: pickle.loads(pickle.dumps(saved))])
def test_a_snapshot_of_another_game_is_refused(carry):
    play = under_way("ladders")
    before = play.digest()
    with pytest.raises(TypeError, match="for this game"):
        play.restore(carry(under_way("coins").snapshot()))
    assert play.digest() == before


def test_a_snapshot_of_another_level_brings_that_level():
    play, other = under_way("coins"), shipped("coins").start("vault")
    other.restore(play.snapshot())
    assert_same_future(play, other)


def test_plays_on_threads_that_switch_all_the_time_are_each_as_if_alone():
    names = ["ladders", "coins", "crates"]
    alone = [under_way(name, 12).digest() for name in names]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(len(names)) as pool:
            assert list(pool.map(lambda name: under_way(name, 12).digest(), names)) == alone
    finally:
        sys.setswitchinterval(interval)


def test_worlds_that_meet_in_the_middle_of_a_system_stay_apart():
    barrier = threading.Barrier(2, timeout=30)

    def run(x):
        def breed(world):
            barrier.wait()
            entity = world.spawn()
            barrier.wait()
            world.add(entity, Position(x, 0))
            barrier.wait()
            world.despawn(world.spawn(Position(9, 9)))

        world = World([breed])
        world.tick(3)
        return [(entity, at.x) for entity, at in world.query(Position)]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(run, (1, 2))) == [[(2, x), (4, x), (6, x)] for x in (1, 2)]


@pytest.mark.parametrize("steps", [0, 4])
@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_reading_changes_nothing(name, steps):
    play = under_way(name, steps)
    before = play.world.snapshot()
    assert 1 in before.entities
    for read in (play.state, play.moves, play.save, play.digest, play.snapshot):
        read()
        assert play.world.snapshot() == before, read.__name__


def test_a_class_is_not_a_component():
    world = World()
    for give in (world.spawn, lambda kind: world.add(1, kind)):
        with pytest.raises(TypeError, match=r"call it, as in Position\(\)"):
            give(Position)
    assert world.spawn() == 2


def test_a_step_is_one_tick_of_a_script():
    play, twin = (shipped("ladders").start(seed=1, players=2) for _ in range(2))
    assert play.step({"right": 0.5, "left": 0, "p2.fire": True}) == twin.run("right:0.5+p2.fire")
    assert play.step({}) == twin.run("wait")
    assert (play.digest(), play.state()["tick"]) == (twin.digest(), 2)


@pytest.mark.parametrize(
    ("name", "step", "error", "message"),
    [
        ("ladders", {"rigth": 1}, ScriptError, "right"),
        ("ladders", {"rigth": 0}, ScriptError, "right"),
        ("ladders", {"p9.right": 1}, ScriptError, "p9"),
        ("ladders", {"right*9": 1}, ScriptError, "not the name of an action"),
        ("ladders", {1: 1}, ScriptError, "not the name of an action"),
        ("ladders", {"right": "1"}, ScriptError, "must be a number"),
        ("ladders", {"right": None}, ScriptError, "must be a number"),
        ("ladders", {"right": float("nan")}, ScriptError, "not a number"),
        ("ladders", {"right": 10**400}, ScriptError, "number"),
        ("ladders", "right right", ScriptError, "not one step"),
        ("ladders", "right*2", ScriptError, "not one step"),
        ("ladders", "", ScriptError, "not one step"),
        ("ladders", ["right"], TypeError, "a step is a mapping"),
        ("blob-wars", "z9", ScriptError, "z9"),
        ("crates", {"left": 1, "up": 1}, ScriptError, "no move"),
    ],
)
def test_a_wrong_step_is_explained_and_changes_nothing(name, step, error, message):
    play = under_way(name, steps=0)
    before = play.save()
    with pytest.raises(error, match=message):
        play.step(step)
    assert play.save() == before
