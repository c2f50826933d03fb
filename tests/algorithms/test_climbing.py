"""Each map is one column, written from the top down."""

import pytest

from ecs_games.algorithms.climbing import Climber
from ecs_games.algorithms.collider import Collider
from ecs_games.algorithms.obstacles import Obstacles
from tests.helpers import grid


def climber(column, height=1.0):
    return Climber(Collider(Obstacles(grid(" ".join(column))), 0.5, height / 2), 0)


@pytest.mark.parametrize(
    ("column", "top"),
    [
        ("._HU", 1),
        ("..HU", 2),
        (".HHXHU", 1),
        (".H_HU", 2),
        ("..XHU", 2),
        (".#HHU", 3),
        ("HHU", 1),
        (".H.HU", 3),
        (".H#", 1),
        ("H.U", 2),
        ("H.#", 2),
    ],
)
def test_climbing_up_ends_at_a_cap_the_top_or_a_ceiling(column, top):
    assert climber(column).climb_up(len(column) - 1, 99) == top


@pytest.mark.parametrize(
    ("column", "bottom"),
    [("._HUH", 3), ("._H#H", 3), ("._HXHU", 5), ("._H_HU", 5), ("._HH", 4), ("._H...", 4), (".UH", 1), (".#H", 1)],
)
def test_climbing_down_ends_on_a_floor_or_clear_of_an_open_end(column, bottom):
    assert climber(column).climb_down(1, 99) == bottom


def test_a_short_climb_goes_its_whole_distance():
    assert climber("._HHU").climb_up(3.1, 0.25) == pytest.approx(2.85)
    assert climber("._HHU").climb_down(2.9, 0.25) == pytest.approx(3.15)


def test_a_tall_body_meets_the_ceiling_sooner_and_clears_the_ladder_later():
    assert climber("#HHHU", height=2).climb_up(4, 99) == 3
    assert climber(".._H....", height=2).climb_down(2, 99) == 6


@pytest.mark.parametrize(("feet", "held"), [(1.9, False), (2, True), (3.9, True), (4, False)])
def test_a_body_holds_on_from_the_ladders_top_until_its_head_is_clear(feet, held):
    assert climber("..H..").holds_on(feet) == held


@pytest.mark.parametrize(
    ("column", "reach", "caught"), [("...HH", 2.9, None), ("...HH", 3, 3), ("...HH", 5, 3), ("...X.", 3, None)]
)
def test_falling_feet_are_caught_at_the_top_of_an_open_ladder(column, reach, caught):
    assert climber(column).catch(1, reach) == caught


def test_a_wide_body_does_not_fit_a_narrow_shaft():
    shaft = Obstacles(grid("#H#"))
    assert Climber(Collider(shaft, 0.5, 0.5), 1).fits(1)
    assert not Climber(Collider(shaft, 0.6, 0.5), 1).fits(1)
