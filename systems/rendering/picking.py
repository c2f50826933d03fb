"""Finds what is under a pixel by casting a ray. It needs no OpenGL."""

import math

import numpy as np

from ecs_games.algorithms.grid import HOLE, Cell
from ecs_games.components.appearance import Models
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.fitting import FINGERTIP
from ecs_games.systems.rendering.models import parts_of
from ecs_games.systems.rendering.space import rotation
from ecs_games.systems.rendering.view import View
from ecs_games.systems.shared.terrain import cell_of

_HEART = 0.5
"""The share of a part's size that picks its body wherever it leans."""


def pick_entity(world: World, view: View, x: float, y: float, share: float = 1.0) -> int | None:
    """The nearest entity whose body the ray meets, taking each part as a `share` of the ellipsoid within its box."""
    if view.lens is None:
        return None
    start, direction = view.lens.ray(x, y)
    stance, nearest = view.stance, (math.inf, None)
    for group in view.actors.groups:
        parts = parts_of(group.look, world.resource(Models), group.body)
        solids = [(np.multiply(part.at, (side, 1, 1)), part) for part in parts for side in (1, -1)[: 1 + part.mirror]]
        centres = np.array([centre for centre, _ in solids]).reshape(-1, 3)
        radii = np.array([np.abs(rotation(part.turn)) @ part.size for _, part in solids]).reshape(-1, 3) / 2 * share
        passes_near = np.linalg.norm(np.cross(stance.feet[group.rows] - start, direction), axis=1) < 4
        for row in np.flatnonzero(passes_near & (stance.scale[group.rows].min(axis=1) > 0)) + group.rows.start:
            turned = rotation((0, math.degrees(stance.yaw[row]), 0)) / stance.scale[row]
            origin, step = ((start - stance.feet[row]) @ turned - centres) / radii, direction @ turned / radii
            a, b, c = (step * step).sum(1), (origin * step).sum(1), (origin * origin).sum(1) - 1
            room = b * b - a * c
            distances = ((-b - np.sqrt(np.maximum(room, 0))) / a)[room >= 0]
            if len(distances) and 0 < distances.min() < nearest[0]:
                nearest = (distances.min(), view.actors.ids[row])
    return None if nearest[1] is None else int(nearest[1])


def pick_tile(world: World, view: View, x: float, y: float) -> Cell | None:
    """The tile of the entity under a pixel, or else the tile itself."""
    spot = view.lens.on_map(view.space, x, y) if view.lens else None
    cell = (math.floor(spot[0]), math.floor(spot[1])) if spot else None
    if cell and world.resource(TileMap).grid.at(*cell) & HOLE:
        cell = None
    entity = pick_entity(world, view, x, y, _HEART if cell and _is_aimed_at(view, cell, x, y) else 1.0)
    position = None if entity is None else world.find(entity, Position)
    return cell_of(position) if position else cell


def _is_aimed_at(view: View, cell: Cell, x: float, y: float) -> bool:
    """Whether the pixel is under a fingertip on the tile's middle, where a neighbour's rim does not count."""
    assert view.lens is not None
    middle = view.lens.project(view.space.to_scene((cell[0] + 0.5, cell[1] + 0.5, 0)))
    return math.dist(middle, (x, y)) <= FINGERTIP / 2 * view.density
