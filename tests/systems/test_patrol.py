import itertools

import pytest

from ecs_games import World
from ecs_games.components import Door, Footing, Hitbox, Patrol, Position, Solid, Template, Walk
from ecs_games.systems import move_bodies, patrol_corridors, patrol_platforms, walk
from ecs_games.systems.shared.terrain import cell_of
from tests.helpers import place, terrain

GUARD = 2
CROSS = "##.## ##.## ..... ##.## ##.##"


def patrolled(rows, cell, side_view=False, speed=6, seed=0, hero=None, **minds):
    systems = [patrol_platforms, patrol_corridors, walk, move_bodies]
    world = World(systems, resources=[terrain(rows, side_view)], seed=seed)
    world.spawn(Patrol(**minds), Walk(speed), Hitbox(), Footing("ground"), Position(cell[0] + 0.5, cell[1] + 0.5))
    if hero:
        world.spawn(Template("hero"), Hitbox(), Position(hero[0] + 0.5, hero[1] + 0.5))
    return world


def route(world, ticks):
    cells = []
    for _ in range(ticks):
        world.tick()
        cells.append(cell_of(world.get(GUARD, Position)))
    return [cell for cell, _ in itertools.groupby(cells)]


@pytest.mark.parametrize("speed", [4, 7.3, 25])
def test_on_a_platform_it_goes_to_and_fro_between_a_wall_and_a_ledge(speed):
    world = patrolled("#..... ####..", (2, 0), side_view=True, speed=speed)
    assert route(world, 150)[:6] == [(x, 0) for x in (2, 3, 2, 1, 2, 3)]


@pytest.mark.parametrize("side_view", [True, False])
def test_a_door_turns_it_back_until_it_opens(side_view):
    world = patrolled("..... #####", (0, 0), side_view)
    door = world.spawn(Door("red"), Position(3.5, 0.5))
    assert max(route(world, 120)) == (2, 0)
    world.remove(door, Solid)
    assert max(route(world, 120)) == (4, 0)


@pytest.mark.parametrize("side_view", [True, False])
def test_walled_in_it_stands_still(side_view):
    world = patrolled("#.# ###", (1, 0), side_view)
    world.tick(20)
    assert place(world, GUARD) == (1.5, 0.5)


@pytest.mark.parametrize("speed", [3.7, 20])
def test_in_corridors_it_takes_every_branch_and_turns_back_only_in_dead_ends(speed):
    cells = route(patrolled(CROSS, (2, 2), speed=speed), round(9000 / speed))
    turned = {here for last, here, then in zip(cells, cells[1:], cells[2:], strict=False) if last == then}
    assert turned == {(2, 0), (0, 2), (4, 2), (2, 4)}


def test_the_seed_decides_its_choices():
    first, again, other = (route(patrolled(CROSS, (2, 2), seed=seed), 300) for seed in (1, 1, 2))
    assert first == again != other


def test_a_door_that_shuts_ahead_turns_it_back():
    world = patrolled("....", (0, 0))
    world.tick(10)
    world.spawn(Door(), Position(2.5, 0.5))
    assert route(world, 40)[:3] == [(1, 0), (0, 0), (1, 0)]


@pytest.mark.parametrize("seed", range(4))
def test_in_corridors_it_chases_round_corners_and_flees(seed):
    assert route(patrolled(CROSS, (0, 2), seed=seed, hero=(2, 4), chase=("hero",)), 40)[-1] == (2, 4)
    assert route(patrolled(".......", (3, 0), seed=seed, hero=(4, 0), flee=("hero",)), 30)[-1] == (0, 0)


@pytest.mark.parametrize(
    ("minds", "hero", "end"),
    [
        ({"chase": ("hero",)}, 0, 1),
        ({"chase": ("hero",), "sight": 2}, 0, 5),
        ({"flee": ("hero",)}, 5, 1),
        ({"flee": ("hero",), "chase": ("hero",)}, 5, 1),
    ],
)
def test_on_a_platform_it_minds_those_in_sight_and_fear_comes_first(minds, hero, end):
    world = patrolled("....... #######", (3, 0), side_view=True, hero=(hero, 0), **minds)
    assert route(world, 20)[-1] == (end, 0)


def test_a_chase_stops_at_a_ledge():
    world = patrolled("..... ###.#", (0, 0), side_view=True, hero=(4, 0), chase=("hero",))
    assert route(world, 90) == [(0, 0), (1, 0), (2, 0)]
