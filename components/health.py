"""Being hurt, and dying."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge

from ecs_games.components.values import Amount, Count


@dataclass(slots=True)
class Health:
    """Hit points, or lives. At 0 the entity dies."""

    max: Annotated[Count, Ge(1)] = 100
    """The most that it can have."""
    points: Count = 0
    """What it has now. Left at 0, it starts at `max`."""
    grace: Amount = 0.0
    """Seconds of invulnerability after each hit."""

    def __post_init__(self) -> None:
        self.points = min(self.points or self.max, self.max)


@dataclass(frozen=True, slots=True)
class Dead:
    """The entity has died. It respawns or is removed in the same tick, unless it is a seat.

    A seat stays, and the game goes on until a rule ends it.
    """


@dataclass(slots=True)
class Hit:
    """Something (`other`) tries to take `damage` points from the entity."""

    entity: int
    damage: int
    other: int | None = None


@dataclass(slots=True)
class Hurt:
    """The entity has lost `damage` points, to `other` if anyone."""

    entity: int
    damage: int
    other: int | None = None


@dataclass(slots=True)
class Died:
    """The entity has lost its last point, to `other` if anyone."""

    entity: int
    other: int | None = None
