"""Getting about on foot."""

import math
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.components.space import Heading, Velocity
from ecs_games.components.values import Amount, Positive, Share, Speed
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Walk:
    """Moves a body with `left`, `right`, `up` and `down`. Under side-view gravity, only sideways."""

    speed: Speed = 4.0
    """In tiles per second. A diagonal is no faster."""
    air_control: Share = 0.0
    """The share of that speed that it has in the air; or, if it has an `acceleration`, the share of that."""
    run: Annotated[float, Ge(0), Le(100)] = 1.0
    """How many times faster it goes with `run`."""
    corner: Share = 0.45
    """How far a player is eased aside, in tiles, to get past a corner that the body only clips."""
    dx: Internal[float] = 0.0
    """Where it wants to go, as a share of its speed."""
    dy: Internal[float] = 0.0
    acceleration: Amount | None = None
    """The most that its speed changes by, in tiles per second squared, so that a knock lasts. By default, at once."""

    brings = (Velocity, Heading)

    @property
    def coasts(self) -> bool:
        """A body with any component that says so keeps its speed as it goes over a ledge."""
        return self.acceleration is not None

    def share_to_stop_within(self, distance: float) -> float:
        """The most of its speed from which it can still slow down in time, with some to spare."""
        if self.acceleration is None or not self.speed:
            return 1.0
        return min(1.0, math.sqrt(self.acceleration * distance) / self.speed)


@dataclass(slots=True)
class Footsteps:
    """Emits `stepped` on the ground and `climbed` on a ladder or a rope, once a stride."""

    stride: Positive = 1.0
    """In tiles."""
    travelled: Internal[float] = 0.0

    wants = (Velocity,)


@dataclass(slots=True)
class Stepped:
    """The entity has walked one more stride, or its `Step` has reached the next tile."""

    entity: int


@dataclass(slots=True)
class Climbed:
    """The entity has climbed one more stride."""

    entity: int
