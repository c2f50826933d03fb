"""Falling, and what holds a body up."""

from dataclasses import dataclass
from typing import Literal

from ecs_games.components.space import Velocity
from ecs_games.components.values import Amount
from ecs_games.ecs import Internal, ReadOnly


@dataclass(slots=True)
class Footing:
    """What holds a body up."""

    state: ReadOnly[Literal["ground", "ladder", "air", "rope"]] = "air"
    """Gravity pulls only in the `air`."""
    fallen: Internal[float] = 0.0
    """How far it is below where anything last held it."""


@dataclass(slots=True)
class Gravity:
    """Pulls a body that nothing holds up: along +y in a side view, and otherwise along -z."""

    acceleration: Amount = 25.0
    """In tiles per second squared."""

    brings = (Velocity, Footing)


@dataclass(slots=True)
class Landed:
    """The entity has come down on the ground, `height` tiles below where it left it."""

    entity: int
    height: float
