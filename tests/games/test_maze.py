import math
from random import Random

import pytest

from ecs_games.components import Door, Heading, Hitbox, Position, Walk
from tests.games.drawn import maze, named, sounds, tile
from tests.helpers import of_type, shipped
from tests.slow import slow_after

ROOM = "....... ....... ....... ...P... ....... ....... ......."
STILL = {"enemy.Walk.speed": 0}


def player(play):
    return named(play.state(), "player")[0]


def where(play):
    at = player(play)["Position"]
    return at["x"], at["y"]


def after(rows, script, **options):
    play = maze(rows, **options)
    play.run(script)
    return where(play)


@pytest.mark.parametrize(
    ("script", "end"),
    [
        ("forward*20", (4.5, 3.5)),
        ("back*20", (2.5, 3.5)),
        ("left*20", (3.5, 2.5)),
        ("right*20", (3.5, 4.5)),
        ("forward+run*20", (5.1, 3.5)),
        ("forward:0.5*20", (4, 3.5)),
        ("forward:9*20", (4.5, 3.5)),
        ("forward+right*20", (3.5 + math.sqrt(0.5), 3.5 + math.sqrt(0.5))),
        ("turn_left*36 forward*20", (3.5, 2.5)),
        ("turn:90 look:80 forward*20", (3.5, 4.5)),
    ],
)
def test_the_player_starts_facing_east_and_goes_as_told(script, end):
    assert after(ROOM, script) == pytest.approx(end)


@pytest.mark.parametrize("quarter", slow_after(1, range(4)))
@pytest.mark.parametrize("slant", [-30, 30, -80, 80])
def test_the_player_slides_along_a_wall_into_the_corner(quarter, slant):
    heading = math.radians(quarter * 90 + slant)
    corner = [3.5 + math.copysign(2.25, part) for part in (math.cos(heading), math.sin(heading))]
    rows = "####### #.....# #.....# #..P..# #.....# #.....# #######"
    assert after(rows, f"turn:{quarter * 90 + slant} forward+run*180") == pytest.approx(corner)


@pytest.mark.slow
def test_the_player_never_sticks_on_a_corner():
    """From anywhere near a pillar and at any slant, walking on ends only in a corner of the room."""
    play, random = maze("P.... ..... ..#.. ..... ....."), Random(0)
    at, heading = play.world.query(Position, Heading)[0][1:]
    for _ in range(40):
        at.x, at.y = random.choice([(1.75, 1.75), (3.25, 1.75), (1.75, 3.25), (3.25, 3.25), (1.5, 2.1), (2.9, 3.6)])
        heading.degrees = random.randrange(4) * 90 + random.uniform(20, 70)
        play.run("forward+run*200")
        assert {round(at.x, 6), round(at.y, 6)} <= {0.25, 4.75}


def test_a_turn_taken_a_little_early_or_late_still_enters_the_side_passage():
    for ticks in (29, 40, 51):
        assert after("P.... ##.## ##.##", f"forward*{ticks} turn:90 forward*70")[1] == pytest.approx(2.75)


@pytest.mark.parametrize("barrier", "#R")
@pytest.mark.parametrize("overrides", [{}, {"player.Walk.speed": 100}, {"player.Jump.height": 5}], ids=str)
def test_no_speed_or_jump_passes_a_wall_or_a_door_or_lands_on_one(barrier, overrides):
    play = maze(f"P.{barrier}.", overrides=overrides)
    play.run("forward+run+jump*90 forward*130")
    assert player(play)["Position"] == pytest.approx({"x": 1.75, "y": 0.5, "z": 0})


@pytest.mark.parametrize("overrides", [STILL, {}], ids=["standing", "coming"])
@pytest.mark.parametrize(("jump", "lives"), [("+jump", 3), ("", 2)])
def test_a_jump_clears_an_enemy(jump, lives, overrides):
    play = maze("P...E#" if not overrides else "P..E..", overrides=overrides)
    play.run(f"forward*{36 if overrides else 32} forward{jump} forward*48")
    assert player(play)["Health"]["points"] == lives
    assert where(play)[0] > named(play.state(), "enemy")[0]["Position"]["x"]


def test_a_key_is_collected_heard_and_counted():
    play = maze("Prb.")
    assert play.state()["hud"] == ["Życia: 3 | Klucze: 0"]
    assert [key["KeyItem"] for key in named(play.state(), "red_key")] == [{"key_color": "red"}]
    assert sounds(play.run("forward*20")).count("key_pickup.wav") == 1
    assert (named(play.state(), "red_key"), play.state()["hud"]) == ([], ["Życia: 3 | Klucze: 1"])
    play.run("forward+jump*40")
    assert play.state("en")["hud"] == ["Lives: 3 | Keys: 2"]


