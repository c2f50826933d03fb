"""Rebounding."""

from dataclasses import dataclass

from ecs_games.components.space import Velocity
from ecs_games.components.values import Share


@dataclass(frozen=True, slots=True)
class Bounce:
    """Turns a body's velocity back from what it bumps, once an axis in a tick, and before rules run."""

    keep: Share = 1.0
    """The share of that speed that is left afterwards."""

    brings = (Velocity,)
    coasts = True
