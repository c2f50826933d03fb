"""One face of a crate."""

from itertools import product
from random import Random

from tools.art.canvas import Canvas
from tools.art.materials import Palette, grain, rivet, slab
from tools.art.shapes import EVERYWHERE, box

WOOD = Palette(("#d7a565", "#efc687"), "#fff0c4", "#a56c3a", "#7a4b28")


def crate() -> Canvas:
    canvas, rng = Canvas(128, 128), Random(3)
    panel, frame = WOOD.faces
    canvas.fill(EVERYWHERE, WOOD.gap)

    def board(x: float, y: float, length: float, width: float, angle: float, face: str, shadow: float) -> None:
        shape, streaks = (
            part.moved(-length / 2, -width / 2).turned(angle).moved(x, y)
            for part in (box(0, 0, length, width, 2), grain(length, width, rng))
        )
        canvas.fill(shape.grown(1).moved(0.5, 1.5), WOOD.gap, shadow, blur=3.5)
        canvas.fill(shape.grown(0.8), WOOD.gap)
        slab(canvas, shape, face, WOOD, 3)
        canvas.fill(streaks & shape.grown(-3), WOOD.dark, 0.27)

    for y in (29.5, 52.5, 75.5, 98.5):
        board(64, y, 110, 22, 0, panel, 0)
    board(64, 64, 146, 20, -45, frame, 0.7)
    for x in (10, 118):
        board(x, 64, 110, 18.5, 90, frame, 0.7)
    for y in (10, 118):
        board(64, y, 126.5, 18.5, 0, frame, 0.7)
    for x, y in (*product((10, 118), repeat=2), (31, 97), (97, 31)):
        rivet(canvas, x, y, 3.2, "#9a949a")
    return canvas


IMAGES = {"crate": crate}
