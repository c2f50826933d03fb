import math

import pytest

from ecs_games.components import Footing, Velocity
from tests.systems.movers import course, part, start, where

RUNNER = "Walk: {speed: 6, acceleration: 30, air_control: %s}, Hitbox: {size: 0.8}, Gravity: {}"
ROOM = " ".join(["." * 9] * 4 + ["....@...."] + ["." * 9] * 4)


def test_speed_builds_up_and_dies_away_at_the_same_rate():
    play, speeds = start("@........ #########", RUNNER % 1), []
    play.run("wait*9")
    for word in ["right"] * 14 + ["wait"] * 14:
        play.run(word)
        speeds.append(part(play, Velocity).x)
    assert speeds == pytest.approx([min(6, n / 2) for n in range(1, 15)] + [max(0, 6 - n / 2) for n in range(1, 15)])


def test_from_above_a_knock_fades_along_its_own_line():
    play = start(
        ROOM, RUNNER % 1, rules="{when: start, do: {set: {hero.Velocity.x: 6, hero.Velocity.y: -8}}}", view="top"
    )
    play.run("wait")
    assert math.hypot(part(play, Velocity).x, part(play, Velocity).y) == pytest.approx(9.5)
    play.run("wait*30")
    x, y = where(play)
    assert (x - 4.5) / (y - 4.5) == pytest.approx(-6 / 8, abs=1e-4)
    assert part(play, Velocity) == Velocity()


def test_with_no_air_control_it_keeps_its_speed_over_a_ledge():
    play = start("@........ ###...... ......... ......... .........", RUNNER % 0)
    play.run("wait*9 right*36 left*10")
    assert (part(play, Footing).state, part(play, Velocity).x) == ("air", 6)


def test_it_is_eased_round_a_corner_and_does_not_drift_on():
    play = start("@.#...... ......... .........", "Walk: {acceleration: 20}, Hitbox: {size: 0.8}", view="top")
    play.run("down*11 wait*30")
    assert 1 < where(play)[1] < 1.4
    play.run("right*90")
    assert where(play)[0] > 4
    assert where(play)[1] == 1.4


@pytest.mark.parametrize("acceleration", [4, 30, 500])
def test_a_patrol_brakes_in_time_for_a_ledge(acceleration):
    thing = f"Patrol: {{}}, Walk: {{speed: 4, acceleration: {acceleration}}}, Gravity: {{}}, Hitbox: {{}}"
    xs, ys = zip(*course(start("@...o..... #.#######. ..........", thing=thing), "wait*500", "thing"), strict=True)
    assert set(ys) == {0.5}
    assert 2.5 <= min(xs) < 3.1
    assert 7.9 < max(xs) <= 8.5


@pytest.mark.parametrize("mind", ["Patrol: {chase: hero, sight: 20}", "Bot: {seek: hero}"])
@pytest.mark.parametrize("size", [0.7, 1])
def test_one_with_inertia_finds_its_way_round_corners(mind, size):
    thing = f"{mind}, Walk: {{speed: 5, acceleration: 15}}, Hitbox: {{size: {size}}}"
    play = start("o... ###. .... .### ...@", thing=thing, rules="{when: {touched: [hero, thing]}, do: win}", view="top")
    play.run("wait*600")
    assert play.state()["outcome"] == "win"
