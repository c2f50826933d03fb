import pytest

from ecs_games import World
from ecs_games.components import Hitbox, Position
from ecs_games.systems.shared.lanes import NO_LANE, lanes_of
from tests.helpers import terrain


def standing(height, lift=0.0):
    world = World(resources=[terrain("...#. ..... #####")])
    at, hitbox = Position(1.5, 2 - height / 2 - lift), Hitbox((0.5, height, 1))
    body = world.spawn(at, hitbox)
    return world, body, lanes_of(world).find(body, at, hitbox)


@pytest.mark.parametrize(("height", "most"), [(0.7, 4.75), (1, 4.75), (1.1, 2.75), (2, 2.75)])
def test_a_lane_ends_where_the_body_has_no_headroom(height, most):
    assert standing(height)[2][1:] == (0.25, most)


def test_feet_a_hair_off_a_floor_stand_on_it_and_others_do_not():
    assert standing(1, 1e-12)[2][1:] == standing(1, -1e-12)[2][1:] == (0.25, 4.75)
    assert standing(1, 0.01)[2] is NO_LANE


def test_a_lane_is_forgotten_when_its_body_changes_size():
    world, body, lane = standing(1)
    assert lanes_of(world).known == {body: lane}
    world.add(body, Hitbox())
    assert lanes_of(world).known == {}
