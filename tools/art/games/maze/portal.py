"""The way out."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.paints import ramp, smoothstep
from tools.art.shapes import Array, circle, polar, star

CENTRE, RADIUS = 128, 117


def _spiral(x: Array, y: Array) -> Array:
    radius = np.hypot(x - CENTRE, y - CENTRE) / RADIUS
    turn = 3 * np.arctan2(y - CENTRE, x - CENTRE) + 17 * radius**0.7
    arms = (0.5 + 0.5 * np.sin(turn + 0.6 * np.sin(turn))) ** 1.5
    heat = 0.42 * (1 - radius) + 0.55 * arms + 0.8 * smoothstep(0.36, 0, radius)
    return ramp(heat, "#431ca8", "#7a3df0", "#5c8cff", "#48e4ff", "#f2ffff")


def portal() -> Canvas:
    canvas = Canvas(2 * CENTRE, 2 * CENTRE)
    disc = circle(CENTRE, CENTRE, RADIUS)
    canvas.fill(disc.grown(3), "#9a6bff", blur=7)
    canvas.fill(disc, _spiral)
    canvas.fill(disc.grown(-2).outline(8), "#62dcff", 0.8, blur=6)
    canvas.fill(disc.grown(-1).outline(3), "#e8fdff", blur=0.8)
    for index in range(9):
        size = 4 + index % 3 * 1.5
        sparkle = star(4, size, size * 0.25).moved(*polar(48 + 6.5 * index, 137.5 * index))
        canvas.fill(sparkle.moved(CENTRE, CENTRE), "white", 0.9)
    return canvas
