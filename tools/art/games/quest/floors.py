"""The floors of the cave and the keep."""

from tools.art.games.quest.blocks import COLUMNS, Area, block, fill, middle, rounded, shrunk, surroundings
from tools.art.games.quest.drawing import box, drawn, inked
from tools.art.games.quest.ground import strewn
from tools.art.games.quest.palette import CAVE, KEEP, recoloured
from tools.art.pixels import Sprite, blank, layered, noise, sheet

_GRIT = ("55", "33", ".55. 5..3", "5 3", "333. ...3", ".5 53")
_FINDS = (".66. 6553 .332", "3..... .33... ...3.3 ....3.", ".665.. 65553. 55533.6 .2222.3", "F..F .Ff. f..f .33.")
_SLABS = (((0, 0, 16, 16),), ((0, 0, 16, 8), (0, 8, 16, 8)), ((0, 0, 8, 16), (8, 0, 8, 8), (8, 8, 8, 8)))


def cave_floor() -> Sprite:
    """Eight cells of grit, and four with something more."""
    tile, cells = blank(16, 16), []
    box(tile, 0, 0, 16, 16, "4", CAVE)
    for index in range(12):
        marks = [_GRIT[int(noise("grit", index, each) * len(_GRIT))] for each in range(index % 3 + 2)]
        marks = marks if index < 8 else [marks[0], _FINDS[index - 8]]
        cells.append(strewn(tile, [drawn(mark, CAVE) for mark in marks], index))
    return sheet(cells, 12)


def _moss(area: Area, index: int) -> Sprite:
    image, moss, palette = surroundings(), rounded(area, 0.55, 0.3), {**CAVE, "m": "#3a5a7a", "M": "#3f7488"}
    fill(image, moss, "m", palette)
    fill(image, shrunk(moss, 1), lambda x, y: "M" if noise("moss", x // 2, y) < 0.2 else "m", palette)
    return middle(image)


def moss() -> Sprite:
    return sheet(block(_moss), COLUMNS)


def mushrooms() -> Sprite:
    cells = []
    for index, cap in enumerate(("cTt", "iIv", "cTt")):
        palette = recoloured("cTt", cap)
        large, small = (inked(drawn(rows, palette)) for rows in (".ccT. cwTTt TTTct ..F.. ..f..", "cTt .F."))
        places = ((1, 2), (9, 9)) if index % 2 else ((8, 5 - index * 2), (2, 9))
        cells.append(layered((16, 16), (large, *places[0]), (small, *places[1])))
    return sheet(cells, 3)


def _flagstone(index: int) -> Sprite:
    tile = blank(16, 16)
    for x, y, width, height in _SLABS[index % 3]:
        box(tile, x, y, width, height, "2", KEEP)
        box(tile, x, y, width - 1, height - 1, "5", KEEP)
        box(tile, x + 1, y + 1, width - 2, height - 2, "3" if noise(index, x, y) < 0.3 else "4", KEEP)
    mark = ("33", "5", "55. ..3", "3.3")[index % 4] if index < 8 else ("2... .22. ..52 ...2", ".tt. t2tt")[index % 2]
    return strewn(tile, [drawn(mark, KEEP)], index)


def flagstones() -> Sprite:
    """Eight sound cells and four worn ones, and then the rail of a sliding wall."""
    rail = blank(16, 16)
    for x, colour in enumerate("23333216f1233332"):
        box(rail, x, 0, 1, 16, colour, KEEP)
    for y in (3, 11):
        rail.alpha_composite(drawn("5UUUu...uUUUu .qqqq...qqqq.", KEEP), (1, y))
    return sheet([*map(_flagstone, range(12)), rail], 13)


def _carpet(area: Area, index: int) -> Sprite:
    image, palette = surroundings(), {**KEEP, "r": "#553488", "m": "#3c2468"}
    for depth, colour in ((1, "q"), (2, "m"), (3, "o"), (4, "m")):
        fill(image, shrunk(area, depth), colour, palette)
    fill(image, shrunk(area, 5), lambda x, y: "m" if abs(x - 7.5) + abs(y - 7.5) in (2, 8) else "r", palette)
    return middle(image)


def carpet() -> Sprite:
    return sheet(block(_carpet), COLUMNS)
