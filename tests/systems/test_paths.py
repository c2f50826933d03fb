import pytest

from ecs_games import World
from ecs_games.components import Path, Position
from ecs_games.systems import follow_paths
from tests.helpers import place
from tests.systems.movers import course, start


def places(path, ticks):
    world = World([follow_paths])
    entity, found = world.spawn(path, Position(1, 1)), []
    for count in ticks:
        world.tick(count)
        found.append(place(world, entity))
    return found


def test_it_goes_to_each_point_then_home_and_round_again():
    assert places(Path(((4, 0), (4, 3)), speed=2), [60, 60, 90, 150, 60]) == [(3, 1), (5, 1), (5, 4), (1, 1), (3, 1)]


def test_it_loses_no_way_at_a_turn():
    assert places(Path(((1, 0),), speed=7), [6000]) == [(1, 1)]


def test_it_pauses_at_each_point():
    assert places(Path(((1, 0),), speed=1, pause=0.5), [60, 30, 30, 30, 30]) == [
        (2, 1),
        (2, 1),
        (1.5, 1),
        (1, 1),
        (1, 1),
    ]


@pytest.mark.parametrize("path", [Path(), Path(((0, 0),)), Path(((1, 0),), speed=0)])
def test_a_path_that_goes_nowhere_stays_put(path):
    assert places(path, [9]) == [(1, 1)]


@pytest.mark.parametrize(("body", "farthest"), [("", 4.5), ("Velocity: {}", 1.5)])
def test_walls_stop_only_a_body(body, farthest):
    play = start("o.#..@", thing=f"Path: {{points: [[4, 0]]}}, Hitbox: {{}}, {body}")
    assert max(course(play, "wait*130", "thing")) == (farthest, 0.5)
