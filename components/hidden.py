"""Things that are not there yet."""

from dataclasses import dataclass

from ecs_games.components.rules import Condition


@dataclass(frozen=True, slots=True)
class Hidden:
    """The entity is not drawn, touches nothing and blocks nothing."""

    until: Condition | None = None
    """It appears once this holds. Without it, only a rule reveals it."""


@dataclass(slots=True)
class Revealed:
    """The entity has appeared."""

    entity: int
