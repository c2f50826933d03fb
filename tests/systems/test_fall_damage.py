import pytest

from ecs_games import World
from ecs_games.components import FallDamage, Health, Hit, Landed
from ecs_games.systems import hurt_on_landing


@pytest.mark.parametrize(
    ("parts", "height", "damage"),
    [
        ([FallDamage(1)], 1, []),
        ([FallDamage(1)], 1.001, [80]),
        ([FallDamage(3, damage=10)], 3, []),
        ([FallDamage(3, damage=10)], 9, [10]),
        ([], 9, []),
    ],
)
def test_only_a_fall_of_more_than_the_safe_height_hurts(parts, height, damage):
    world = World([hurt_on_landing])
    body = world.spawn(Health(points=80), *parts)
    world.emit(Landed(body, height))
    world.tick()
    assert world.events(Hit) == [Hit(body, points) for points in damage]
