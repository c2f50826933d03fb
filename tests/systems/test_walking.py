import math

import pytest

from ecs_games import World
from ecs_games.components import Climbed, Footing, Footsteps, Heading, Stepped, Velocity, Walk
from ecs_games.systems import count_footsteps, steer, walk
from tests.helpers import holding, terrain


@pytest.mark.parametrize(("state", "speed"), [("ground", -4), ("air", -1), ("ladder", 0)])
def test_footing_decides_how_fast_a_body_goes_sideways(state, speed):
    world = World([steer, walk])
    body = world.spawn(Walk(4, air_control=0.25), Footing(state), holding("left", "up"))
    world.tick()
    assert world.get(body, Velocity) == Velocity(speed, 0)


def test_a_released_body_stops_at_once_and_keeps_its_heading():
    world = World([steer, walk])
    body = world.spawn(Walk(), Footing("ground"), holding("left"))
    world.tick()
    world.add(body, holding())
    world.tick()
    assert (world.get(body, Velocity).x, world.get(body, Heading).degrees) == (0, 180)


@pytest.mark.parametrize("parts", [(), (Footing("ground"),)])
def test_seen_from_above_a_diagonal_is_no_faster(parts):
    world = World([steer, walk], resources=[terrain(".", side_view=False)])
    body = world.spawn(Walk(4), holding("right", "down"), *parts)
    world.tick()
    velocity = world.get(body, Velocity)
    assert velocity.x == velocity.y == pytest.approx(4 / math.sqrt(2))
    assert world.get(body, Heading).degrees == pytest.approx(45)


@pytest.mark.parametrize(("state", "kinds"), [("ground", [Stepped] * 2), ("ladder", [Climbed] * 2), ("air", [])])
def test_each_stride_is_an_event(state, kinds):
    world = World([count_footsteps])
    world.spawn(Footsteps(stride=1), Velocity(x=15), Footing(state))
    seen = []
    for _ in range(11):
        world.tick()
        seen += map(type, world.events())
    assert seen == kinds
