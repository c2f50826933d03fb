"""Platform faces and the edges that hang over them."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.art.canvas import Canvas
from tools.art.materials import Palette, courses, grain, masonry, rivet, slab
from tools.art.paints import vertical
from tools.art.shapes import EVERYWHERE, Point, box, circle, lens, line, polygon, star, union

SIZE = 128
EDGE_HEIGHT = 32


def stone() -> Canvas:
    palette = Palette(("#d3a266", "#c6925b", "#dbae74", "#cb9a60"), "#fbe2ad", "#8d5a38", "#6a422d")
    return masonry(SIZE, list(courses(SIZE, [(0, 70), (34, 96)])), palette, 7, seed=4)


def brick() -> Canvas:
    palette = Palette(("#8084c4", "#7477b8", "#8b8acb", "#7a82bf", "#837cbd"), "#c6c9f5", "#484584", "#34305f")
    return masonry(SIZE, list(courses(SIZE, [(0, 64), (32, 96), (12, 76)])), palette, 5, seed=8)


def ice() -> Canvas:
    palette = Palette(("#9dbad5", "#8eaccb", "#a8c6de", "#93b3d2"), "#eaf8ff", "#56739f", "#435b86")
    rocks: list[list[Point]] = [
        [(0, 0), (50, -6), (72, 8), (64, 52), (20, 62), (-6, 40)],
        [(72, 8), (104, -10), (128, 0), (122, 40), (94, 66), (64, 52)],
        [(20, 62), (64, 52), (94, 66), (104, 118), (72, 136), (50, 122), (38, 90)],
        [(-6, 40), (20, 62), (38, 90), (50, 122), (0, 128), (-24, 118), (-34, 66)],
    ]
    canvas = Canvas(SIZE, SIZE, wrap_x=True, wrap_y=True)
    canvas.fill(EVERYWHERE, palette.gap)
    for corners, face in zip(rocks, palette.faces, strict=True):
        rock = polygon(corners).grown(-1.4)
        slab(canvas, rock, face, palette, 7)
        x, y = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
        inner = rock.grown(-6)
        canvas.fill(polygon([(x + 4, y + 3), corners[3], corners[4]]) & inner, palette.dark, 0.16)
        for shift, width in ((-9, 9), (3, 3)):
            canvas.fill(line([(x + shift - 34, y + 34), (x + shift + 26, y - 42)], width) & inner, "white", 0.2)
    for x, y, radius in ((20, 17, 6), (76, 76, 5), (103, 16, 3.5), (4, 100, 3.5)):
        canvas.fill(star(4, radius, radius * 0.28).moved(x, y), "white", 0.85)
    return canvas


def planks() -> Canvas:
    palette = Palette(("#cf8f4e", "#c07f43", "#d89b58"), "#f7cd8d", "#85492a", "#59301f")
    rng = Random(5)
    canvas = Canvas(SIZE, SIZE, wrap_x=True, wrap_y=True)
    canvas.fill(EVERYWHERE, palette.gap)
    for bounds, face in zip(courses(SIZE, [(20,), (92,), (54,)]), palette.faces, strict=True):
        left, top, right, bottom = bounds
        slab(canvas, box(*bounds, 6).grown(-1.3), face, palette, 4.5)
        canvas.fill(grain(SIZE - 36, bottom - top - 3, rng).moved(left + 18, top + 3), palette.dark, 0.3)
        for x in (left + 11, right - 11):
            for y in (top + 13, bottom - 13):
                rivet(canvas, x, y, 2.9, "#8d8790")
    return canvas


def _edge(joints: Sequence[float], depths: Sequence[float], shade: str, *colours: str) -> Canvas:
    lobes = (
        box(left - 0.5, -30, right + 0.5, depth, (right - left) / 2)
        for (left, right), depth in zip(pairwise(joints), depths, strict=True)
    )
    fringe = union(lobes) | box(-8, -30, SIZE + 8, 12)
    canvas = Canvas(SIZE, EDGE_HEIGHT, wrap_x=True)
    canvas.fill(fringe, shade)
    canvas.fill(fringe.moved(0, -3.5), vertical(0, 26, *colours))
    return canvas


def grass() -> Canvas:
    joints, depths = (0, 24, 42, 68, 86, 109, 128), (29, 24, 31, 25, 30, 24)
    canvas = _edge(joints, depths, "#2f8a3a", "#b4ee5a", "#74d043", "#4db43c")
    for x, y in ((12, 15), (34, 10), (55, 17), (78, 11), (98, 16), (118, 10)):
        for lean in (-1, 1):
            canvas.fill(lens(9, 3).turned(90 + 24 * lean).moved(x + 2.4 * lean, y), "#c8f57a", 0.6)
    canvas.harden()
    return canvas


def snow() -> Canvas:
    joints, depths = (0, 32, 46, 74, 96, 107, 128), (27, 31, 24, 28, 31, 23)
    canvas = _edge(joints, depths, "#a5c2ea", "#ffffff", "#f6fbff", "#d9e9fb")
    for x, y, radius in ((14, 14, 1.7), (20, 11, 1.1), (60, 12, 1.5), (85, 16, 1.6), (116, 10, 1.2)):
        canvas.fill(circle(x, y, radius), "#c9ddf6", 0.8)
    canvas.harden()
    return canvas
