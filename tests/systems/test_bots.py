import pytest

from ecs_games import World
from ecs_games.components import (
    Actions,
    Bot,
    Bullet,
    Climb,
    FallDamage,
    Footing,
    Gravity,
    Gun,
    Heading,
    Hitbox,
    Invulnerable,
    Position,
    Seat,
    Tags,
    Walk,
)
from ecs_games.systems import apply_gravity, catch_falls, climb, move_bodies, play_bots, steer, walk
from ecs_games.testing import make_play
from tests.helpers import place, terrain

MOVING = [play_bots, steer, climb, walk, apply_gravity, catch_falls, move_bodies]


def robot(world, column, row, *parts, **mind):
    body = (Position(column + 0.5, row + 0.5), Hitbox(), Walk(), Climb(), Gravity(), Footing("ground"), FallDamage())
    return world.spawn(Bot(**mind), *body, *parts)


def thing(world, column, row, tag, *parts):
    return world.spawn(Position(column + 0.5, row + 0.5), Hitbox(), Tags((tag,)), *parts)


def fires(world, bot):
    world.tick()
    return "fire" in world.get(bot, Actions).held


def visited(world, bot, ticks):
    cells = set()
    for _ in range(ticks):
        world.tick()
        cells.add(tuple(map(int, place(world, bot))))
    return cells


@pytest.mark.parametrize(("number", "moves"), [(1, False), (2, True)])
def test_a_bot_plays_only_a_seat_that_no_person_does(number, moves):
    world = World([play_bots], resources=[terrain("... ###")])
    bot = robot(world, 0, 0, Seat(number), seek=("coin",))
    thing(world, 2, 0, "coin")
    world.tick()
    assert world.get(bot, Actions).held == ({"right": 1} if moves else {})


@pytest.mark.parametrize(("start", "goal"), [((0, 3), (0, 0)), ((0, 0), (0, 3))])
def test_a_bot_takes_a_ladder_to_what_it_seeks(start, goal):
    world = World(MOVING, resources=[terrain("..... ###_# ...H. ...H. ###U#")])
    bot = robot(world, *start, seek=("coin",))
    thing(world, *goal, "coin")
    assert goal in visited(world, bot, 170)


@pytest.mark.parametrize(("rows", "depth", "goes"), [("... ##. ###", 1, True), ("... ##. ##. ###", 2, False)])
def test_a_bot_takes_a_safe_drop_but_never_a_fatal_one(rows, depth, goes):
    world = World(MOVING, resources=[terrain(rows)])
    bot = robot(world, 0, 0, seek=("coin",))
    thing(world, 2, depth, "coin")
    assert ((2, depth) in visited(world, bot, 300)) == goes


def test_seen_from_above_a_bot_walks_round_walls():
    world = World([play_bots, steer, walk, move_bodies], resources=[terrain(".#. .#. ...", side_view=False)])
    bot = world.spawn(Bot(seek=("coin",)), Position(0.5, 0.5), Hitbox(), Walk())
    thing(world, 2, 0, "coin")
    assert (2, 0) in visited(world, bot, 120)


def test_a_bot_fires_after_its_reaction_time():
    world = World([play_bots], resources=[terrain("..... #####")])
    bot = robot(world, 0, 0, Gun("pellet"), fight=("foe",), reaction=0.1)
    thing(world, 4, 0, "foe")
    assert [fires(world, bot) for _ in range(7)] == [False] * 6 + [True]


def test_a_bot_turns_round_before_it_fires():
    world = World([play_bots, steer], resources=[terrain("..... #####")])
    bot = robot(world, 4, 0, Gun("pellet"), fight=("foe",), reaction=0)
    thing(world, 0, 0, "foe")
    assert [fires(world, bot) for _ in range(2)] == [False, True]
    assert world.get(bot, Heading).degrees == 180


@pytest.mark.parametrize(
    ("row", "reach", "parts"), [("..#..", 8, []), (".....", 3, []), (".....", 8, [Invulnerable()])]
)
def test_a_bot_wastes_no_shot_on_the_hidden_the_far_or_the_invulnerable(row, reach, parts):
    world = World([play_bots], resources=[terrain(f"{row} #####")])
    bot = robot(world, 0, 0, Gun("pellet"), fight=("foe",), reaction=0, range=reach)
    thing(world, 4, 0, "foe", *parts)
    assert not fires(world, bot)


@pytest.mark.parametrize(("dodge", "action"), [(1, "up"), (0, "fire")])
def test_a_nimble_bot_climbs_out_of_a_bullets_way(dodge, action):
    world = World([play_bots], resources=[terrain("..... _.... H.... H.... U####")])
    bot = robot(world, 0, 3, Gun("pellet"), fight=("foe",), reaction=0, dodge=dodge)
    thing(world, 4, 3, "foe")
    world.spawn(Bullet(), Position(3.5, 3.5), Heading(180))
    world.tick()
    assert list(world.get(bot, Actions).held) == [action]


def test_bots_on_the_same_spot_shoot_and_do_not_turn_for_ever():
    world = World(MOVING, resources=[terrain("... ###")])
    bot, _ = (robot(world, 1, 0, Gun("pellet"), Tags(("foe",)), Heading(180), fight=("foe",), reaction=0) for _ in "ab")
    world.get(bot, Position).x -= 0.0003
    assert any(fires(world, bot) for _ in range(30))


@pytest.mark.parametrize("floor", "#X")
@pytest.mark.parametrize("speed", [7, 100])
def test_a_bot_gets_off_a_ladder_at_any_climbing_speed(speed, floor):
    world = World(MOVING, resources=[terrain(f"... _.. H.. H.. {floor}##")])
    bot = robot(world, 0, 0, Climb(speed), seek=("coin",))
    thing(world, 2, 3, "coin")
    assert (2, 3) in visited(world, bot, 80)


PIT = """
map: [".........", "####x####", "#########"]
legend: {x: pit}
templates:
  pit: {Tile: {trap: %s}}
  prize: {Hitbox: {}}
entities:
  - {template: player, at: [0, 0], Bot: {seek: prize}, Seat: null}
  - {template: prize, at: [8, 0]}
"""


@pytest.mark.parametrize(("trap", "row"), [("true", 1), ("false", 0)])
def test_a_bot_takes_a_trap_for_floor_and_falls_in(trap, row):
    play = make_play(PIT % trap, game="ladders", players=0)
    play.run("wait*75")
    assert [int(at.y) for _, _, at in play.world.query(Bot, Position)] == [row]


@pytest.mark.parametrize("errand", ["fight", "seek"])
@pytest.mark.parametrize(("rethink", "farthest"), [(1, 3), (3, 5), (8, 10)])
def test_a_bot_goes_so_many_tiles_before_it_sees_that_its_target_has_moved(errand, rethink, farthest):
    world = World(MOVING, resources=[terrain(".............. ##############")])
    bot, prey = robot(world, 2, 0, roam=0, rethink=rethink, **{errand: ("prey",)}), thing(world, 13, 0, "prey")
    world.tick()
    world.get(prey, Position).x = 0.5
    assert max(visited(world, bot, 30 * rethink)) == (farthest, 0)
