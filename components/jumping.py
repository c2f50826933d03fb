"""Leaving the ground."""

from dataclasses import dataclass, field

from ecs_games.components.gravity import Gravity
from ecs_games.components.values import Amount, Share
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Jump:
    """Leaps from the ground or a rope with `jump`."""

    height: Amount = 1.0
    """In tiles."""
    cut: Share = 1.0
    """The share of its upward speed that it keeps when `jump` is let go."""
    buffer: Amount = 0.0
    """The seconds for which a press before landing still counts. With any, holding `jump` does not jump again."""
    coyote: Amount = 0.0
    """The seconds for which it can still jump after walking off a ledge."""
    drops: bool = False
    """Whether, with `down` held, it drops through a one-way floor in place of jumping."""
    held: Internal[bool] = False
    early: Internal[int] = 0
    """For how many ticks, this one included, the last press counts."""
    late: Internal[int] = 0
    """Likewise, the last footing."""
    rise: Internal[float] = 0.0
    """While it rises by its own jump, the speed at which it last did."""

    wants = (Gravity,)


@dataclass(slots=True)
class Jumped:
    """The entity has jumped: off the ground, or to another tile of a board."""

    entity: int
    off_the_ground: Internal[bool] = field(default=False, compare=False)
