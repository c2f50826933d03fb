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


@pytest.mark.parametrize("headroom", [1, 2, 3])
def test_a_walkway_runs_as_far_as_there_is_floor_with_room_above(grid, headroom):
    def walkable(x, row):
        has_room = not any(grid.is_solid(x, above) for above in range(row - headroom, row))
        return 0 <= x < grid.width and grid.is_solid(x, row) and has_room

    for x, row in itertools.product(range(grid.width), range(grid.height + 2)):
        left, right = grid.walkways[row, headroom][x]
        if walkable(x, row):
            assert left <= x < right and all(walkable(column, row) for column in range(int(left), int(right)))
            assert not walkable(int(left) - 1, row) and not walkable(int(right), row)
        else:
            assert left > right
