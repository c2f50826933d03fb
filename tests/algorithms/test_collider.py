import random

import pytest

from ecs_games.algorithms.collider import Collider, X, Y
from ecs_games.algorithms.grid import STOPS_BULLETS
from ecs_games.algorithms.obstacles import WALL, Obstacles
from ecs_games.algorithms.torus import Torus
from tests.helpers import grid


def box(rows, half=0.5, blocks=(), **options):
    obstacles = Obstacles(grid(rows))
    for number, sides in enumerate(blocks, 2):
        obstacles.place(number, ((*sides, WALL, number),))
    return Collider(obstacles, half, half, **options)


@pytest.mark.parametrize(("distance", "reached"), [(0.25, 3.75), (0, 3.5), (1.5, 4.5), (1e6, 4.5), (-1e6, 2.5)])
def test_a_box_goes_as_far_as_the_first_wall(distance, reached):
    assert box(".#...#.").sweep(3.5, 0.5, X, distance) == reached
    assert box(". # . . . # .").sweep(0.5, 3.5, Y, distance) == reached


def test_a_box_slides_along_a_wall_but_catches_on_a_corner():
    room = box("... ..#")
    assert room.sweep(0.5, 0.5, X, 9) == 2.5
    assert room.sweep(0.5, 0.51, X, 9) == 1.5


def test_the_caller_chooses_what_stops_it():
    assert box("._U", 0.25).sweep(0.5, 0.5, X, 9, STOPS_BULLETS) == 1.75


def test_no_sweep_ends_in_a_wall():
    dice = random.Random(1)
    for _ in range(40):
        room = grid("." * 8 + " " + " ".join("".join(dice.choices("...#", k=8)) for _ in range(7)))
        x, y, rx, ry = 0.5, 0.5, dice.uniform(0.05, 0.5), dice.uniform(0.05, 0.5)
        for _ in range(50):
            x = Collider(Obstacles(room), rx, ry).sweep(x, y, X, dice.uniform(-3, 3))
            y = Collider(Obstacles(room), rx, ry).sweep(x, y, Y, dice.uniform(-3, 3))
            assert not room.overlaps_wall(x, y, rx, ry)


@pytest.mark.parametrize(("x", "feet", "held"), [(0.5, 1, True), (1.49, 1, True), (1.5, 1, False), (0.5, 0.99, False)])
def test_any_part_on_a_floor_supports_a_box(x, feet, held):
    assert bool(box(".. #.").floors(x, feet - 0.5)) == held


@pytest.mark.parametrize(("start", "end", "ledge"), [(0.5, 4.5, 2.5), (4.5, 0.5, 2.5), (0.5, 2.4, None), (4, 2.5, 2.5)])
def test_a_gap_as_wide_as_the_box_is_never_jumped(start, end, ledge):
    assert box("..... ##.##").find_ledge(start, end, 0.5) == ledge


def test_a_wider_box_bridges_the_gap():
    assert box("..... ##.##", 0.6).find_ledge(1, 4, 0.4) is None


def test_an_entitys_block_stops_it_at_any_place_unless_it_is_ignored():
    sliver = [(3.3, 0.4, 3.301, 0.6)]
    assert box("......", blocks=sliver).sweep(0.5, 0.5, X, 1e6) == pytest.approx(2.8)
    assert box("......", blocks=sliver, ignores=[2]).sweep(0.5, 0.5, X, 1e6) == 5.5


def test_a_block_that_has_moved_or_gone_leaves_nothing_behind():
    collider = box("." * 20, blocks=[(3, 0, 4, 1)])
    collider.obstacles.place(2, ((15, 0, 16, 1, WALL, 2),))
    assert collider.sweep(0.5, 0.5, X, 99) == 14.5
    collider.obstacles.place(2, ())
    assert collider.obstacles.near == {}


def test_a_one_way_tile_stops_only_what_comes_down():
    collider = box("... .-. ...")
    assert collider.sweep(1.5, 0.5, Y, 9) == 0.5
    assert (collider.sweep(1.5, 2.5, Y, -9), collider.sweep(0.5, 1.5, X, 9)) == (0.5, 2.5)


@pytest.mark.parametrize(
    ("rows", "blocks", "reached"), [("....", [], 12.5), (".#..", [], 4.5), ("....", [(1.5, 0, 2, 1)], 5)]
)
def test_across_a_joined_edge_it_meets_what_is_on_the_far_side(rows, blocks, reached):
    assert box(rows, blocks=blocks, torus=Torus(4, 0)).sweep(3.5, 0.5, X, 9) == reached
