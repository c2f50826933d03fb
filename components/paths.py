"""Going round a fixed course."""

from dataclasses import dataclass

from ecs_games.components.values import Amount, Number, Speed
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Path:
    """Goes to each point in turn, back to its start, and round again. Walls stop it only if it has a `Velocity`."""

    points: tuple[tuple[Number, Number], ...] = ()
    """Each is so many tiles right and down from its start."""
    speed: Speed = 2.0
    """In tiles per second."""
    pause: Amount = 0.0
    """The seconds that it waits on reaching each point, and its start."""
    start: Internal[tuple[float, float] | None] = None
    next: Internal[int] = 0
    waiting: Internal[int] = 0
    """In ticks."""

    mobile = True
