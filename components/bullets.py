"""Things in flight."""

from dataclasses import dataclass

from ecs_games.components.contacts import Sensor, Trail
from ecs_games.components.space import Heading, Hitbox
from ecs_games.components.values import Count, Speed
from ecs_games.ecs import Internal, ReadOnly


@dataclass(slots=True)
class Bullet:
    """Flies along its heading until it meets terrain that stops bullets, or anyone with health."""

    speed: Speed = 6.0
    """In tiles per second."""
    damage: Count = 25
    """The points that a hit takes."""
    owner: ReadOnly[int | None] = None
    """Who shot it, and is never hit by it."""
    blocked: Internal[bool] = False

    brings = (Heading, Sensor, Trail)
    wants = (Hitbox,)
    mobile = True


@dataclass(slots=True)
class Impact:
    """The bullet has ended its flight, in `other` or else in a wall."""

    entity: int
    other: int | None = None
