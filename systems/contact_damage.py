"""Hurts on touch."""

from ecs_games.components.contact_damage import ContactDamage
from ecs_games.components.contacts import Contacts
from ecs_games.components.health import Health, Hit
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.level import works_by_touch
from ecs_games.systems.shared.meetings import in_order_of_contacts, touches_of
from ecs_games.systems.shared.selectors import matches


def hurt_on_touch(world: World) -> None:
    if not world.resource(Contacts).pairs:
        return
    touches = [(source, victim) for victim, source in touches_of(world, _at_risk(world))]
    for source, victim in sorted(touches, key=in_order_of_contacts):
        harm = world.find(source, ContactDamage)
        if harm and world.has(victim, Health) and not world.vetoes(victim, Hit):
            aimed = any(matches(world, victim, selector) for selector in harm.targets)
            if aimed or not (harm.targets or world.has(victim, ContactDamage)):
                world.emit(Hit(victim, harm.damage, source))


def _at_risk(world: World) -> set[int]:
    """All that anything might hurt, so that the touches among the harmful need not be gone through."""
    found = {entity for entity, _ in world.query(Health, without=ContactDamage)}
    if armed := world.query(Health, ContactDamage):
        for selector in {selector for _, harm in world.query(ContactDamage) for selector in harm.targets}:
            found.update(row[0] for row in armed if matches(world, row[0], selector))
    return found


def register(registry: Registry) -> None:
    registry.mechanic("contact_damage", solver=(WALKING, SEARCH))
    registry.component(ContactDamage)
    registry.system(hurt_on_touch, phase="contact", needs=[ContactDamage])
    registry.check(works_by_touch(ContactDamage))
