import pytest

from ecs_games.components import Footing
from tests.systems.movers import WALKER, course, kinds, part, start, where

CLIMBER = WALKER + ", Climb: {}"
FREE = WALKER + ", Climb: {anywhere: true}, Jump: {}"
GAP = "@~~~. #...# ..... #####"


def test_a_climber_crosses_a_gap_on_a_rope_and_hangs_when_it_stops():
    play = start(GAP, CLIMBER)
    play.run("right*20 wait*30")
    assert (where(play), part(play, Footing).state) == ((2.5, 0.5), "rope")
    play.run("right*30")
    assert (where(play), part(play, Footing).state) == ((4.5, 0.5), "ground")


def test_one_who_cannot_climb_falls():
    assert course(start(GAP), "right*20 wait*40")[-1] == (2.5, 2.5)


def test_a_tap_of_down_drops_it_and_the_next_rope_catches_it():
    play = start("@~~ #.. .~~ ... ###", CLIMBER)
    events = play.run("right*20 down wait*60")
    assert (where(play), kinds(events)) == ((2.5, 2.5), ["start", "caught"])


@pytest.mark.parametrize("size", [0.6, 1])
def test_it_goes_from_a_ladder_to_a_rope_and_to_another_ladder(size):
    play = start("..... H~~~H H...H H.@.H #####", CLIMBER.replace("Hitbox: {}", f"Hitbox: {{size: {size}}}"))
    play.run("wait*20 left*30 up*38 right*20")
    assert part(play, Footing).state == "rope"
    play.run("right*30 down*60")
    assert where(play) == (4.5, 4 - size / 2)


@pytest.mark.parametrize(("hero", "x"), [(FREE, 4.5), (CLIMBER, 2.5)])
def test_anywhere_makes_a_plain_ladder_through_a_floor_walkable(hero, x):
    assert course(start("@.... ##H## ..H.. #####", hero), "right*60")[-1] == (x, 0.5)


def test_anywhere_lets_it_step_and_jump_off_at_any_height():
    play = start("H.. H.. H## H.. H@. ###", FREE)
    play.run("left*10 up*52 right*30")
    assert where(play) == (2.5, 1.5)
    assert "jumped" in kinds(play.run("left*30 down*10 jump"))


@pytest.mark.parametrize(
    ("rows", "arms"),
    [
        ("o~~~~@ #....# ......", ""),
        ("o~~~~. #..... ...... ..#@#. ######", ""),
        ("H~~~~@ H....# H.o... ######", ""),
        (".....@ ##H### o.H... ######", "anywhere: true"),
    ],
)
def test_a_bot_follows_along_ropes_and_drops_from_them(rows, arms):
    guard = f"Bot: {{seek: hero}}, Walk: {{}}, Gravity: {{}}, Climb: {{{arms}}}, Hitbox: {{}}"
    play = start(rows, thing=guard, rules="{when: {touched: [hero, thing]}, do: win}")
    play.run("wait*240")
    assert play.state()["outcome"] == "win"
