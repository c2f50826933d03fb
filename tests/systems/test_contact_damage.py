import pytest

from ecs_games import World
from ecs_games.components import ContactDamage, Contacts, Health, Hit, Invulnerable, Template
from ecs_games.systems import hurt_on_touch


def hits(harm, *victim, ticks=1):
    world = World([hurt_on_touch])
    world.resource(Contacts).pairs = ((world.spawn(harm), world.spawn(*victim)),)
    world.tick(ticks)
    return world.events(Hit)


@pytest.mark.parametrize("ticks", [1, 2])
def test_a_touch_hurts_in_every_tick(ticks):
    assert hits(ContactDamage(5), Health(), ticks=ticks) == [Hit(3, 5, 2)]


@pytest.mark.parametrize("victim", [(), (Health(), Invulnerable()), (Health(), ContactDamage())])
def test_things_the_protected_and_its_own_kind_are_spared(victim):
    assert hits(ContactDamage(), *victim) == []


def test_targets_name_the_only_ones_hurt():
    harm = ContactDamage(targets=("wasp",))
    assert hits(harm, Health(), Template("wasp"), ContactDamage()) == [Hit(3, 1, 2)]
    assert hits(harm, Health(), Template("hero")) == []
