import pytest

from ecs_games.components import Footing
from tests.systems.movers import WALKER, course, part, start, where


def test_a_body_jumps_up_through_it_and_lands_on_it():
    play = start("... ... --- .@. ###", WALKER + ", Jump: {height: 2.5}")
    play.run("jump wait*60")
    assert (where(play), part(play, Footing).state) == ((1.5, 1.5), "ground")


def test_a_jump_that_falls_short_drops_back_through():
    play = start("... ... --- .@. ###", WALKER + ", Jump: {height: 1.9}")
    play.run("jump wait*60")
    assert where(play) == (1.5, 3.5)


def test_it_is_no_wall_and_a_patrol_keeps_to_it():
    play = start("...o.. @.---. ######", thing="Patrol: {}, Gravity: {}, Hitbox: {}")
    xs, ys = zip(*course(play, "right*120", "thing"), strict=True)
    assert (where(play), set(ys)) == ((5.5, 1.5), {0.5})
    assert (min(xs), max(xs)) == pytest.approx((2.5, 4.5), abs=0.07)


@pytest.mark.parametrize("legs", ["Walk: {}, Hitbox: {}", "Step: {}"])
@pytest.mark.parametrize(("rows", "script", "end"), [("@ - .", "down*60", 0.5), (". - @", "up*60", 0.5)])
def test_from_above_it_is_a_gate(legs, rows, script, end):
    play = start(rows, legs, view="top")
    play.run(script)
    assert where(play) == (0.5, end)


def test_a_body_that_grows_on_it_stays_on_it():
    play = start(". . @ - . .", rules="{when: {every: 0.1}, do: {change: {target: hero, Hitbox: {size: [1, 1.8, 1]}}}}")
    play.run("wait*60")
    assert where(play) == (0.5, 2.1)


@pytest.mark.parametrize(
    ("rows", "drops", "end"), [(". . @ - . #", True, 4.5), (". . @ - . #", False, 2.5), (". . @ # . #", True, 2.5)]
)
def test_down_and_jump_drop_through_it(rows, drops, end):
    assert course(start(rows, WALKER + f", Jump: {{drops: {drops}}}"), "down+jump wait*60")[-1] == (0.5, end)
