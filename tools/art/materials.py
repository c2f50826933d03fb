"""Stone, wood and rivets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.paints import mix, vertical
from tools.art.shapes import EVERYWHERE, Array, Bounds, Shape, box, circle, ellipse, line, polygon, union


@dataclass(frozen=True)
class Palette:
    faces: Sequence[str]
    light: str
    dark: str
    gap: str


def courses(size: int, joints: Sequence[Sequence[float]]) -> Iterator[Bounds]:
    """The blocks of a square tile, given the vertical joints of each course."""
    height = size / len(joints)
    for row, xs in enumerate(joints):
        for left, right in pairwise([*xs, xs[0] + size]):
            yield left, row * height, right, (row + 1) * height


def slab(canvas: Canvas, shape: Shape, face: str, palette: Palette, bevel: float) -> None:
    _, top, _, bottom = shape.bounds
    canvas.fill(shape, vertical(top, bottom, mix(face, palette.light, 0.16), mix(face, palette.dark, 0.14)))
    canvas.bevel(shape, bevel, palette.light, palette.dark, 0.85)


def masonry(size: int, blocks: Sequence[Bounds], palette: Palette, bevel: float, seed: int) -> Canvas:
    """A seamless tile of hewn blocks."""
    rng = Random(seed)
    canvas = Canvas(size, size, wrap_x=True, wrap_y=True)
    canvas.fill(EVERYWHERE, palette.gap)
    for index, bounds in enumerate(blocks):
        shape = _hewn(bounds, rng)
        slab(canvas, shape, palette.faces[index % len(palette.faces)], palette, bevel)
        _weather(canvas, shape.grown(-bevel), palette, rng)
        if index % 4 == 1:
            _crack(canvas, shape, palette, rng)
    return canvas


def _hewn(bounds: Bounds, rng: Random) -> Shape:
    left, top, right, bottom = bounds
    rounding, points = 3, []
    for x, y, sx, sy in (
        (left, top, 1, 1),
        (right, top, -1, 1),
        (right, bottom, -1, -1),
        (left, bottom, 1, -1),
    ):
        x += sx * (rounding + rng.uniform(1, 2.2))
        y += sy * (rounding + rng.uniform(1, 2.2))
        chip = rng.choice((1.5, 2, 3, 6))
        points += [(x, y + sy * chip), (x + sx * chip * rng.uniform(0.8, 1.4), y)][:: sx * sy]
    return polygon(points).grown(rounding)


def _weather(canvas: Canvas, face: Shape, palette: Palette, rng: Random) -> None:
    left, top, right, bottom = face.bounds
    for colour, opacity in ((palette.light, 0.17), (palette.dark, 0.11)) * 2:
        x, y = rng.uniform(left, right), rng.uniform(top, bottom)
        patch = union(
            box(-rng.uniform(7, 20), -5, rng.uniform(7, 20), 5, 5).moved(x + rng.uniform(-9, 9), y + dy)
            for dy in (-7, 0, 7)
        )
        canvas.fill(patch & face, colour, opacity, blur=0.8)
    x, y = rng.uniform(left + 9, right - 15), rng.uniform(top + 7, bottom - 11)
    for dx, dy, radius in ((0, 0, 2.7), (7, 4, 1.7), (-2, 7, 1.2))[: rng.randint(0, 3)]:
        pit = ellipse(x + dx, y + dy, radius * 1.25, radius)
        canvas.fill(pit.moved(0.3, 1), palette.light, 0.55)
        canvas.fill(pit, mix(palette.faces[0], palette.dark, 0.55))


def _crack(canvas: Canvas, block: Shape, palette: Palette, rng: Random) -> None:
    left, top, right, _ = block.bounds
    x = left + (right - left) * rng.uniform(0.3, 0.7)
    side = rng.choice((-1, 1))
    path = [(-2.5, -1), (2.5, -1), (-1, 9), (4.5, 15), (2, 25), (2.2, 16), (-4, 10)]
    crack = polygon([(x + side * dx, top + dy) for dx, dy in path])
    canvas.fill(crack.moved(0.9, 0.7) & block, palette.light, 0.6)
    canvas.fill(crack & block, mix(palette.dark, palette.gap, 0.4), 0.9)


def grain(length: float, width: float, rng: Random) -> Shape:
    """Wavering streaks for a board that lies along x with its corner at the origin."""

    def streak(level: float) -> Shape:
        start = rng.uniform(0, 0.45) * length
        xs: Array = np.linspace(start, start + rng.uniform(0.3, 0.55) * length, 12)
        ys = level + np.sin(xs / 13 + rng.uniform(0, 6))
        return line(list(zip(xs, ys, strict=True)), rng.uniform(1, 1.7))

    return union(streak(level) for level in np.arange(6, width - 4, 5))


def rivet(canvas: Canvas, x: float, y: float, radius: float, metal: str) -> None:
    canvas.fill(circle(x + radius * 0.15, y + radius * 0.35, radius * 1.15), "#14121c", 0.45, blur=0.8)
    dome = vertical(y - radius, y + radius, mix(metal, "white", 0.4), mix(metal, "black", 0.25))
    canvas.fill(circle(x, y, radius), dome)
    canvas.fill(circle(x - radius * 0.3, y - radius * 0.35, radius * 0.3), "white", 0.7, blur=0.5)
