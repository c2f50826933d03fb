"""Where a level is won."""

from dataclasses import dataclass

from ecs_games.components.space import Hitbox


@dataclass(frozen=True, slots=True)
class Goal:
    """The seat that touches this wins."""

    brings = (Hitbox,)


@dataclass(slots=True)
class Reached:
    """The goal `entity` has been reached by `other`."""

    entity: int
    other: int
