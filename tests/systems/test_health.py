import pytest

from ecs_games import World
from ecs_games.components import Cause, Dead, Died, Health, Hit, Hitbox, Hurt, Invulnerable, Removed, Seat
from ecs_games.systems import bury_the_dead, take_hits, wear_off_invulnerability
from ecs_games.systems.health import Damage, Heal, Kill


def test_a_hit_takes_points_and_tells_who_dealt_it():
    world = World([take_hits])
    body = world.spawn(Health(100))
    world.emit(Hit(body, 25, other=9))
    world.tick()
    assert world.get(body, Health).points == 75
    assert world.events()[1:] == [Hurt(body, 25, 9)]


def test_the_first_fatal_hit_kills_and_takes_no_more_than_there_is():
    world = World([take_hits])
    body = world.spawn(Health(10))
    world.emit(Hit(body, 25, other=8))
    world.emit(Hit(body, 25, other=9))
    world.tick()
    assert world.has(body, Dead)
    assert world.events()[2:] == [Hurt(body, 10, 8), Died(body, 8)]


@pytest.mark.parametrize(("parts", "damage"), [([Health(), Invulnerable()], 25), ([Health()], 0), ([], 25)])
def test_a_hit_that_takes_nothing_does_not_hurt(parts, damage):
    world = World([take_hits])
    world.emit(Hit(world.spawn(*parts), damage))
    world.tick()
    assert world.events(Hurt) == []


def test_grace_shields_for_exactly_its_time_after_a_hit():
    world = World([take_hits, wear_off_invulnerability])
    body = world.spawn(Health(3, grace=0.5))
    points = []
    for _ in range(32):
        world.emit(Hit(body, 1))
        world.tick()
        points.append(world.get(body, Health).points)
    assert points == [2] * 31 + [1]


def test_the_dead_are_removed_but_a_seat_only_loses_its_body():
    world = World([bury_the_dead])
    foe, seat = world.spawn(Dead(), Hitbox()), world.spawn(Dead(), Hitbox(), Seat(1))
    world.tick()
    assert world.has(foe, Removed)
    assert [world.has(seat, kind) for kind in (Seat, Removed, Hitbox)] == [True, False, False]


def test_the_damage_effect_can_kill_its_target():
    world = World()
    trap, body = world.spawn(Health(5)), world.spawn(Health(5))
    Damage(5, "other").apply(world, Cause(trap, body))
    assert world.events(Died) == [Died(body)]


@pytest.mark.parametrize(("amount", "parts", "points"), [(2, [], 3), (9, [], 5), (2, [Dead()], 1)])
def test_the_heal_effect_heals_the_living_up_to_their_most(amount, parts, points):
    world = World()
    body = world.spawn(Health(5, points=1), *parts)
    Heal(amount).apply(world, Cause(body))
    assert world.get(body, Health).points == points


def test_kill_takes_all_health_whatever_protects_it():
    world = World()
    body = world.spawn(Health(max=5), Invulnerable(99))
    Kill().apply(world, Cause(body, None))
    Kill().apply(world, Cause(body, None))
    assert world.events() == [Hurt(body, 5, None), Died(body, None)]
