import pytest

from ecs_games import World
from ecs_games.components import Bullet, Fired, Gun, Heading, Invulnerable, Position
from ecs_games.components.identity import Blueprints
from ecs_games.systems import fire_guns
from tests.helpers import holding, place


def shooter(*parts):
    world = World([fire_guns], resources=[Blueprints({"pellet": (Bullet(),)})])
    return world, world.spawn(Gun("pellet"), Position(2.5, 1.5), holding("fire"), *parts)


def test_a_shot_leaves_the_centre_the_way_that_its_owner_faces():
    world, body = shooter(Heading(180))
    world.tick()
    [(shot, bullet, heading)] = world.query(Bullet, Heading)
    assert (place(world, shot), bullet.owner, heading.degrees) == ((2.5, 1.5), body, 180)
    assert heading is not world.get(body, Heading)
    assert world.events() == [Fired(body, shot)]


@pytest.mark.parametrize(("rate", "shots"), [(2, 2), (7, 7), (1000, 60), (1e-300, 1)])
def test_a_held_gun_fires_no_more_than_its_rate(rate, shots):
    world, _ = shooter(Gun("pellet", rate))
    world.tick(60)
    assert len(world.query(Bullet)) == shots


def test_tapping_is_no_faster_than_holding():
    world, body = shooter()
    for tick in range(60):
        world.add(body, holding() if tick % 2 else holding("fire"))
        world.tick()
    assert len(world.query(Bullet)) == 2


@pytest.mark.parametrize("allowed", [False, True])
def test_the_invulnerable_fire_only_if_their_gun_allows_it(allowed):
    world, _ = shooter(Gun("pellet", while_invulnerable=allowed), Invulnerable())
    world.tick()
    assert bool(world.query(Bullet)) == allowed
