import pytest

from ecs_games import World
from ecs_games.components import Contacts, Hitbox, Position, Rules, Sensor, Solid, Tags, Touched, TouchEnded
from ecs_games.components.contacts import Trail
from ecs_games.components.rules import Rule, Trigger
from ecs_games.systems import find_contacts
from tests.expressions.plays import after, counters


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


def test_no_event_names_an_entity_that_is_gone_unless_it_is_awaited():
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


@pytest.mark.parametrize("height", [0.5, 1, 1.1, 1.4])
def test_a_solid_of_any_height_is_touched_by_the_head_that_it_stops(height):
    level = f"""
        camera: {{view: side}}
        templates:
          hero: {{Gravity: {{}}, Velocity: {{y: -12}}, Hitbox: {{}}}}
          rock: {{Hitbox: {{size: [1, {height}, 1]}}}}
        rules: [{{when: {{touched: [hero, rock]}}, if: event.side == 'top', do: {{add: {{n: 1}}}}}}]
    """
    assert counters(after("wait*40", ". o . @ . #", level)) == (1, 0)


@pytest.mark.parametrize(
    ("x", "y", "touch"),
    [
        *[(4.5, 5.5, True), (5.5, 4.5, True), (4.51, 4.51, True)],  # flush with its tile
        *[(6.8, 5.8, True), (5.8, 6.8, True)],  # flush with the box around its centre
        *[(4.5, 4.5, False), (6.8, 6.8, False), (4.48, 5.5, False)],
        *[(6.7, 4.7, False), (4.7, 6.7, False)],  # within the rectangle around both, and on neither
    ],
)
def test_a_solid_off_its_tiles_centre_is_touched_on_the_tile_and_around_itself(x, y, touch):
    world = World([find_contacts])
    world.spawn(Position(x, y), Hitbox(), Sensor())
    world.spawn(Position(5.8, 5.8), Solid())
    world.tick()
    assert bool(world.events()) == touch


def test_solids_that_meet_only_at_a_corner_do_not_touch():
    world = World([find_contacts])
    a, b, _ = (world.spawn(Position(x, y), Solid(), Sensor()) for x, y in [(1.5, 1.5), (2.5, 1.5), (3.5, 2.5)])
    world.tick()
    assert world.events() == [Touched(a, b)]


def test_a_bullet_touches_the_whole_box_around_its_way_but_no_solid_that_it_flew_past():
    world = World([find_contacts])
    bullet = world.spawn(Position(5.5, 5.5), Hitbox((0.2, 0.2, 1)), Sensor(), Trail(4, 4))
    coin, _ = world.spawn(Position(4.5, 2.5), Hitbox()), world.spawn(Position(2.5, 4.5), Solid())
    world.tick()
    assert world.events() == [Touched(bullet, coin)]


SIDES = """
    rules:
      - when: {touched: [hero, rock]}
        if: event.side == '%s'
        do: {add: {n: 1}}
        else: {add: {m: 1}}
    templates:
"""


def test_each_solid_in_a_floor_is_met_with_the_feet():
    level = SIDES % "bottom" + "      hero: {Walk: {}, Gravity: {}, Hitbox: {}}\n    camera: {view: side}"
    assert counters(after("right*60", "@... oooo", level)) == (4, 0)


def test_a_step_has_a_side_though_it_has_no_velocity():
    level = SIDES % "right" + "      hero: {Step: {rate: 60}}\n      rock: {Solid: null, Hitbox: {}}"
    assert counters(after("right*2", "@o.", level)) == (1, 0)
