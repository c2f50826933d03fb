"""Where an actor is drawn on a map whose edges join: what sticks out at one edge is cut off, and shows at the other."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.actors import Group
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View

_CUTS = ("SEAM_X", "SEAM_Y")
"""For each of the map's axes, the shaders' option that draws nothing beyond its two edges."""


class Showing(NamedTuple):
    """Some actors of one group, to be drawn in one call. One that lies across an edge is among them more than once."""

    rows: Array
    feet: Array
    options: tuple[str, ...] = ()


def seam_uniforms(world: World, view: View) -> dict[str, tuple[float, ...]]:
    grid = world.resource(TileMap).grid
    across, down = view.space.to_scene([(1 / max(1, grid.width), 0, 0), (0, 1 / max(1, grid.height), 0)]).tolist()
    return {"u_across": tuple(across), "u_down": tuple(down)}


def showings(view: View, group: Group) -> Iterator[Showing]:
    rows, periods = np.arange(group.rows.start, group.rows.stop), view.stance.periods
    if periods is None:
        yield Showing(rows, view.stance.feet[group.rows])
        return
    for joined in itertools.product((False, True), repeat=2):
        if len(alike := rows[((periods[rows] > 0) == joined).all(axis=1)]):
            showing = Showing(alike, view.stance.feet[alike])
            for axis in itertools.compress((0, 1), joined):
                showing = _with_twins(view, showing, axis, periods[alike[0], axis], group)
            yield showing


def _with_twins(view: View, showing: Showing, axis: int, period: float, group: Group) -> Showing:
    """A model may be larger than its hitbox, so any that is near an edge gets a twin."""
    look, places = group.look, view.space.to_map(showing.feet)[:, axis]
    reach = max(*group.body, *(look.size or ()), look.shadow, look.halo) + 1
    across = view.space.to_scene(np.identity(3)[axis] * period)
    low, high = places < reach, places > period - reach
    return Showing(
        np.concatenate([showing.rows, showing.rows[low], showing.rows[high]]),
        np.concatenate([showing.feet, showing.feet[low] + across, showing.feet[high] - across]),
        (*showing.options, _CUTS[axis]),
    )
