"""A patrol with a target of its own."""

import copy

import pytest

from tests.systems.movers import course, start

MAZE = "o...... .##.##. ...@... .##.##. ......."


def tiles(target, more=""):
    play = start(
        MAZE, "Hitbox: {}, Heading: {}", f"Patrol: {{target: '{target}', {more}}}, Step: {{rate: 10}}", view="top"
    )
    return [(int(x), int(y)) for x, y in course(copy.deepcopy(play), "wait*70", "thing")[5::6]]


@pytest.mark.parametrize(
    ("target", "tile", "steps"), [("hero", (3, 2), 5), ("ahead(hero, 3)", (6, 2), 8), ("tile(-9, 99)", (0, 4), 4)]
)
def test_it_takes_a_shortest_way_there_or_to_the_nearest_tile(target, tile, steps):
    assert tiles(target).index(tile) + 1 == steps


def test_it_never_turns_back_for_it():
    way = tiles("tile(1, 0)")
    assert all(before != after for before, after in zip(way, way[2:], strict=False))


def test_fleeing_comes_first():
    assert (3, 2) not in tiles("hero", "flee: hero")


def test_from_the_side_it_walks_to_the_targets_column():
    play = start("@.....o ####### ", thing="Patrol: {target: 'tile(3, 0)'}, Gravity: {}, Hitbox: {}")
    assert all(abs(x - 3.5) < 0.4 for x, _ in course(play, "wait*120", "thing")[60:])


def test_a_map_one_tile_high_that_wraps_is_a_corridor():
    play = start("#@...o.#", "Hitbox: {}", "Patrol: {target: hero}, Step: {}, Wrap: {}", view="top")
    assert min(course(play, "wait*40", "thing")) == (1.5, 0.5)
