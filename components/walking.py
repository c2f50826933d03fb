"""Getting about on foot."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.components.space import Heading, Velocity
from ecs_games.components.values import Positive, Share, Speed
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Walk:
    """Moves a body with `left`, `right`, `up` and `down`, with no inertia. Under side-view gravity, only sideways."""

    speed: Speed = 4.0
    """In tiles per second. A diagonal is no faster."""
    air_control: Share = 0.0
    """The share of that speed that it has while falling."""
    run: Annotated[float, Ge(0), Le(100)] = 1.0
    """How many times faster it goes with `run`."""
    corner: Share = 0.45
    """How far a player is eased aside, in tiles, to get past a corner that the body only clips."""
    dx: Internal[float] = 0.0
    """Where it wants to go, as a share of its speed."""
    dy: Internal[float] = 0.0

    brings = (Velocity, Heading)


@dataclass(slots=True)
class Footsteps:
    """Emits `stepped` on the ground and `climbed` on a ladder, once a stride."""

    stride: Positive = 1.0
    """In tiles."""
    travelled: Internal[float] = 0.0

    wants = (Velocity,)


@dataclass(slots=True)
class Stepped:
    """The entity has walked one more stride."""

    entity: int


@dataclass(slots=True)
class Climbed:
    """The entity has climbed one more stride."""

    entity: int
