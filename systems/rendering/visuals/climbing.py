"""A climber shows its back, and is eased to the middle of its ladder. On a rope it faces the way that it goes."""

import math

import numpy as np

from ecs_games.algorithms.grid import DOWN, LADDER
from ecs_games.components.climbing import Climb
from ecs_games.components.gravity import Footing
from ecs_games.components.sheets import HANG
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.actors import IDLE, Column
from ecs_games.systems.rendering.animation import eased
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.playback import Playback
from ecs_games.systems.rendering.view import View

_SLACK = Column(2)
"""How far to one side it is drawn, and how far it should be."""
_BACK_TURNED = math.pi - 0.55


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(centre_climbers, "pose")
    visuals.each_frame(ease_climbers)


def centre_climbers(world: World, view: View) -> None:
    """Eases the snap onto a ladder, and draws whoever rests on a ladder's top in its middle."""
    actors, grid = view.actors, world.resource(TileMap).grid
    for row in actors.having(world, Climb)[0] if view.space.side_view else ():
        x, feet, slack = actors.now[row, 0], -actors.now[row, 1], actors.column(_SLACK)[row]
        if view.has_teleported(actors.ids[row]):
            slack[0] = 0
        footing = world.find(int(actors.ids[row]), Footing) or Footing()
        if footing.state == "ladder":
            slack[0] += actors.before[row, 0] - x
            actors.before[row, 0] = x
        # Going sideways across a ladder is held as a rope is, but still looks like climbing.
        if footing.state == "ladder" or (footing.state == "rope" and grid.at(math.floor(x), round(feet) - 1) & LADDER):
            actors.aim[row] = np.sign(actors.aim[row]) * _BACK_TURNED
            if actors.fresh[row]:
                actors.yaw[row] = actors.aim[row]
        elif footing.state == "rope":
            view.state(Playback).states[int(actors.ids[row])] = HANG
        rests_on_top = actors.gait[row, 1, IDLE] and grid.at(math.floor(x), round(feet)) & DOWN
        slack[1] = math.floor(x) + 0.5 - x if rests_on_top else 0.0
        if view.opening:
            slack[0] = slack[1]


def ease_climbers(world: World, view: View, seconds: float) -> None:
    rows = view.actors.having(world, Climb)[0]
    if len(rows):
        slack = view.actors.column(_SLACK)
        slack[:, 0] += (slack[:, 1] - slack[:, 0]) * eased(16, seconds)
        view.stance.feet[rows, 0] += slack[rows, 0]
