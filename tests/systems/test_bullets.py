import pytest

from ecs_games import World
from ecs_games.components import Bullet, Heading, Health, Hit, Hitbox, Impact, Invulnerable, Position, Removed
from ecs_games.systems import find_contacts, fly_bullets, land_bullets
from tests.helpers import place, terrain


def shoot(rows, x, y=0.5, degrees=0, speed=6000):
    world = World([fly_bullets, find_contacts, land_bullets], resources=[terrain(rows)])
    return world, world.spawn(Bullet(speed), Position(x, y), Heading(degrees), Hitbox((0.25, 0.25, 0.25)))


def target(world, x, *parts):
    return world.spawn(Health(), Position(x, 0.5), Hitbox(), *parts)


@pytest.mark.parametrize(("degrees", "end"), [(0, (2.5, 1.5)), (90, (1.5, 2.5)), (180, (0.5, 1.5)), (270, (1.5, 0.5))])
def test_a_bullet_flies_along_its_heading(degrees, end):
    world, shot = shoot("... ... ...", 1.5, 1.5, degrees, speed=6)
    world.tick(10)
    assert place(world, shot) == end
    assert world.events() == []


def test_a_wall_ends_the_flight_and_shields_whoever_is_behind_it():
    world, shot = shoot("..#.", 0.5)
    target(world, 3.5)
    world.tick()
    assert place(world, shot) == (1.875, 0.5)
    assert world.events() == [Impact(shot)]
    assert world.has(shot, Removed)


def test_a_bullet_fired_inside_a_tile_that_stops_it_goes_nowhere():
    world, shot = shoot("X...", 0.5)
    world.tick()
    assert (place(world, shot), world.events()) == ((0.5, 0.5), [Impact(shot)])


@pytest.mark.parametrize(("x", "degrees", "first"), [(0.5, 0, 2.5), (8.5, 180, 6.5)])
def test_the_fastest_bullet_hits_only_the_first_body_on_its_way(x, degrees, first):
    world, shot = shoot(".........", x, degrees=degrees)
    bodies = {at: target(world, at) for at in (4.5, 2.5, 6.5)}
    world.tick()
    assert world.events(Impact) == [Impact(shot, bodies[first])]
    assert world.events(Hit) == [Hit(bodies[first], 25)]


def test_a_bullet_passes_its_owner_the_invulnerable_and_things_without_health():
    world, shot = shoot(".........", 0.5)
    owner = world.get(shot, Bullet).owner = target(world, 0.5)
    target(world, 2.5, Invulnerable())
    world.spawn(Position(4.5, 0.5), Hitbox())
    victim = target(world, 6.5)
    world.tick()
    assert world.events(Hit) == [Hit(victim, 25, owner)]


def test_a_spent_bullet_does_not_hit_again():
    world, _ = shoot("...", 1.5, speed=6)
    target(world, 1.5)
    world.tick(2)
    assert world.events(Hit) == []
