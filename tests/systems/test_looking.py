import math

import pytest

from ecs_games import World
from ecs_games.components import Actions, Heading, Look, Walk
from ecs_games.systems import look_around, steer_by_heading
from tests.helpers import holding


def looked(ticks=1, **held):
    world = World([look_around])
    head = world.spawn(Look(turn_speed=120), Actions(held))
    world.tick(ticks)
    return world.get(head, Heading).degrees, world.get(head, Look).pitch


def aimed(degrees, *actions):
    world = World([steer_by_heading])
    body = world.spawn(Look(), Walk(run=2), Heading(degrees), holding(*actions))
    world.tick()
    return world.get(body, Walk).dx, world.get(body, Walk).dy


def test_the_mouse_carries_its_own_degrees():
    assert looked(turn=-2.25, look=10) == (357.75, 10)


def test_keys_and_sticks_turn_at_the_turn_speed():
    assert looked(30, turn_right=1) == pytest.approx((60, 0))
    assert looked(30, turn_left=0.5, look_down=1) == pytest.approx((330, -30))


def test_the_head_stops_short_of_straight_up_and_down():
    assert [looked(look=degrees)[1] for degrees in (200, -200)] == [85, -85]


@pytest.mark.parametrize(
    ("action", "way"), [("forward", (0, 1)), ("back", (0, -1)), ("left", (1, 0)), ("right", (-1, 0))]
)
def test_facing_south_the_four_keys_follow_the_heading(action, way):
    assert aimed(90, action) == way


def test_a_diagonal_is_no_faster_and_running_is():
    assert math.hypot(*aimed(20, "forward", "left")) == pytest.approx(1)
    assert math.hypot(*aimed(20, "forward", "left", "run")) == pytest.approx(2)
