import pytest

from ecs_games import World
from ecs_games.components import Footing, Gravity, Hitbox, Jump, Jumped, Position, Velocity
from ecs_games.systems import apply_gravity, jump, move_bodies
from tests.helpers import holding, terrain


@pytest.mark.parametrize("side_view", [True, False])
@pytest.mark.parametrize(("height", "acceleration"), [(0.8, 11), (2, 40)])
def test_a_jump_reaches_its_height_and_comes_back(side_view, height, acceleration):
    world = World([jump, apply_gravity, move_bodies], resources=[terrain(". . . . #", side_view)])
    at = Position(0.5, 3.5)
    body = world.spawn(Jump(height), Gravity(acceleration), Footing("ground"), Hitbox(), at, holding("jump"))
    heights = []
    for _ in range(60):
        world.tick()
        world.add(body, holding())
        heights.append(3.5 - at.y if side_view else at.z)
    assert max(heights) == pytest.approx(height, abs=0.01)
    assert (at.y, at.z, world.get(body, Footing).state) == (pytest.approx(3.5), 0, "ground")


def test_one_press_is_one_jump():
    world = World([jump])
    body = world.spawn(Jump(), Gravity(), Footing("ground"), holding("jump"))
    world.tick()
    assert world.events() == [Jumped(body)]
    world.tick()
    assert world.events() == []


@pytest.mark.parametrize("part", [Footing("air"), Footing("ladder"), holding(), Jump(0), Gravity(0)])
def test_a_jump_needs_ground_the_key_a_height_and_a_way_back(part):
    world = World([jump])
    body = world.spawn(Jump(), Gravity(), Footing("ground"), holding("jump"))
    world.add(body, part)
    world.tick()
    assert (world.get(body, Velocity), world.events()) == (Velocity(), [])
