"""Platform faces."""

from itertools import product

from tools.art.canvas import Canvas
from tools.art.materials import Palette, rivet, slab
from tools.art.shapes import EVERYWHERE, box, line

STEEL = Palette(("#7c9fa3", "#6e9197", "#86a8aa"), "#c5e2df", "#405d68", "#293e49")


def metal() -> Canvas:
    canvas = Canvas(128, 128)
    canvas.fill(EVERYWHERE, STEEL.gap)
    for bounds, face in zip(((0, 0, 128, 64), (0, 64, 64, 128), (64, 64, 128, 128)), STEEL.faces, strict=True):
        left, top, right, bottom = bounds
        panel = box(*bounds, 7).grown(-1.4)
        slab(canvas, panel, face, STEEL, 4.5)
        sheen = line([(left + 14, bottom), (left + 50, top)], 13)
        canvas.fill(sheen & panel.grown(-4), STEEL.light, 0.13)
        for x, y in product((left + 12, right - 12), (top + 12, bottom - 12)):
            rivet(canvas, x, y, 3.4, "#a9c3c4")
    recess = box(28, 21, 100, 43, 5)
    canvas.fill(recess, STEEL.dark, 0.25)
    canvas.bevel(recess, 2.4, STEEL.dark, STEEL.light, 0.9)
    for y in (87, 96, 105):
        vent = line([(85, y), (107, y)], 4)
        canvas.fill(vent.moved(0, 1.3), STEEL.light, 0.8)
        canvas.fill(vent, STEEL.dark)
    return canvas
