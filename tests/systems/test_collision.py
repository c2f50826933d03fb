import pytest

from ecs_games import World
from ecs_games.components import Footing, Hitbox, Landed, Position, Solid, Velocity
from ecs_games.systems import find_footing, move_bodies
from tests.helpers import place, terrain


def mover(rows, position, velocity, *parts, side_view=True):
    world = World([move_bodies], resources=[terrain(rows, side_view)])
    return world, world.spawn(position, velocity, Hitbox(), *parts)


def test_only_a_body_placed_on_a_floor_starts_on_the_ground():
    world = World([find_footing], resources=[terrain(".. #.")])
    bodies = [world.spawn(Position(x, 0.5), Hitbox(), Footing()) for x in (0.5, 1.5)]
    world.tick()
    assert [world.get(body, Footing).state for body in bodies] == ["ground", "air"]


def test_a_wall_stops_one_axis_and_leaves_the_other():
    world, body = mover("..#. ..#.", Position(0.5, 0.5), Velocity(6000, 30))
    world.tick()
    assert place(world, body) == (1.5, 1.0)
    assert world.get(body, Velocity) == Velocity(0, 30)


def test_a_solid_entity_is_a_wall_for_as_long_as_it_is_solid():
    world, body = mover("....", Position(0.5, 0.5), Velocity(6000))
    door = world.spawn(Position(2.5, 0.5), Solid())
    world.tick()
    assert place(world, body) == (1.5, 0.5)
    world.remove(door, Solid)
    world.add(body, Velocity(6000))
    world.tick()
    assert place(world, body) == (3.5, 0.5)


def test_a_runner_stops_over_a_gap_and_is_in_the_air():
    world, body = mover("..... ##.##", Position(0.5, 0.5), Velocity(6000), Footing("ground"))
    world.tick()
    assert (place(world, body), world.get(body, Footing).state) == ((2.5, 0.5), "air")


def test_landing_tells_the_height_of_the_whole_fall():
    world, body = mover(". . . . #", Position(0.5, 0.5), Velocity(y=100), Footing("air"))
    world.tick(2)
    assert world.events() == [Landed(body, 3)]
    assert (world.get(body, Footing), world.get(body, Velocity)) == (Footing("ground"), Velocity())


def test_a_body_falls_when_its_floor_goes():
    world, body = mover(". . .", Position(0.5, 0.5), Velocity(), Footing("ground"))
    trapdoor = world.spawn(Position(0.5, 1.5), Solid())
    world.tick()
    assert world.get(body, Footing).state == "ground"
    world.despawn(trapdoor)
    world.tick()
    assert world.get(body, Footing).state == "air"


def test_seen_from_above_a_body_lands_on_the_map():
    world, body = mover(".", Position(0.5, 0.5, 2), Velocity(z=-90), Footing("air"), side_view=False)
    world.tick()
    assert world.get(body, Position).z == pytest.approx(0.5)
    world.tick()
    assert world.events() == [Landed(body, 2)]
