"""Pieces that backdrops are built from."""

from collections.abc import Callable
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.paints import Paint, smoothstep, vertical
from tools.art.shapes import EVERYWHERE, Array, circle, union

WIDTH, HEIGHT = 1600, 900


def backdrop(horizon: float, *colours: str) -> Canvas:
    # Distance fields antialias themselves, and supersampling an image this large is slow.
    canvas = Canvas(WIDTH, HEIGHT, samples=1)
    canvas.fill(EVERYWHERE, vertical(0, horizon, *colours))
    return canvas


def rolling(level: float, swell: float, length: float, seed: int) -> Callable[[Array], Array]:
    """A gently undulating height for each x."""
    rng = Random(seed)
    first, second = rng.uniform(0, 6.3), rng.uniform(0, 6.3)
    return lambda x: level + swell * (np.sin(x / length + first) + 0.4 * np.sin(2.1 * x / length + second))


def halo(canvas: Canvas, x: float, y: float, radius: float, paint: Paint, opacity: float) -> None:
    """A disc inside fading rings."""
    for scale in (3.1, 2.2, 1.5):
        canvas.fill(circle(x, y, radius * scale), paint, opacity, blur=radius * 0.08)
    canvas.fill(circle(x, y, radius), paint)


def cumulus(canvas: Canvas, x: float, y: float, size: float, colour: str, opacity: float) -> None:
    """Two banks of cloud that dissolve towards `y`: a solid base would look like somewhere to stand."""
    puffs = (
        (-0.86, 0.05, 0.24),
        (-0.5, 0.2, 0.3),
        (-0.04, 0.38, 0.4),
        (0.44, 0.2, 0.32),
        (0.84, 0.04, 0.26),
        (0, 0, 0.4),
    )
    for shift, reach in ((-0.2 * size, size), (0.3 * size, -0.75 * size)):
        heap = union(circle(x + shift + dx * reach, y - dy * abs(reach), r * abs(reach)) for dx, dy, r in puffs)
        canvas.fill(heap, colour, lambda _, row: opacity * smoothstep(y + size * 0.06, y - size * 0.55, row))
