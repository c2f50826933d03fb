"""Things that hurt to touch."""

from dataclasses import dataclass

from ecs_games.components.contacts import Sensor
from ecs_games.components.space import Hitbox
from ecs_games.components.values import Count, Selector


@dataclass(frozen=True, slots=True)
class ContactDamage:
    """Hurts in every tick of a touch, so give its victims some `Health.grace`."""

    damage: Count = 1
    """In points."""
    targets: tuple[Selector, ...] = ()
    """Whom it hurts. By default, anyone with health who does no such damage."""

    brings = (Hitbox, Sensor)
