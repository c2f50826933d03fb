"""Hurts on touch."""

from ecs_games.components.contact_damage import ContactDamage
from ecs_games.components.contacts import Contacts
from ecs_games.components.health import Health, Hit
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.level import works_by_touch
from ecs_games.systems.shared.selectors import matches


def hurt_on_touch(world: World) -> None:
    for source, victim in world.resource(Contacts).both_ways():
        harm = world.find(source, ContactDamage)
        if harm and world.has(victim, Health) and not world.vetoes(victim, Hit):
            aimed = any(matches(world, victim, selector) for selector in harm.targets)
            if aimed or not (harm.targets or world.has(victim, ContactDamage)):
                world.emit(Hit(victim, harm.damage, source))


def register(registry: Registry) -> None:
    registry.mechanic("contact_damage", solver=(WALKING, SEARCH))
    registry.component(ContactDamage)
    registry.system(hurt_on_touch, phase="contact", needs=[ContactDamage])
    registry.check(works_by_touch(ContactDamage))
