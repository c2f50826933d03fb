import pytest

from ecs_games import World
from ecs_games.components import Contacts, Hitbox, Position, Rules, Sensor, Solid, Tags, Touched, TouchEnded
from ecs_games.components.rules import Rule, Trigger
from ecs_games.systems import find_contacts


def pair(position, *parts):
    world = World([find_contacts])
    return world, world.spawn(Position(), Hitbox(), Sensor()), world.spawn(position, Hitbox(), *parts)


def test_a_touch_begins_once_however_many_notice_it():
    world, a, b = pair(Position(0.5), Sensor())
    world.tick()
    assert world.events() == [Touched(a, b)]
    world.tick()
    assert world.events() == []
    assert world.resource(Contacts).pairs == ((a, b),)


def test_a_touch_ends_when_they_part():
    world, a, b = pair(Position(0.5))
    world.tick()
    world.get(b, Position).x = 2
    world.tick()
    assert world.events() == [TouchEnded(a, b)]


def test_no_event_names_an_entity_that_is_gone():
    world, _, b = pair(Position(0.5))
    world.tick()
    world.despawn(b)
    world.tick()
    assert (world.events(), world.resource(Contacts).pairs) == ([], ())


@pytest.mark.parametrize("axis", "xyz")
@pytest.mark.parametrize(("distance", "touch"), [(0.99, True), (-0.99, True), (1, False), (-1, False)])
def test_hitboxes_touch_only_if_they_overlap(axis, distance, touch):
    world, _, _ = pair(Position(**{axis: distance}))
    world.tick()
    assert bool(world.events()) == touch


def test_standing_flush_with_a_solid_entity_is_touching_it():
    world, a, b = pair(Position(1), Solid())
    world.tick()
    assert world.events() == [Touched(a, b)]


def test_without_a_sensor_only_pairs_that_a_rule_asks_about_are_found():
    world = World([find_contacts], resources=[Rules((Rule((), Trigger(Touched, ("coin",))),))])
    a, b, coin = (world.spawn(Position(), Hitbox(), Tags((tag,))) for tag in ("ant", "ant", "coin"))
    world.tick()
    assert world.events() == [Touched(a, coin), Touched(b, coin)]
