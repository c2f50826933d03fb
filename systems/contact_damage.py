"""Hurts on touch."""

from ecs_games.components.contact_damage import ContactDamage
from ecs_games.components.contacts import Contacts
from ecs_games.components.health import Health, Hit
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.ecs import World
from ecs_games.systems.entities import matches


def hurt_on_touch(world: World) -> None:
    for source, victim in world.resource(Contacts).both_ways():
        harm = world.find(source, ContactDamage)
        if harm and world.has(victim, Health) and not world.has(victim, Invulnerable):
            aimed = any(matches(world, victim, selector) for selector in harm.targets)
            if aimed or not (harm.targets or world.has(victim, ContactDamage)):
                world.emit(Hit(victim, harm.damage, source))
