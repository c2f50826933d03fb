import pytest

from ecs_games import World
from ecs_games.components import Hitbox, Position, Walk
from ecs_games.systems import move_bodies, round_corners, steer, walk
from tests.helpers import holding, place, terrain


def walked(start, action, corner=0.45):
    world = World([steer, walk, round_corners, move_bodies], resources=[terrain("..... ##.## .....", side_view=False)])
    body = world.spawn(Walk(4, corner=corner), Hitbox((0.5, 0.5, 1)), Position(*start), holding(action))
    world.tick(60)
    return place(world, body)


@pytest.mark.parametrize(("x", "eased"), [(2.0, 2.25), (3.0, 2.75)])
def test_a_body_that_clips_a_corner_is_eased_past_it(x, eased):
    assert walked((x, 0.5), "down") == pytest.approx((eased, 2.75))
    assert walked((x, 2.5), "up") == pytest.approx((eased, 0.25))


@pytest.mark.parametrize(("x", "corner"), [(1.7, 0.45), (2.0, 0)])
def test_a_body_further_off_than_its_corner_allows_is_stopped(x, corner):
    assert walked((x, 0.5), "down", corner) == pytest.approx((x, 0.75))
