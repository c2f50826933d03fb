"""Draws what lies flat on a board: the selected piece's legal tiles, and ripples."""

import moderngl
import numpy as np
from PIL import Image, ImageDraw

from ecs_games.systems.rendering.canvas import ON_THE_FLOOR, Canvas

_YELLOW = (255, 226, 38)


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


def draw_mark(canvas: Canvas, mark: str, rows: np.ndarray) -> None:
    canvas.context.enable_only(moderngl.DEPTH_TEST | moderngl.BLEND)
    canvas.level.get(("mark", mark), lambda: canvas.level.texture(_paint(mark), mipmaps=True)).use()
    canvas.sprites(rows, ON_THE_FLOOR, "TEXTURED")
