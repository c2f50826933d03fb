"""Piles of bodies on one spot have the contacts that their members would have apart."""

import itertools
import random

import pytest

from ecs_games import World
from ecs_games.components import ContactDamage, Contacts, Health, Hit, Hitbox, Position, Sensor, Touched, TouchEnded
from ecs_games.systems import contact_damage, find_contacts, hurt_on_touch
from ecs_games.systems.shared.meetings import meetings_of, touches_by


def pairs_of(world, kind):
    return [(event.entity, event.other) for event in world.events(kind)]


@pytest.mark.parametrize("seed", range(5))
def test_bodies_that_join_and_leave_piles_touch_as_a_test_of_every_pair_says(seed):
    dice, world, before = random.Random(seed), World([find_contacts]), set()
    for _ in range(16):
        world.spawn(Position(), Hitbox((1, dice.choice([1, 9]), 1)), *[Sensor()] * (dice.random() < 0.6))
    bodies = world.query(Position, Hitbox)
    for _ in range(20):
        for _, at, _ in dice.sample(bodies, 4):
            at.x, at.y, at.z = dice.choice([0, 0.5, 1]), dice.choice([0, 4]), dice.choice([0, 0, 1])
        world.tick()
        now = {
            (a, b)
            for (a, first, one), (b, second, other) in itertools.combinations(bodies, 2)
            if world.has(a, Sensor) or world.has(b, Sensor)
            if abs(first.x - second.x) < 1 and abs(first.y - second.y) < one.ry + other.ry and first.z == second.z
        }
        contacts = world.resource(Contacts)
        assert contacts.pairs == tuple(sorted(now))
        assert (pairs_of(world, Touched), pairs_of(world, TouchEnded)) == (sorted(now - before), sorted(before - now))
        assert touches_by(world, Sensor) == [pair for pair in contacts.both_ways() if world.has(pair[0], Sensor)]
        before = now


def test_a_touch_begins_again_after_a_restore_to_before_it():
    world = World([find_contacts])
    a, b = (world.spawn(Position(), Hitbox(), Sensor()) for _ in range(2))
    saved = world.snapshot()
    world.tick()
    world.restore(saved)
    world.tick()
    assert world.events() == [Touched(a, b)]


def test_the_touches_within_a_harmful_pile_are_not_gone_through(monkeypatch):
    world, asked = World([find_contacts, hurt_on_touch]), []
    pile = [world.spawn(Position(), ContactDamage(targets=("hero",)), Health()) for _ in range(30)]
    monkeypatch.setattr(contact_damage, "matches", lambda world, entity, selector: asked.append(entity))
    world.tick()
    assert (asked, world.events(Hit)) == (pile, [])
    assert len(meetings_of(world).current) == 1
