"""Animation in plain numbers, an entity at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Any

from ecs_games.ecs import World
from ecs_games.errors import error_at
from ecs_games.systems.rendering.view import View


@dataclass(slots=True)
class Pose:
    """What to add to an entity's look in one frame. Each frame starts from these defaults."""

    entity: int
    seconds: float
    """The animation clock, which also runs between the moves of a turn game."""
    offset: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """In tiles: to the right, up, and toward the viewer."""
    scale: float | tuple[float, float, float] = 1.0
    """A factor, or one each for width, height and depth."""
    turn: float = 0.0
    """About the upright axis, in degrees."""
    flash: float = 0.0
    """How far toward white, from 0 to 1."""


def animate_actors(
    kind: type, function: Callable[[Any, Pose], None], name: str, world: World, view: View, seconds: float
) -> None:
    stance = view.stance
    for row, component in zip(*view.actors.having(world, kind), strict=True):
        pose = Pose(int(view.actors.ids[row]), view.clock)
        function(component, pose)
        _check(pose, name)
        stance.feet[row] += pose.offset
        stance.scale[row] *= pose.scale
        stance.yaw[row] += math.radians(pose.turn)
        stance.flash[row] = max(stance.flash[row], min(1.0, pose.flash))


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and math.isfinite(value)


def _is_triple(value: Any) -> bool:
    return isinstance(value, tuple | list) and len(value) == 3 and all(map(_is_number, value))


def _check(pose: Pose, name: str) -> None:
    for field, fits, wanted in (
        ("offset", _is_triple(pose.offset), "three numbers"),
        ("scale", _is_number(pose.scale) or _is_triple(pose.scale), "a number, or three"),
        ("turn", _is_number(pose.turn), "a number"),
        ("flash", _is_number(pose.flash), "a number"),
    ):
        if not fits:
            raise error_at(None, f'visual "{name}": pose.{field} must be {wanted}, not {getattr(pose, field)!r}')
