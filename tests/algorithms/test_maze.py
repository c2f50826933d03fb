from collections import deque
from contextlib import suppress
from itertools import pairwise, product
from random import Random
from statistics import median

import pytest

from ecs_games.algorithms.maze import carve


def make(width, height, seed=0, *, loops=0.08, locks=3, scatter=(), clearance=8):
    below = Random(seed).randrange
    return carve(width, height, loops=loops, locks=locks, scatter=scatter, clearance=clearance, below=below)


def floor_of(maze):
    return {(x, y) for y, row in enumerate(maze.open) for x, tile in enumerate(row) if tile}


def exits(maze, tile):
    x, y = tile
    return [(a, b) for a, b in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] if maze.open[b][a]]


def walk(maze, origin, shut=()):
    steps = {origin: 0}
    queue = deque([origin])
    while queue:
        tile = queue.popleft()
        for other in exits(maze, tile):
            if other not in steps and other not in shut:
                steps[other] = steps[tile] + 1
                queue.append(other)
    return steps


def winning_route(maze):
    return sum(walk(maze, here)[there] for here, there in pairwise([maze.start, *maze.keys, maze.goal]))


def zone_sizes(maze):
    reached = [len(walk(maze, maze.start, {door})) for door in maze.doors]
    return [after - before for before, after in pairwise([0, *reached, len(floor_of(maze))])]


def check(maze, width, height, locks, scatter, clearance):
    assert [len(row) for row in maze.open] == [2 * width + 1] * (2 * height + 1)
    floor = floor_of(maze)
    assert all(0 < x < 2 * width and 0 < y < 2 * height and (x % 2 or y % 2) for x, y in floor)
    assert floor >= set(product(range(1, 2 * width, 2), range(1, 2 * height, 2)))
    steps = walk(maze, maze.start)
    assert set(steps) == floor
    assert maze.start == (1, 1)
    assert {0: (2, 1), 90: (1, 2)}[maze.heading] in floor - set(maze.doors)

    assert len(maze.keys) == len(maze.doors) == locks
    for index, door in enumerate(maze.doors):
        assert sum(door) % 2 == 1
        before = walk(maze, maze.start, {door})
        assert maze.keys[index] in before
        assert before.keys().isdisjoint([maze.goal, *maze.keys[index + 1 :], *maze.doors[index + 1 :]])

    assert [len(group) for group in maze.scattered] == list(scatter)
    scattered = [tile for group in maze.scattered for tile in group]
    assert all(steps[tile] > clearance for tile in scattered)
    things = [maze.start, maze.goal, *maze.keys, *maze.doors, *scattered]
    assert len(floor.intersection(things)) == len(things)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "locks", "scatter", "clearance", "seeds"),
    [
        (20, 20, 3, [5], 8, 100),
        (5, 5, 3, [2], 8, 300),
        (5, 5, 7, [3, 0, 2], 8, 100),
        (13, 4, 2, [3, 20], 4, 100),
        (3, 3, 3, [9], 0, 100),
        (2, 2, 1, [], 8, 20),
        (1, 12, 3, [2], 8, 10),
        (12, 1, 10, [1], 0, 10),
        (2, 1, 0, [], 0, 1),
        (60, 45, 10, [30, 100], 8, 2),
    ],
)
def test_every_maze_can_be_won_and_every_door_matters(width, height, locks, scatter, clearance, seeds):
    for seed in range(seeds):
        loops = [0.08, 0, 0.4, 1][seed % 4]
        maze = make(width, height, seed, loops=loops, locks=locks, scatter=scatter, clearance=clearance)
        check(maze, width, height, locks, scatter, clearance)


def test_a_seed_repeats_its_maze_and_another_does_not():
    assert make(9, 9, 1, scatter=[4]) == make(9, 9, 1, scatter=[4])
    assert make(9, 9, 1).open != make(9, 9, 2).open


@pytest.mark.parametrize(("loops", "knocked"), [(0, 0), (0.25, 16), (1, 64)])
def test_loops_is_the_share_of_inner_walls_knocked_through(loops, knocked):
    assert len(floor_of(make(9, 9, loops=loops, locks=0))) == 81 + 80 + knocked


def test_a_corridor_may_be_longer_than_the_call_stack():
    assert make(5000, 1).goal == (9999, 1)


def test_the_usual_maze_has_even_zones_hidden_keys_and_a_route_of_some_minutes():
    mazes = [make(20, 20, seed) for seed in range(25)]
    assert 250 <= median(map(winning_route, mazes)) <= 450
    assert median(max(sizes) / min(sizes) for sizes in map(zone_sizes, mazes)) < 2
    hidden = [len(exits(maze, tile)) == 1 for maze in mazes for tile in (*maze.keys, maze.goal)]
    assert sum(hidden) >= 0.95 * len(hidden)


def test_scattered_things_reach_every_quarter_of_the_maze():
    for seed in range(10):
        (tiles,) = make(20, 20, seed, scatter=[20]).scattered
        assert len({(x > 20, y > 20) for x, y in tiles}) == 4


def test_the_seed_never_decides_whether_a_request_is_met():
    for width, height, locks, things in product([1, 3, 4], [2, 4], [0, 2, 4], [0, 4, 12]):
        met = 0
        for seed in range(8):
            with suppress(ValueError):
                maze = make(width, height, seed, loops=0.5, locks=locks, scatter=[things], clearance=3)
                check(maze, width, height, locks, [things], 3)
                met += 1
        assert met in (0, 8)


@pytest.mark.parametrize(
    ("size", "asked", "message"),
    [
        ((2, 2), {"locks": 10}, "locks for a maze of 2x2 cells: 10 asked for, room for 1"),
        ((5, 5), {"scatter": [10, 4]}, "14 asked for, room for 13 at more than 8 steps"),
        ((5, 5), {"scatter": [1], "clearance": 99}, "room for 0 at more than 99 steps"),
        ((1, 1), {"locks": 0}, "1x1 cells is too small"),
        ((-2, -3), {}, "-2x-3 cells is too small"),
        ((5, 5), {"loops": 1.5}, "from 0 to 1, not 1.5"),
        ((5, 5), {"locks": -1}, "locks must be 0 or more, not -1"),
        ((5, 5), {"scatter": [-2]}, "0 or more, not -2"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_with_its_numbers(size, asked, message):
    with pytest.raises(ValueError, match=message):
        make(*size, **asked)
