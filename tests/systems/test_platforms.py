import pytest

from ecs_games.components import Footing
from tests.systems.movers import WALKER, course, kinds, part, start, where

PLANK = "Platform: {%s}, Hitbox: {size: [3, 0.3, 1]}, "
SKY = "......... ......... ......... ..@...... ..o...... ......... ........."


def test_a_body_lands_on_its_end_and_walks_off():
    play = start(".@... ..o.. ..... #####", thing=PLANK % "")
    play.run("wait*30")
    assert (where(play), part(play, Footing).state) == ((1.5, 0.85), "ground")
    assert course(play, "right*30 wait*40")[-1] == (4.5, 2.5)


@pytest.mark.parametrize(("fields", "end"), [("", 3.5), ("one_way: true", 1.85)])
def test_a_jump_from_below_passes_only_a_one_way_one(fields, end):
    play = start("... ... .o. .@. ###", WALKER + ", Jump: {height: 2.5}", PLANK % fields)
    assert course(play, "jump wait*60")[-1] == (1.5, end)


@pytest.mark.parametrize(
    "mover",
    [
        "Path: {points: [[3, -2], [1, 1]], speed: 9}",
        "Velocity: {x: 3, y: -1}",
        "Patrol: {target: 'tile(7, 5)'}, Step: {rate: 3}",
        "Timer: {seconds: 0.2, repeat: true}, rules: [{when: rang, do: {move: 'beside(self, 1, 0)'}}]",
    ],
)
def test_a_rider_keeps_its_place_however_the_platform_is_moved(mover):
    play = start(SKY, WALKER, PLANK % "" + mover)
    for _ in range(200):
        if part(play, Footing).state == "ground":
            break
        play.run("wait")
    offsets, places = set(), set()
    for _ in range(40):
        play.run("wait")
        (x, y), under = where(play), where(play, "thing")
        offsets.add((round(x - under[0], 5), round(y - under[1], 5)))
        places.add(under)
    assert len(places) > 2
    assert [y for _, y in offsets] == [-0.65]


def test_a_press_is_held_back_by_the_body_that_it_crushes_until_that_goes():
    play = start(
        "o. .. @. ##",
        thing="Platform: {}, Path: {points: [[0, 2]], speed: 4}",
        rules="{when: crushed, do: {set: {n: other.row}}}",
    )
    assert kinds(play.run("wait*60")).count("crushed") == 1
    assert (where(play), where(play, "thing"), play.state()["counters"]["n"]) == ((0.5, 2.5), (0.5, 1.5), 1)
    assert max(course(play, "right*40", "thing")) == (0.5, 2.5)


def test_it_shoves_what_is_in_its_way():
    play = start("o.@... ######", thing="Platform: {}, Velocity: {x: 6}")
    play.run("wait*30")
    assert (where(play, "thing"), where(play)) == ((3.5, 0.5), (4.5, 0.5))


@pytest.mark.parametrize("legs", ["Walk: {speed: 6}, Hitbox: {size: 0.6}", "Step: {rate: 6}, Hitbox: {size: 0.6}"])
def test_from_above_it_carries_whoever_comes_onto_it(legs):
    play = start(
        "....... ..o.... ..@....",
        legs,
        PLANK.replace("0.3", "1") % "" + "Velocity: {x: 1}",
        "{if: carrier(hero), do: {add: {n: 1}}}",
        "top",
    )
    play.run("up*10 wait*5")
    x, y = where(play)
    play.run("wait*60")
    assert (*where(play), play.state()["counters"]["n"]) == pytest.approx((x + 1, y, 1))


def test_a_rider_that_is_carried_to_the_edge_bumps_it():
    play = start(
        "..*..",
        "Walk: {}, Hitbox: {}",
        "Platform: {}, Velocity: {x: 3}, Wrap: {}",
        "{when: {bumped: [hero, edge]}, do: lose}",
        "top",
    )
    play.run("wait*60")
    assert (play.state()["outcome"], where(play)) == ("loss", (4.5, 0.5))


def test_from_above_with_solid_it_is_a_wall_of_its_own_size():
    play = start("@....o..", "Walk: {}, Hitbox: {}", PLANK % "" + "Solid: {}", view="top")
    assert course(play, "right*90")[-1] == (3.5, 0.5)


def test_a_train_of_platforms_that_are_bodies_keeps_going():
    play = start("ooo.....@", "Hitbox: {}", "Platform: {}, Velocity: {x: 3}")
    play.run("wait*60")
    assert [item["Position"]["x"] for item in play.state()["entities"][:3]] == pytest.approx([3.5, 4.5, 5.5])


def test_a_lift_that_is_a_body_lifts_a_crate():
    play = start(". . . @ o", "Platform: {}, Gravity: {}", "Platform: {}, Velocity: {y: -2}")
    assert course(play, "wait*60")[-1] == (0.5, 1.5)


def test_a_raft_carries_a_solid_crate():
    play = start("*....", "Platform: {}, Solid: {}, Velocity: {}", "Platform: {}, Velocity: {x: 2}", view="top")
    assert course(play, "wait*60")[-1] == (2.5, 0.5)
