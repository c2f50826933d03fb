"""Outlines every hitbox, for the inspector."""

import itertools

import numpy as np

from ecs_games.components.space import Hitbox, Position
from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.frame import DrawLines, Program, State
from ecs_games.systems.rendering.view import View

_CORNERS = np.array(list(itertools.product((-0.5, 0.5), (-0.5, 0.5), (0.0, 1.0))))
_EDGES = _CORNERS[
    [index for a, b in itertools.combinations(range(8), 2) if (a ^ b).bit_count() == 1 for index in (a, b)]
]
_COLOR = (1.0, 0.1, 0.9)


def draw_hitboxes(world: World, view: View, canvas: Canvas) -> None:
    found = world.query(Position, Hitbox) if view.shows_hitboxes else ()
    boxes = [((at.x, at.y, at.z), hitbox.size) for entity, at, hitbox in found if entity != view.wearer]
    if not boxes:
        return
    centres, sizes = np.array(boxes).transpose(1, 0, 2)
    flat = (1, 1, 0) if view.space.side_view else (1, 1, 1)
    points = view.space.to_scene((centres[:, None] + _EDGES * flat * sizes[:, None]).reshape(-1, 3))
    rows = np.ascontiguousarray(np.hstack([points, np.tile(_COLOR, (len(points), 1))]), "f4")
    canvas.commands.append(DrawLines(Program("terrain"), State.NONE if view.wearer is None else State.DEPTH_TEST, rows))
