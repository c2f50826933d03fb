import pytest

from ecs_games import World
from ecs_games.components import (
    Contacts,
    Hitbox,
    Platform,
    Position,
    Rules,
    Sensor,
    Solid,
    Tags,
    TileMap,
    Touched,
    TouchEnded,
    Wrap,
)
from ecs_games.components.contacts import Trail
from ecs_games.components.rules import Rule, Trigger
from ecs_games.systems import find_contacts
from tests.expressions.plays import after, counters
from tests.helpers import terrain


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


@pytest.mark.parametrize(
    ("rock", "side"),
    [
        ("Path: {points: [[-4, 0]], speed: 55}", "right"),
        ("Path: {points: [[-4, 0]], speed: 55}, Platform: {}", "right"),
        ("Velocity: {x: 55}, Wrap: {}", "left"),
    ],
)
def test_the_side_is_right_for_what_a_path_moves_or_an_edge_wraps(rock, side):
    """The two are so flat that they overlap least from top to bottom."""
    flat = "Hitbox: {size: [1, 0.1, 1]}"
    level = SIDES % side + f"      hero: {{{flat}}}\n      rock: {{Solid: null, {flat}, {rock}}}"
    assert counters(after("wait*4", "@...o", level)) == (1, 0)


def test_the_side_is_right_for_what_a_platform_carries():
    level = (
        SIDES % "right"
        + """\
      hero: {Velocity: {}, Hitbox: {size: [1, 0.1, 1]}}
      rock: {Solid: null, Hitbox: {size: [1, 0.1, 1]}}
      raft: {Platform: {}, Path: {points: [[4, 0]], speed: 55}}
    legend: {x: [hero, raft]}
    """
    )
    assert counters(after("wait*4", "x..o.", level)) == (1, 0)


def test_a_small_body_gets_every_coin_after_a_long_fall():
    level = """
        camera: {view: side}
        legend: {c: coin}
        templates:
          hero: {Gravity: {}, Hitbox: {size: 0.3}}
          coin: {Hitbox: {size: 0.3}}
        rules:
          - {when: {touched: [hero, coin]}, if: event.side == 'bottom', do: [{remove: other}, {add: {n: 1}}]}
    """
    assert counters(after("wait*200", "@ " + ". " * 100 + "c " * 10 + ". #", level)) == (10, 0)


@pytest.mark.parametrize(
    ("x", "y", "side"),
    [
        *[(3.6, 3.5, "right"), (3.99, 3.5, "right"), (3.5, 3.99, "bottom"), (5.74, 5.5, "right")],
        *[(4.01, 3.5, None), (3.5, 4.01, None), (5.76, 5.7, None), (1.24, 1.24, None)],
    ],
)
def test_a_narrow_trail_touches_just_what_the_box_passed_over(x, y, side):
    world, box = World([find_contacts]), Hitbox((0.25, 0.25, 1))
    world.spawn(Position(5.5, 5.5), box, Sensor(), Trail(4, 4, narrow=True))
    world.spawn(Position(x, y), box)
    world.tick()
    assert [event.side for event in world.events()] == ([side] if side else [])


@pytest.mark.parametrize(("y", "touch"), [(7, True), (5.5, False)])
def test_two_fast_bodies_touch_only_if_they_were_at_the_crossing_together(y, touch):
    world, box = World([find_contacts]), Hitbox((0.2, 0.2, 1))
    world.spawn(Position(7, 5), box, Sensor(), Trail(4, 0, narrow=True))
    world.spawn(Position(5, y), box, Trail(0, 4, narrow=True))
    world.tick()
    assert bool(world.events()) == touch


AROUND = {"top": (5, 4.25), "bottom": (5, 5.75), "side": (7, 5), "corner": (7, 4.25), "in": (6.9, 5), "off": (5, 4.2)}


@pytest.mark.parametrize(
    ("side_view", "parts", "touching"),
    [
        (True, [Platform()], {"top", "bottom", "side", "in"}),
        (True, [Platform(one_way=True)], {"top", "in"}),
        (False, [Platform()], {"in"}),
        (False, [Platform(), Solid()], {"top", "bottom", "side", "in"}),
    ],
)
def test_a_platform_is_touched_when_flush_only_where_it_stops_a_body(side_view, parts, touching):
    world = World([find_contacts], resources=[TileMap(side_view=side_view)])
    world.spawn(Position(5, 5), Hitbox((3, 0.5, 1)), Sensor(), *parts)
    names = {world.spawn(Position(*place), Hitbox()): name for name, place in AROUND.items()}
    world.tick()
    assert {names[event.other] for event in world.events()} == touching


@pytest.mark.parametrize("watcher", [0, 1])
@pytest.mark.parametrize(
    ("first", "second", "touch"),
    [
        ([Position(11.9, 5), Wrap()], [Position(0.5, 5)], True),
        ([Position(0.1, 0.1), Wrap()], [Position(11.5, 11.5)], True),
        ([Position(11.8, 5), Wrap()], [Position(0.2, 5), Wrap()], True),
        ([Position(11.5, 5.5), Wrap()], [Position(0.5, 5.5), Solid()], True),
        ([Position(1, 5), Wrap(), Trail(4, 0, narrow=True)], [Position(10, 5)], True),
        ([Position(1, 5), Wrap(), Trail(9000, 9000, narrow=True)], [Position(3, 7)], True),
        ([Position(11.5, 5), Wrap()], [Position(0.5, 5)], False),
        ([Position(11.9, 5), Wrap(x=False)], [Position(0.5, 5)], False),
        ([Position(11.9, 5)], [Position(0.5, 5)], False),
    ],
)
def test_what_wraps_touches_across_the_edge(first, second, touch, watcher):
    world = World([find_contacts], resources=[terrain(("." * 12 + " ") * 12)])
    both = [world.spawn(*parts, Hitbox()) for parts in (first, second)]
    world.add(both[watcher], Sensor())
    world.tick()
    assert world.events() == [Touched(*both)] * touch