@pytest.mark.parametrize("key", "rbg")
@pytest.mark.parametrize(("door", "colour"), [("R", "red"), ("B", "blue"), ("G", "green")])
def test_a_key_opens_only_its_own_doors_and_a_locked_one_says_what_it_needs(key, door, colour):
    play, fits = maze(f"P{key}{door}{door}."), key == door.lower()
    heard = sounds(play.run("forward*100"))
    assert where(play)[0] == pytest.approx(4.75 if fits else 1.75)
    assert (heard.count("door_open.wav"), heard.count("door_locked.wav")) == ((2, 0) if fits else (0, 1))
    assert any(f"the {colour} key" in line for line in play.state("en")["hud"]) != fits
    play.run("back*100")
    assert [found["Door"] for found in named(play.state(), f"{colour}_door")] == [
        {"key_color": colour, "open": fits}
    ] * 2


def test_the_portal_appears_with_the_last_key_and_passing_through_it_wins():
    play = maze("PrO.b")
    assert not of_type(play.run("forward*60"), "revealed")
    assert "Hidden" in named(play.state(), "exit_portal")[0]
    assert "portal_open.wav" in sounds(play.run("forward*30"))
    assert "portal_enter.wav" in sounds(play.run("back*60"))
    assert (play.state()["outcome"], play.state()["hud"][-1]) == ("win", "Ukończono labirynt!")
    assert play.state("en")["hud"][-1] == "Maze complete!"


def test_a_level_with_no_keys_has_its_portal_at_once():
    play = maze("P.O")
    play.run("forward*40")
    assert play.state()["outcome"] == "win"


def test_each_touch_takes_a_life_with_two_seconds_of_grace_until_the_game_is_lost():
    play = maze("PE", overrides=STILL)
    events = play.run("forward*20")
    assert play.state()["hud"] == ["Życia: 2 | Klucze: 0"]
    events += play.run("wait*400")
    first, second, third = (event["tick"] for event in of_type(events, "hurt"))
    assert (second - first, third - second) == pytest.approx((120, 120), abs=1)
    assert sounds(events).count("hit.wav") == 3
    assert (play.state()["outcome"], play.state()["hud"]) == ("loss", ["Życia: 0 | Klucze: 0", "Labirynt zwyciężył"])


def test_two_enemies_at_once_take_one_life():
    play = maze("P.", level={"entities": [{"template": "enemy", "at": [0, 0]}] * 2})
    play.run("wait*10")
    assert player(play)["Health"]["points"] == 2


def test_an_enemy_takes_no_key_and_passes_no_door():
    play, visited = maze("P.R.rE#."), set()
    for _ in range(40):
        play.run("wait*10")
        visited.add(tile(named(play.state(), "enemy")[0])[0])
    assert (visited, len(named(play.state(), "red_key"))) == ({3, 4, 5}, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "overrides"),
    [("random", {}), ("tutorial", {}), ("tutorial", {"player.Walk.speed": 45, "enemy.Walk.speed": 33})],
    ids=["random", "tutorial", "fast"],
)
def test_under_long_random_input_nobody_is_ever_in_a_wall_or_a_closed_door(level, overrides):
    play = shipped("maze").start(level, seed=4, difficulty="hard", overrides={"player.Health.max": 999, **overrides})
    world, random, rows, visited = play.world, Random(4), play.state()["map"], set()
    walls = {(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "#"}
    for _ in range(150):
        step = "+".join(random.sample(["forward", "forward", "left", "right", "run", "jump", "turn_left"], 3))
        play.run(f"turn:{random.uniform(-120, 120):.2f}")
        for _ in range(20):
            play.run(step)
            solid = walls | {(int(at.x), int(at.y)) for _, door, at in world.query(Door, Position) if not door.open}
            for _, at, box, _ in world.query(Position, Hitbox, Walk):
                reach = box.rx - 1e-5
                under = {(int(at.x + dx), int(at.y + dy)) for dx in (-reach, reach) for dy in (-reach, reach)}
                assert under.isdisjoint(solid)
                visited |= under
    assert len(visited) > 20


def test_a_snapshot_repeats_the_enemies_choices():
    play = shipped("maze").start(seed=2)
    saved = play.snapshot()
    events, state = play.run("forward*400"), play.state()
    play.restore(saved)
    assert (play.run("forward*400"), play.state()) == (events, state)


def test_the_tutorial_holds_what_it_draws_and_its_bot_wins_it():
    play = shipped("maze").start("tutorial", seed=0, players=0, overrides={"player.Health.max": 9})
    drawn = ["player", "red_door", "red_key", "blue_key", "enemy", "exit_portal", "blue_door"]
    assert [entity["template"] for entity in play.state()["entities"]] == drawn
    play.run("wait*3000")
    assert play.state()["outcome"] == "win"
