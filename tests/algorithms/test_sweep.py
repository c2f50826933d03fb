import random

import pytest

from ecs_games.algorithms.grid import STOPS_BULLETS
from ecs_games.algorithms.sweep import find_ledge, is_supported, sweep_x, sweep_y
from tests.helpers import grid


@pytest.mark.parametrize(("distance", "reached"), [(0.25, 3.75), (0, 3.5), (1.5, 4.5), (1e6, 4.5), (-1e6, 2.5)])
def test_a_box_goes_as_far_as_the_first_wall(distance, reached):
    assert sweep_x(grid(".#...#."), 3.5, 0.5, 0.5, 0.5, distance) == reached
    assert sweep_y(grid(". # . . . # ."), 0.5, 3.5, 0.5, 0.5, distance) == reached


def test_a_box_slides_along_a_wall_but_catches_on_a_corner():
    room = grid("... ..#")
    assert sweep_x(room, 0.5, 0.5, 0.5, 0.5, 9) == 2.5
    assert sweep_x(room, 0.5, 0.51, 0.5, 0.5, 9) == 1.5


def test_the_caller_chooses_what_stops_it():
    assert sweep_x(grid("._U"), 0.5, 0.5, 0.25, 0.25, 9, STOPS_BULLETS) == 1.75


def test_no_sweep_ends_in_a_wall():
    dice = random.Random(1)
    for _ in range(40):
        room = grid("." * 8 + " " + " ".join("".join(dice.choices("...#", k=8)) for _ in range(7)))
        x, y, rx, ry = 0.5, 0.5, dice.uniform(0.05, 0.5), dice.uniform(0.05, 0.5)
        for _ in range(50):
            x = sweep_x(room, x, y, rx, ry, dice.uniform(-3, 3))
            y = sweep_y(room, x, y, rx, ry, dice.uniform(-3, 3))
            assert not room.overlaps_wall(x, y, rx, ry)


@pytest.mark.parametrize(("x", "feet", "held"), [(0.5, 1, True), (1.49, 1, True), (1.5, 1, False), (0.5, 0.99, False)])
def test_any_part_on_a_floor_supports_a_box(x, feet, held):
    assert is_supported(grid(".. #."), x, 0.5, feet) == held


@pytest.mark.parametrize(("start", "end", "ledge"), [(0.5, 4.5, 2.5), (4.5, 0.5, 2.5), (0.5, 2.4, None), (4, 2.5, 2.5)])
def test_a_gap_as_wide_as_the_box_is_never_jumped(start, end, ledge):
    assert find_ledge(grid("..... ##.##"), start, end, 0.5, 1) == ledge


def test_a_wider_box_bridges_the_gap():
    assert find_ledge(grid("..... ##.##"), 1, 4, 0.6, 1) is None
