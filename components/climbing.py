"""Ladders and ropes, in a side view."""

from dataclasses import dataclass

from ecs_games.algorithms.grid import DOWN, LADDER, ROPE, UP
from ecs_games.components.gravity import Gravity
from ecs_games.components.terrain import Tile
from ecs_games.components.values import Share, Speed


@dataclass(frozen=True, slots=True)
class Ladder:
    """Makes terrain climbable. A solid one is also a floor, which climbers pass through."""

    up: bool = True
    """Whether a body on top of it may go on up."""
    down: bool = True
    """Whether a body on top of it may go down."""
    sideways: bool = False
    """Makes it a rope: climbers hang in its tile, go along it with `left` and `right`, and drop with `down`."""

    wants = (Tile,)

    @property
    def grid_flags(self) -> int:
        return ROPE if self.sideways else LADDER | UP * self.up | DOWN * self.down


@dataclass(slots=True)
class Climb:
    """Takes a body up and down the ladder in its column with `up` and `down`. Ladders and ropes catch its falls."""

    speed: Speed = 3.0
    """In tiles per second."""
    step_off: Share = 0.3
    """How near a floor in the ladder its feet must be for `left` or `right` to step off, in tiles."""
    anywhere: bool = False
    """Whether it can step or jump off a ladder at any height, and stand on top of one, floor or no floor."""

    wants = (Gravity,)

    @property
    def grips(self) -> int:
        return ROPE | LADDER * self.anywhere


@dataclass(slots=True)
class Caught:
    """A ladder or a rope has caught the entity's fall."""

    entity: int
