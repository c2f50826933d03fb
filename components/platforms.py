"""Solid boxes that move, and carry."""

from dataclasses import dataclass

from ecs_games.components.space import Hitbox
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Platform:
    """Seen from the side, its hitbox is solid and carries what stands on it, however it is moved.

    From above it is a raft, which carries the bodies whose centres are on it; with `Solid` too, a wall of its size.
    """

    one_way: bool = False
    """Whether it stops only what comes down on it."""
    box: Internal[tuple[float, float, float, float] | None] = None
    """The centre and the half sizes that bodies meet. They catch up with the entity's by shoving and carrying."""

    brings = (Hitbox,)
    mobile = True


@dataclass(slots=True)
class Crushed:
    """The platform `other` has begun to squeeze the body against a wall; or, with no `other`, it has no room at all."""

    entity: int
    other: int | None = None


@dataclass(slots=True)
class Squeezes:
    """Bodies, each with the platform that squeezes it or 0."""

    going_on: frozenset[tuple[int, int]] = frozenset()
    found: frozenset[tuple[int, int]] = frozenset()
    """Since they were last reported."""
