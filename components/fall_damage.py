"""Falls that hurt."""

from dataclasses import dataclass

from ecs_games.components.gravity import Gravity
from ecs_games.components.health import Health
from ecs_games.components.values import Amount, Count


@dataclass(slots=True)
class FallDamage:
    """Hurts a body that lands from too high."""

    safe_height: Amount = 1.0
    """The longest harmless fall, in tiles."""
    damage: Count | None = None
    """The points that a longer one takes. By default it kills."""

    wants = (Gravity, Health)
