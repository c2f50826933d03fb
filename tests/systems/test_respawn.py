import pytest

from ecs_games import World
from ecs_games.components import (
    Checkpoint,
    CheckpointReached,
    Contacts,
    Dead,
    Footing,
    Health,
    Invulnerable,
    Position,
    Respawn,
    Respawned,
    Velocity,
)
from ecs_games.systems import reach_checkpoints, remember_homes, respawn_the_dead
from tests.helpers import place, terrain


def mortal(rows, rule):
    world = World([remember_homes, reach_checkpoints, respawn_the_dead], resources=[terrain(rows)])
    body = world.spawn(rule, Position(0.5, 0.5), Health(), Velocity(), Footing())
    world.tick()
    return world, body


def kill(world, body):
    for part in (Position(9, 9), Health(points=1), Velocity(3, 9), Footing("air", fallen=5), Dead()):
        world.add(body, part)
    world.tick()
    return place(world, body)


def test_the_dead_come_back_whole_at_rest_and_protected():
    world, body = mortal(". #", Respawn(protection=2))
    kill(world, body)
    assert not world.has(body, Dead)
    for part in (Health(), Velocity(), Footing("ground"), Invulnerable(120)):
        assert world.get(body, type(part)) == part
    assert world.events() == [Respawned(body)]


def test_random_is_any_plain_floor_with_air_above():
    world, body = mortal("..H... U##_X#", Respawn())
    assert {kill(world, body) for _ in range(30)} == {(1.5, 0.5), (5.5, 0.5)}


@pytest.mark.parametrize(("rows", "at"), [(".. X#", "start"), (".. X#", "checkpoint"), (".. XX", "random")])
def test_the_start_is_a_choice_and_the_last_resort(rows, at):
    world, body = mortal(rows, Respawn(at))
    assert kill(world, body) == (0.5, 0.5)


def test_never_leaves_the_dead_dead():
    world, body = mortal(". #", Respawn("never"))
    kill(world, body)
    assert world.has(body, Dead)


def test_no_protection_gives_no_invulnerability():
    world, body = mortal(". #", Respawn(protection=0))
    kill(world, body)
    assert not world.has(body, Invulnerable)


def test_a_checkpoint_is_reached_once_and_the_last_one_counts():
    world, body = mortal("... ###", Respawn("checkpoint"))
    for x in (2.5, 1.5):
        flag = world.spawn(Checkpoint(), Position(x, 0.5))
        world.resource(Contacts).pairs = ((body, flag),)
        world.tick()
        assert world.events() == [CheckpointReached(flag, body)]
        world.tick()
        assert world.events() == []
    assert kill(world, body) == (1.5, 0.5)
