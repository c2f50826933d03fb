"""Walls, floor and door."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.foliage import vine
from tools.art.materials import Palette, courses, grain, masonry, rivet, slab
from tools.art.paints import vertical
from tools.art.shapes import EVERYWHERE, Bounds, box, circle, union

SIZE = 256
DOOR_HEIGHT = 384


def wall() -> Canvas:
    palette = Palette(("#c4bdb0", "#b8b2a7", "#cbc4b5", "#bdb8af", "#c2b9a9"), "#efeadf", "#817b73", "#68625b")
    joints = [(0, 96, 170), (46, 132, 212), (12, 84, 184), (54, 140, 224)]
    return masonry(SIZE, list(courses(SIZE, joints)), palette, 6, seed=3)


def wall_moss() -> Canvas:
    canvas, rng = wall(), Random(6)
    for x, y, half in ((128, 64, 34), (24, 192, 38), (168, 192, 30), (232, 128, 20), (96, 256, 28)):
        canvas.fill(box(x - half, y - 4, x + half, y + 22, 12), "#7f9d52", 0.35, blur=14)
        tufts = []
        for offset in range(-half, half + 1, 5):
            radius = (2.5 + 6 * (1 - (offset / half) ** 2)) * rng.uniform(0.7, 1.15)
            tufts.append(circle(x + offset, y + radius * rng.uniform(0.1, 0.9), radius))
        moss = union(tufts)
        canvas.fill(moss.moved(0.5, 2), "#44552f", 0.45, blur=1.5)
        canvas.fill(moss, vertical(y - 6, y + 15, "#a3c25e", "#6b9644"))
        canvas.bevel(moss, 2.5, "#c8df84", "#4f7a38", 0.7)
        for _ in range(half // 3):
            fleck = circle(x + rng.uniform(-half, half), y + rng.uniform(-2, 9), rng.uniform(0.8, 1.6))
            canvas.fill(fleck & moss, "#cbe288", 0.6)
    for x, y, length in ((44, 4, 140), (72, 4, 62), (200, 4, 100), (124, 134, 78)):
        vine(canvas, x, y, length, 17, "#82c45a", "#35702f", shadow=0.35)
    return canvas


def floor() -> Canvas:
    palette = Palette(("#b3aca0", "#a8a39b", "#bab1a2", "#aca79c", "#b0a697"), "#d9d3c6", "#7e786f", "#69635a")
    flags: list[Bounds] = [
        (0, 0, 96, 96),
        (96, 32, 160, 96),
        (160, 32, 256, 128),
        (96, -32, 192, 32),
        (192, -64, 256, 32),
        (64, 96, 160, 160),
        (0, 96, 64, 192),
        (160, 128, 256, 192),
        (64, 160, 160, 224),
        (0, 192, 64, 256),
        (160, 192, 192, 224),
        (64, 224, 96, 256),
    ]
    return masonry(SIZE, flags, palette, 4.5, seed=12)


def door() -> Canvas:
    wood = Palette(("#ececec", "#e2e2e2"), "#ffffff", "#a2a2a2", "#6e6e6e")
    iron = Palette(("#808080",), "#c4c4c4", "#464646", "#303030")
    canvas, rng = Canvas(SIZE, DOOR_HEIGHT), Random(2)
    canvas.fill(EVERYWHERE, iron.gap)
    slab(canvas, box(0, 0, SIZE, DOOR_HEIGHT, 3), wood.faces[0], wood, 5)
    for left in (24, 136):
        for top, bottom in ((20, 56), (104, 280), (328, 364)):
            recess = box(left, top, left + 96, bottom, 5)
            canvas.fill(recess, "#c6c6c6")
            canvas.bevel(recess, 4, "#8a8a8a", wood.light)
            panel = recess.grown(-7)
            slab(canvas, panel, wood.faces[1], wood, 4)
            streaks = grain(bottom - top, 84, rng).turned(90).moved(left + 90, top)
            canvas.fill(streaks & panel.grown(-4), wood.dark, 0.22)
    plate = circle(SIZE / 2, DOOR_HEIGHT / 2, 68)
    for fitting in (box(-6, 66, SIZE + 6, 94), box(-6, 290, SIZE + 6, 318), plate):
        canvas.fill(fitting.moved(1, 3), "black", 0.35, blur=4)
        slab(canvas, fitting, iron.faces[0], iron, 4)
    for x in range(18, SIZE, 44):
        for y in (80, 304):
            rivet(canvas, x, y, 6, "#b8b8b8")
    face = plate.grown(-9)
    canvas.fill(face, vertical(130, 250, "#606060", "#727272"))
    canvas.bevel(face, 3, iron.gap, iron.light, 0.8)
    return canvas
