"""Hanging vines."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.paints import mix
from tools.art.shapes import circle, lens, line, polygon


def vine(
    canvas: Canvas, x: float, y: float, length: float, leaf: float, light: str, dark: str, shadow: float = 0
) -> None:
    """A stem hanging from (x, y), whose leaves are `leaf` long at the top and smaller at the tip."""
    rng = Random(x + length)
    phase, count = rng.uniform(0, 6), round(length / leaf * 1.7)
    stem = [(x + leaf * 0.45 * math.sin(i * 0.6 + phase), y + length * i / count) for i in range(count + 1)]
    canvas.fill(line(stem, leaf * 0.12), dark)
    for index, at in reversed(list(enumerate(stem))):
        size = leaf * (1.1 - 0.45 * index / count) * rng.uniform(0.85, 1.1)
        angle = 90 + (1 if index % 2 else -1) * rng.uniform(35, 70)
        lobes = circle(size * 0.36, size * 0.16, size * 0.25) | circle(size * 0.36, -size * 0.16, size * 0.25)
        tip = polygon([(size * 0.49, size * 0.37), (size * 1.08, 0), (size * 0.49, -size * 0.37)])
        blade = (lobes | tip).turned(angle).moved(*at)
        colour = mix(light, dark, rng.uniform(0, 0.5))
        canvas.fill(blade.moved(1, 2.2), "#1c2a18", shadow, blur=1.6)
        canvas.fill(blade, colour)
        canvas.bevel(blade, size * 0.12, light, dark, 0.7)
        vein = lens(size * 0.72, size * 0.07).moved(size * 0.55, 0)
        canvas.fill(vein.turned(angle).moved(*at), dark, 0.6)
