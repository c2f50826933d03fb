"""The tables that let most bodies skip the sweep agree with the tiles."""

import itertools
import random

import pytest

from ecs_games.algorithms.grid import SOLID, Grid


@pytest.fixture(params=range(20))
def grid(request):
    dice = random.Random(request.param)
    width, height, share = dice.randint(1, 9), dice.randint(1, 7), dice.choice([0.05, 0.5])
    return Grid([bytes(SOLID * (dice.random() < share) for _ in range(width)) for _ in range(height)])


def test_a_tile_is_roomy_when_nothing_around_it_is_solid(grid):
    for x, y in itertools.product(range(grid.width), range(grid.height)):
        free = not any(grid.at(x + dx, y + dy) & SOLID for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        assert grid.roomy[y][x] == free


def test_a_walkway_runs_as_far_as_there_is_floor_with_room_above(grid):
    def walkable(x, row):
        return 0 <= x < grid.width and bool(grid.at(x, row) & SOLID) and not grid.at(x, row - 1) & SOLID

    for x, row in itertools.product(range(grid.width), range(grid.height + 2)):
        left, right = grid.walkways[row][x]
        if walkable(x, row):
            assert left <= x < right and all(walkable(column, row) for column in range(int(left), int(right)))
            assert not walkable(int(left) - 1, row) and not walkable(int(right), row)
        else:
            assert left > right


def test_feet_a_hair_off_a_floor_stand_on_it_and_others_do_not(grid):
    for row in range(grid.height + 1):
        assert grid.walkways[row + 1e-12] == grid.walkways[row - 1e-12] == grid.walkways[row]
        assert all(left > right for left, right in grid.walkways[row - 0.01])
