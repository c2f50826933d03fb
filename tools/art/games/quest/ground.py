"""Grass, and what lies on it."""

from functools import partial

from tools.art.games.quest.blocks import (
    COLUMNS,
    Area,
    block,
    fill,
    is_variant,
    middle,
    moved,
    rounded,
    shrunk,
    surroundings,
)
from tools.art.games.quest.drawing import box, drawn
from tools.art.games.quest.palette import PALETTE, recoloured
from tools.art.pixels import Palette, Sprite, blank, layered, noise, sheet

_TUFTS = ("4.4 .4.", "6.. 4.6 4.4", ".6.6 .4.4", "..4 4.4 4.4", "66", "4")
_FINDS = (".w. wgw .w. .4.", "G..... 4...G. ....4.", ".FF. FFfe 4ee4", ".66. 6446 .44.")
_FLOWER = ".PP. PGgP pggp .pp."


def strewn(tile: Sprite, marks: list[Sprite], key: object) -> Sprite:
    """Each mark somewhere in a band of its own, so that none touch."""
    band, parts = 16 // max(1, len(marks)), []
    for index, mark in enumerate(marks):
        x, y = noise(key, index, "x") * (16 - mark.width), noise(key, index, "y") * max(0, band - mark.height)
        parts.append((mark, int(x), index * band + int(y)))
    return layered((16, 16), (tile, 0, 0), *parts)


def grass(palette: Palette) -> Sprite:
    """Eight cells with tufts, and four with something more."""
    tile, cells = blank(16, 16), []
    box(tile, 0, 0, 16, 16, "5", palette)
    for index in range(12):
        marks = [_TUFTS[int(noise("tuft", index, each) * len(_TUFTS))] for each in range(index % 3 + 1)]
        marks = marks if index < 8 else [marks[0], _FINDS[index - 8]]
        cells.append(strewn(tile, [drawn(mark, palette) for mark in marks], index))
    return sheet(cells, 12)


def _path(palette: Palette, area: Area, index: int) -> Sprite:
    image, dirt = surroundings(), rounded(area, 0.56, 0.2)
    fill(image, ~shrunk(~dirt, 1), "4", palette)
    fill(image, dirt, "y", palette)
    fill(image, dirt & moved(dirt, 0, 2) & shrunk(dirt, 1), "Y", palette)
    for x, y, mark in ((21, 22, "yy"), (26, 25, "y"), (23, 27, "y")):
        image.alpha_composite(drawn(mark, palette), (x, y))
    return middle(image)


def path(palette: Palette) -> Sprite:
    return sheet(block(partial(_path, palette)), COLUMNS)


def _meadow(palette: Palette, area: Area, index: int) -> Sprite:
    image, lush = surroundings(), rounded(area, 0.52, 0.36)
    fill(image, lush, "4", palette)
    for x, y in ((17, 18), (25, 20), (20, 25), (27, 27)):
        if lush[y + 2, x + 1] and not (is_variant(index) and noise(index, x) < 0.3):
            image.alpha_composite(drawn(".6.. .5.6 5535 3.3.", palette), (x, y))
    return middle(image)


def meadow(palette: Palette) -> Sprite:
    return sheet(block(partial(_meadow, palette)), COLUMNS)


def flowers() -> Sprite:
    """Four kinds, and under them the same swaying."""
    cells, stalk = [], drawn("3.3.. .333. ..3..")
    for sway in (0, 1):
        for kind, petals in enumerate(("wF", "iI", "Rr", "cB")):
            head, parts = drawn(_FLOWER, recoloured("Pp", petals, PALETTE)), []
            for each, (x, y) in enumerate(((1, 1), (9, 3), (4, 9)) if kind % 2 else ((8, 0), (1, 5), (10, 9))):
                parts += [(stalk, x, y + 4), (head, x + (sway + each) % 2, y)]
            cells.append(layered((16, 16), *parts))
    return sheet(cells, 4)
