"""In real time, what is put somewhere else at once glides there if that is near, and else just appears."""

import math
from dataclasses import dataclass, field

import numpy as np

from ecs_games.components.space import Velocity
from ecs_games.ecs import DT, World
from ecs_games.systems.rendering.actors import WALK, Column
from ecs_games.systems.rendering.animation import STRIDES_PER_TILE
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View

GLIDE_SECONDS = 0.1
_SHORTEST, _LONGEST = 0.75, 2.5
"""In tiles along the axes. Less is ordinary movement, whatever drives it, which may snap to its own tile's middle."""
_LAG = Column(3)
"""From where it is to where its glide began."""
_LEFT = Column(1)
"""The share of its glide that is still to come."""
_PACE = Column(1)
"""How far it went in the tick before. A body that a wall has just stopped has no velocity to show for its step."""


@dataclass
class Jumps:
    entities: set[int] = field(default_factory=set)
    """Those that jumped in the last tick."""


def start_glides(world: World, view: View) -> None:
    if view.turn_based:
        return
    actors, steps = view.actors, view.actors.moved()
    lag, left, pace = actors.column(_LAG), actors.column(_LEFT)[:, 0], actors.column(_PACE)[:, 0]
    sudden = np.flatnonzero(steps > _SHORTEST + 2 * pace)
    rows = [row for row in sudden if steps[row] > 2 * _speed(world, int(actors.ids[row])) * DT]
    view.state(Jumps).entities = set(actors.ids[rows].tolist())
    pace[:] = steps
    if rows:
        near = steps[rows] <= _LONGEST
        lag[rows] = lag[rows] * left[rows, None] + actors.before[rows] - actors.now[rows]
        left[rows], pace[rows] = near, steps[rows] * near
        actors.before[rows], actors.carried[rows] = actors.now[rows], 0
    left[[actors.row_of[event.entity] for event in view.teleports if event.entity in actors.row_of]] = 0
    if left.any():
        actors.posture[left > 0] = np.maximum(actors.posture[left > 0], WALK)


def ease_glides(world: World, view: View, seconds: float) -> None:
    lag, left = view.actors.column(_LAG), view.actors.column(_LEFT)
    if left.any():
        covered = np.minimum(left, seconds / GLIDE_SECONDS)
        left -= covered
        view.stance.feet += lag * left
        view.actors.stride += np.abs(lag * covered).sum(axis=1) * STRIDES_PER_TILE


def finish_glides(view: View) -> None:
    view.actors.column(_LEFT)[:] = 0


def is_gliding(view: View, entity: int) -> bool:
    row = view.actors.row_of.get(entity)
    return row is not None and bool(view.actors.column(_LEFT)[row, 0])


def lag_of(view: View, row: int) -> Array:
    """From where an actor is to where its glide has got to."""
    lag: Array = view.actors.column(_LAG)[row] * view.actors.column(_LEFT)[row]
    return lag


def _speed(world: World, entity: int) -> float:
    velocity = world.find(entity, Velocity)
    return math.hypot(velocity.x, velocity.y, velocity.z) if velocity else 0.0
