"""Coming back from the dead."""

from dataclasses import dataclass
from typing import Literal

from ecs_games.components.contacts import Sensor
from ecs_games.components.health import Health
from ecs_games.components.space import Hitbox
from ecs_games.components.values import Amount
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Respawn:
    """Brings the entity back at once when it dies, with full health."""

    at: Literal["random", "start", "checkpoint", "never"] = "random"
    """`random` is any plain floor with room above it. With no such place or checkpoint, it is the start."""
    protection: Amount = 3.0
    """Seconds of invulnerability afterwards."""
    home: Internal[tuple[float, float] | None] = None
    checkpoint: Internal[int | None] = None

    wants = (Health,)
    mobile = True


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """Whoever touches this and respawns `at: checkpoint` comes back here."""

    brings = (Hitbox, Sensor)


@dataclass(slots=True)
class Respawned:
    """The entity has come back to life."""

    entity: int


@dataclass(slots=True)
class CheckpointReached:
    """The entity is now the checkpoint of `other`."""

    entity: int
    other: int
