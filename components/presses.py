"""Input as events."""

from dataclasses import dataclass

from ecs_games.components.expressions import MapPlace
from ecs_games.components.values import ActionName


@dataclass(slots=True)
class Pressed:
    """The seat `entity` has begun to hold the action `name`. `dx` and `dy` are the way of `left`, `up` and the like."""

    entity: int
    name: ActionName
    dx: int = 0
    dy: int = 0

    chosen_by = "name"


@dataclass(slots=True)
class Released:
    """The seat `entity` has stopped holding the action `name`."""

    entity: int
    name: ActionName

    chosen_by = "name"


@dataclass(slots=True)
class Tapped:
    """The seat `entity` has tapped the tile `place`."""

    entity: int
    place: MapPlace


@dataclass(slots=True)
class Holding:
    """Each seat's number with each action that it held in the last tick."""

    actions: tuple[tuple[int, str], ...] = ()
