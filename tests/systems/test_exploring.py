from ecs_games import World
from ecs_games.components import Explorer, Position, Solid
from ecs_games.systems import explore_surroundings
from tests.helpers import terrain


def exploring(rows, x, y, sight=8):
    world = World([explore_surroundings], resources=[terrain(rows, side_view=False)])
    world.spawn(Explorer(sight), Position(x + 0.5, y + 0.5))
    return world


def seen(world, width):
    world.tick()
    return " ".join("".join(".x"[bits >> x & 1] for x in range(width)) for bits in world.get(2, Explorer).seen)


def test_it_sees_along_corridors_and_their_walls_but_not_round_corners():
    assert seen(exploring("...#. ##.#. ##...", 0, 0), 5) == "xxxx. xxxx. ....."


def test_sight_has_a_limit_and_what_was_seen_is_remembered():
    world = exploring("..........", 0, 0, sight=1)
    assert seen(world, 10) == "xxx......."
    world.get(2, Position).x = 9.5
    assert seen(world, 10) == "xxx....xxx"


def test_an_opened_door_shows_what_is_behind_it_even_if_another_shuts_at_once():
    world = exploring("......", 1, 0)
    door = world.spawn(Solid(), Position(2.5, 0.5))
    assert seen(world, 6) == "xxx..."
    world.remove(door, Solid)
    world.spawn(Solid(), Position(0.5, 0.5))
    assert seen(world, 6) == "xxxxxx"
