import pytest

from ecs_games.components import Footing, Velocity
from tests.systems.movers import course, part, start

BALL = "Bounce: {%s}, Hitbox: {size: 0.5}, "


def test_a_corner_turns_both_axes_back():
    play = start("... .@. ...", BALL % "" + "Velocity: {x: 6, y: 6}")
    play.run("wait*20")
    assert part(play, Velocity) == Velocity(-6, -6)


def test_two_bricks_at_once_are_both_bumped_and_turn_it_once():
    rules = "{when: {bumped: [hero, thing]}, do: [{remove: other}, {add: {n: 1}}]}"
    play = start(
        ".oo. .oo. .... .@..", "Bounce: {}, Hitbox: {size: [1.5, 0.5, 1]}, Velocity: {y: -6}", "Solid: {}", rules
    )
    play.run("wait*20")
    assert (play.state()["counters"]["n"], part(play, Velocity).y) == (2, 6)


def test_a_rule_has_the_last_word():
    play = start("@.", BALL % "" + "Velocity: {x: 60}", rules="{when: bumped, do: {add: {self.Velocity.x: 1}}}")
    play.run("wait*2")
    assert part(play, Velocity).x == -59


def test_a_perfect_ball_keeps_its_height():
    heights = [y for _, y in course(start(". @ . . . #", BALL % "" + "Gravity: {}"), "wait*1500")]
    assert min(heights[-100:]) == pytest.approx(1.5, abs=0.25)


@pytest.mark.parametrize("keep", [0, 0.5, 0.9])
def test_any_other_comes_to_rest(keep):
    play = start("@ . . . #", BALL % f"keep: {keep}" + "Gravity: {}")
    assert len(set(course(play, "wait*700")[-60:])) == 1
    assert part(play, Footing).state == "ground"


@pytest.mark.parametrize(("speed", "rebound"), [(0, 12), (-2, 14), (2, 10)])
def test_a_platform_that_comes_against_it_bats_it_away(speed, rebound):
    ball, bat = BALL % "" + f"Velocity: {{x: {speed}}}", "Platform: {}, Velocity: {x: 6}"
    play = start("o.@" + "." * 12, ball, bat, "{when: {bumped: [hero, thing]}, do: {add: {n: 1}}}")
    play.run("wait*30")
    assert (part(play, Velocity).x, play.state()["counters"]["n"]) == (pytest.approx(rebound), 1)


def test_a_ball_at_rest_rides_a_lift():
    ball = "Bounce: {}, Hitbox: {}, Gravity: {}"
    assert course(start(". . . @ o", ball, "Platform: {}, Velocity: {y: -2}"), "wait*60")[-1] == (0.5, 1.5)
