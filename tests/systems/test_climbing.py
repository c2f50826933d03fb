import pytest

from ecs_games import World
from ecs_games.components import Caught, Climb, Footing, Hitbox, Position, Velocity
from ecs_games.systems import catch_falls, climb, start_on_ladders
from tests.helpers import holding, place, terrain

LADDER = "... #_# .H. .H. #U#"


def climber(system, x, y, state, *parts, rows=LADDER, side_view=True):
    world = World([system], resources=[terrain(rows, side_view)])
    return world, world.spawn(Climb(speed=3), Position(x, y), Hitbox(), Velocity(), Footing(state), *parts)


def stance(world, body):
    return *place(world, body), world.get(body, Footing).state


def test_up_grabs_the_ladder_and_centres_the_body():
    world, body = climber(climb, 1.1, 3.5, "ground", holding("up"))
    world.tick(10)
    assert stance(world, body) == (1.5, 3.0, "ladder")


def test_a_climber_who_holds_nothing_stays_put():
    world, body = climber(climb, 1.5, 2.2, "ladder", holding(), Velocity(y=3))
    world.tick(10)
    assert stance(world, body) == (1.5, 2.2, "ladder")
    assert world.get(body, Velocity) == Velocity()


@pytest.mark.parametrize(("y", "after"), [(0.8, (1.5, 0.5, "ground")), (0.81, (1.5, 0.81, "ladder"))])
def test_a_sideways_action_steps_off_only_near_a_surface(y, after):
    world, body = climber(climb, 1.5, y, "ladder", holding("left"))
    world.tick()
    assert stance(world, body) == after


def test_a_ladder_catches_the_fastest_fall_at_its_top():
    world, body = climber(catch_falls, 0.5, 0.5, "air", Velocity(y=6000), rows=". . . H H #")
    world.tick()
    assert stance(world, body) == (0.5, 2.5, "ladder")
    assert world.events() == [Caught(body)]


def test_a_ladder_under_a_floor_catches_nothing():
    world, body = climber(catch_falls, 0.5, 0.5, "air", Velocity(y=6000), rows=". . # H H #")
    world.tick()
    assert stance(world, body) == (0.5, 0.5, "air")


@pytest.mark.parametrize(
    ("y", "state"), [(0.5, "air"), (1.5, "ladder"), (2.5, "ladder"), (3.5, "ladder"), (4.5, "air")]
)
def test_a_body_placed_anywhere_on_a_hanging_ladder_starts_on_it(y, state):
    world, body = climber(start_on_ladders, 0.5, y, "air", rows=". . H H . .")
    world.tick()
    assert stance(world, body) == (0.5, y, state)
    assert world.events() == []


def test_seen_from_above_there_is_no_climbing():
    world, body = climber(climb, 1.5, 3.5, "ground", holding("up"), side_view=False)
    world.tick()
    assert stance(world, body) == (1.5, 3.5, "ground")
