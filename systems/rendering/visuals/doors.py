"""A door stands across its corridor, and slides into the floor when it no longer blocks it."""

import math

import numpy as np

from ecs_games.algorithms.grid import SOLID
from ecs_games.algorithms.navigation import DIRECTIONS
from ecs_games.components.doors import Door
from ecs_games.components.sheets import OPEN
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.actors import Column
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.playback import Playback, reel_of
from ecs_games.systems.rendering.view import View

_SUNK = Column(2)
"""How far it has slid into the floor, and how far it should, from 0 to 1."""
_SINKING_SPEED, _RISING_SPEED = 2.4, 4.0


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(hang_doors, "pose")
    visuals.each_frame(slide_doors)


def hang_doors(world: World, view: View) -> None:
    actors, grid = view.actors, world.resource(TileMap).grid
    for row in actors.having(world, Door)[0]:
        sunk = actors.column(_SUNK)[row]
        sunk[1] = not world.has(actors.ids[row], Solid)
        if sunk[1]:
            view.state(Playback).states[int(actors.ids[row])] = OPEN
        if view.opening:
            sunk[0] = sunk[1]
        column, line = math.floor(actors.now[row, 0]), math.floor(actors.now[row, 2])
        walls = [grid.at(column + dx, line + dy) & SOLID for dx, dy in DIRECTIONS]
        if not (view.space.side_view or view.flat):
            actors.yaw[row] = actors.aim[row] = math.pi / 2 * (walls[1] + walls[3] > walls[0] + walls[2])


def slide_doors(world: World, view: View, seconds: float) -> None:
    rows = view.actors.having(world, Door)[0]
    if len(rows):
        sunk, heights = view.actors.column(_SUNK), view.actors.centre[rows, 1] * 2
        sunk[:, 0] += np.clip(sunk[:, 1] - sunk[:, 0], -seconds * _RISING_SPEED, seconds * _SINKING_SPEED)
        for group in view.actors.groups:
            doors = (group.rows.start <= rows) & (rows < group.rows.stop)
            if doors.any() and is_sprite(group.look) and OPEN in reel_of(world, view, group).clips:
                continue
            if view.flat:  # nothing is there to hide what has sunk
                view.stance.scale[rows[doors]] *= 1 - sunk[rows[doors], :1] * (not is_sprite(group.look), 1, 1)
            else:
                view.stance.feet[rows[doors], 1] -= sunk[rows[doors], 0] * heights[doors] * 0.99
