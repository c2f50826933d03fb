import pytest

from ecs_games import World
from ecs_games.components import Contacts, Goal, Outcome, Reached, Seat, Sensor
from ecs_games.systems import reach_goals


def visited(visitor):
    world = World([reach_goals])
    world.resource(Contacts).pairs = ((world.spawn(visitor), world.spawn(Goal())),)
    world.tick()
    return world


@pytest.mark.parametrize(("seat", "result"), [(1, "win"), (2, "loss")])
def test_the_seat_that_touches_a_goal_wins(seat, result):
    world = visited(Seat(seat))
    assert (world.resource(Outcome), world.events(Reached)) == (Outcome(result, seat), [Reached(3, 2)])


def test_others_pass_through_a_goal():
    assert visited(Sensor()).resource(Outcome).result is None
