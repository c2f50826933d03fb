"""Steering from within."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.components.space import Heading
from ecs_games.components.values import Amount

STEEPEST = 85.0


@dataclass(slots=True)
class Look:
    """Turns with `turn`, `look`, `turn_left` and `turn_right`. `forward`, `back`, `left` and `right` follow it."""

    turn_speed: Amount = 150.0
    """Of the keys and sticks, in degrees per second. `turn` and `look` carry their own degrees."""
    pitch: Annotated[float, Ge(-STEEPEST), Le(STEEPEST)] = 0.0
    """In degrees above the horizon."""

    brings = (Heading,)
