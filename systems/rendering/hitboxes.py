"""Outlines every hitbox, for the inspector."""

import itertools

import moderngl
import numpy as np

from ecs_games.components.space import Hitbox, Position
from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.view import View

_CORNERS = np.array(list(itertools.product((-0.5, 0.5), (-0.5, 0.5), (0.0, 1.0))))
_EDGES = _CORNERS[
    [index for a, b in itertools.combinations(range(8), 2) if (a ^ b).bit_count() == 1 for index in (a, b)]
]
_COLOR = (1.0, 0.1, 0.9)


def draw_hitboxes(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    found = world.query(Position, Hitbox) if view.shows_hitboxes else ()
    boxes = [((at.x, at.y, at.z), hitbox.size) for entity, at, hitbox in found if entity != view.wearer]
    if not boxes:
        return
    centres, sizes = np.array(boxes).transpose(1, 0, 2)
    flat = (1, 1, 0) if view.space.side_view else (1, 1, 1)
    points = view.space.to_scene((centres[:, None] + _EDGES * flat * sizes[:, None]).reshape(-1, 3))
    data = np.hstack([points, np.tile(_COLOR, (len(points), 1))]).astype("f4")
    shelf, program = canvas.programs, canvas.programs.program("terrain")

    def make() -> tuple[moderngl.Buffer, moderngl.VertexArray]:
        buffer = shelf.buffer()
        return buffer, shelf.own(canvas.context.vertex_array(program, [(buffer, "3f 3f", "in_position", "in_color")]))

    buffer, array = shelf.get("hitboxes", make)
    buffer.orphan(data.nbytes)
    buffer.write(data)
    canvas.context.enable_only(moderngl.NOTHING if view.wearer is None else moderngl.DEPTH_TEST)
    canvas.use(program)
    array.render(moderngl.LINES, vertices=len(points))
