import pytest

from ecs_games import World
from ecs_games.components import Footing, Gravity, Velocity
from ecs_games.systems import apply_gravity
from tests.helpers import terrain


@pytest.mark.parametrize(("state", "speed"), [("air", 25), ("ground", 0), ("ladder", 0)])
def test_gravity_pulls_only_what_nothing_holds(state, speed):
    world = World([apply_gravity])
    body = world.spawn(Gravity(25), Footing(state))
    world.tick(60)
    assert world.get(body, Velocity) == Velocity(y=pytest.approx(speed))


def test_seen_from_above_it_pulls_towards_the_map():
    world = World([apply_gravity], resources=[terrain(".", side_view=False)])
    body = world.spawn(Gravity(10))
    world.tick(60)
    assert world.get(body, Velocity) == Velocity(z=pytest.approx(-10))
