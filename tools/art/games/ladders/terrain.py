"""Mountains, wooded hills and castles."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.paints import Paint, mix, vertical
from tools.art.scenery import HEIGHT, WIDTH
from tools.art.shapes import Array, Point, below, box, circle, line, polygon, union

Tree = Callable[[Canvas, float, float, float, str], None]


def _rugged(rng: Random, x: float, y: float, rise: float, *steps: Point) -> list[Point]:
    """Points given in mountain heights from the summit at (x, y), jittered sideways."""
    return [(x + (dx + rng.uniform(-0.12, 0.12) * dy) * rise, y + dy * rise) for dx, dy in steps]


def mountains(
    canvas: Canvas, summits: Sequence[Point], foot: float, rock: tuple[str, str], cap: str, haze: str
) -> None:
    """Peaks with a lit and a shaded side and a snow cap, dissolving into haze at `foot`."""
    for x, y in summits:
        rise = foot - y
        path = partial(_rugged, Random(x), x, y, rise)
        west = path((-1.9, 1.5), (-0.8, 0.7), (-0.5, 0.4), (-0.38, 0.36), (-0.16, 0.12))
        east = path((0.2, 0.17), (0.3, 0.2), (0.55, 0.5), (0.72, 0.56), (1.9, 1.5))
        spine = path((0.3, 1.5), (0.05, 0.72), (0.15, 0.52), (-0.02, 0.33), (0.05, 0.16))
        snowline = path((-0.7, 0.3), (-0.3, 0.38), (-0.18, 0.27), (-0.1, 0.4), (0.08, 0.28), (0.25, 0.41))
        snow = polygon([*snowline, *path((0.28, 0.29), (0.7, 0.42), (0.7, -0.1), (-0.7, -0.1))])
        body, shaded = polygon([*west, (x, y), *east]), polygon([*spine, (x, y), *east])
        for side, colour, white in ((body, rock[0], cap), (shaded, rock[1], mix(cap, rock[1], 0.55))):
            canvas.fill(side, vertical(y + rise * 0.3, foot, colour, haze))
            canvas.fill(side & snow, vertical(y, foot, white, haze))
    canvas.fill(box(-1, foot, WIDTH + 1, HEIGHT + 1), haze)


def hill(
    canvas: Canvas,
    height: Callable[[Array], Array],
    colours: tuple[str, str],
    tree: Tree,
    groves: Sequence[float],
    size: float,
) -> None:
    """A slope that fades downwards, with a few trees around each x in `groves`."""
    crest = float(height(np.linspace(0, WIDTH)).min())
    for centre in groves:
        rng = Random(centre)
        for place in rng.sample(range(-2, 3), rng.randint(2, 5)):
            x = centre + (place + rng.uniform(-0.2, 0.2)) * size * 0.42
            tall = size * (rng.uniform(0.85, 1.15) - 0.14 * abs(place))
            tree(canvas, x, float(height(np.array(x))) + size * 0.06, tall, colours[0])
    canvas.fill(below(height), vertical(crest, crest + 230, *colours))


def oak(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    puffs = ((0, 0.74, 0.24), (-0.16, 0.48, 0.22), (0.16, 0.5, 0.23))
    crown = union(circle(x + dx * size, y - dy * size, radius * size) for dx, dy, radius in puffs)
    canvas.fill(line([(x, y), (x, y - size / 2)], size * 0.07), mix(colour, "#4f7570", 0.5))
    canvas.fill(crown, mix(colour, "#3c9682", 0.4))
    canvas.fill(crown & crown.moved(-size * 0.08, -size * 0.1), mix(colour, "#62b584", 0.3))


def pine(canvas: Canvas, x: float, y: float, size: float, colour: str) -> None:
    for tip, base, half in ((1, 0.62, 0.14), (0.8, 0.36, 0.21), (0.56, 0.12, 0.28), (0.3, -0.14, 0.34)):
        tier = [(x, y - tip * size), (x + half * size, y - base * size), (x - half * size, y - base * size)]
        canvas.fill(polygon(tier).grown(size * 0.012), colour)


def castle(canvas: Canvas, x: float, y: float, scale: float, wall: Paint, window: str) -> None:
    towers = ((-118, 15, 95), (-68, 19, 160), (-22, 13, 215), (14, 25, 250), (66, 17, 175), (116, 16, 110))
    canvas.fill(box(x - 118 * scale, y - 62 * scale, x + 116 * scale, y + 90), wall)
    canvas.fill(box(x - 68 * scale, y - 118 * scale, x + 66 * scale, y), wall)
    for merlon in range(-110, 116, 14):
        top = y - (126 if abs(merlon) < 66 else 70) * scale
        canvas.fill(box(x + merlon * scale, top, x + (merlon + 8) * scale, y), wall)
    for offset, radius, height in towers:
        middle, half, top = x + offset * scale, radius * scale, y - height * scale
        tip = top - half * 3.2
        roof = polygon([(middle - half * 1.4, top), (middle, tip), (middle + half * 1.4, top)])
        flag = polygon([(middle, tip - 14 * scale), (middle + 17 * scale, tip - 9 * scale), (middle, tip - 4)])
        pole = line([(middle, top), (middle, tip - 14 * scale)], 1.5)
        canvas.fill(box(middle - half, top - 1, middle + half, y + 90) | roof | flag | pole, wall)
        canvas.fill(line([(middle, top + 20 * scale), (middle, top + 29 * scale)], 6 * scale), window, 0.7)
    canvas.fill(box(x - 17 * scale, y - 26 * scale, x + 17 * scale, y + 90, 17 * scale), window, 0.3)
