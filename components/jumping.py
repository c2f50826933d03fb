"""Leaving the ground."""

from dataclasses import dataclass, field

from ecs_games.components.gravity import Gravity
from ecs_games.components.values import Amount
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Jump:
    """Leaps from the ground with `jump`."""

    height: Amount = 1.0
    """In tiles."""

    wants = (Gravity,)


@dataclass(slots=True)
class Jumped:
    """The entity has jumped: off the ground, or to another tile of a board."""

    entity: int
    off_the_ground: Internal[bool] = field(default=False, compare=False)
