import pytest

from ecs_games import World
from ecs_games.components import Cause, Counters, TimerEnded, Timers
from ecs_games.systems import run_timers
from ecs_games.systems.counters import Add, Set, StartTimer


def test_a_timer_ends_once_and_an_idle_one_never():
    world = World([run_timers], resources=[Timers({"fuse": 2, "idle": 0})])
    for expected in ([], [TimerEnded("fuse")], []):
        world.tick()
        assert world.events() == expected


def test_add_changes_counters_either_way():
    world = World(resources=[Counters({"gold": 1, "lives": 3})])
    Add({"gold": 10, "lives": -1}).apply(world, Cause())
    assert world.resource(Counters).values == {"gold": 11, "lives": 2}


def test_set_changes_only_the_counters_that_it_names():
    world = World(resources=[Counters({"gold": 1, "lives": 3})])
    Set({"gold": 7}).apply(world, Cause())
    assert world.resource(Counters).values == {"gold": 7, "lives": 3}


@pytest.mark.parametrize(("seconds", "ticks"), [(2, 120), (0.001, 1), (0, 0)])
def test_start_timer_starts_it_afresh_or_stops_it(seconds, ticks):
    world = World(resources=[Timers({"fuse": 50})])
    StartTimer({"fuse": seconds}).apply(world, Cause())
    assert world.resource(Timers).ticks_left == {"fuse": ticks}
