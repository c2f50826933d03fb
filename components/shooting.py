"""Guns."""

from dataclasses import dataclass

from ecs_games.components.space import Heading
from ecs_games.components.values import Positive, TemplateName
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Gun:
    """With `fire`, shoots from the body's centre the way that it faces."""

    bullet: TemplateName
    """The template to spawn."""
    rate: Positive = 2.0
    """The most shots a second."""
    while_invulnerable: bool = False
    """Whether it fires while nothing can hurt its owner."""
    cooldown: Internal[int] = 0

    brings = (Heading,)


@dataclass(slots=True)
class Fired:
    """The entity has shot the bullet `other`."""

    entity: int
    other: int
