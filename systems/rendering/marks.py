"""Draws what lies flat on a board: the selected piece's legal tiles, and ripples."""

import math

import moderngl
import numpy as np
from PIL import Image, ImageDraw

from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import ON_THE_FLOOR, Canvas, sprite_rows
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.moves import RIPPLE_SPEED
from ecs_games.systems.rendering.view import View

_YELLOW = (255, 226, 38)
_RIPPLE_REACH = 2.1


def _paint(mark: str) -> Image.Image:
    """A clone's tile is filled and has a plus; a jump's has a ring."""
    image = Image.new("RGBA", (512, 512), (*_YELLOW, 0) if mark != "ripple" else (255, 255, 255, 0))
    draw = ImageDraw.Draw(image)
    if mark == "clone":
        draw.rounded_rectangle((16, 16, 496, 496), 90, (*_YELLOW, 255), (255, 250, 200, 255), 30)
        for corners in ((170, 170, 342, 342), (170, 342, 342, 170)):
            draw.line(corners, (255, 150, 20, 255), 58)
    elif mark == "jump":
        draw.rounded_rectangle((16, 16, 496, 496), 90, (255, 240, 110, 215))
        draw.ellipse((106, 106, 406, 406), None, (255, 160, 20, 255), 52)
    else:
        draw.ellipse((8, 8, 504, 504), None, "white", 26)
    return image.reduce(4)


def draw_marks(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    canvas.context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)

    def draw(mark: str, rows: np.ndarray) -> None:
        canvas.level.get(("mark", mark), lambda: canvas.level.texture(_paint(mark), mipmaps=True)).use()
        canvas.sprites(rows, ON_THE_FLOOR, "TEXTURED")

    for mark in ("clone", "jump"):
        cells = [option.target for option in view.options if option.clones == (mark == "clone")]
        if cells:
            centres = view.space.to_scene([(column + 0.5, row + 0.5, 0.03) for column, row in cells])
            size = 0.9 + 0.03 * math.sin(view.clock * 6)
            draw(mark, sprite_rows(centres, size, size, 1.0, 1.0))
    for ripple in view.ripples:
        radius = (view.clock - ripple.start) * RIPPLE_SPEED
        if 0 < radius < _RIPPLE_REACH:
            centre, fade = ripple.centre[None] + (0, 0.04, 0), 1 - (radius / _RIPPLE_REACH) ** 3
            draw("ripple", sprite_rows(centre, radius * 2, radius * 2, ripple.color * 0.6 + 0.4, fade))
