"""Water between its banks, and what crosses it."""

from functools import partial

from PIL import Image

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
from tools.art.games.quest.drawing import box, centred, drawn, inked, oval
from tools.art.games.quest.palette import CAVE, KEEP, MARSH, PALETTE
from tools.art.pixels import Palette, Sprite, blank, dot, layered, noise, sheet

_RIPPLE = ("..... ..B..", "..... .BBB.", ".BcB. B...B", "..... B...B")
_PAD = "..4554..... .455544.... 45543...... 4444344.... .334433.454 ..aaaa..343 .........aa"
_REEF = "...665...... ..66553..... .665533.65.. B555332B532B .BccccB.BcB."
_AFLOAT = {21: _PAD, 22: "...iw... ..iwiI.. .5IiiI5. 565II455 .445544. ..aaaa..", 23: "..aaa..a .aaaaaaa ..aaa..a"}


def _water(palette: Palette, frame: int, area: Area, index: int) -> Sprite:
    image, hollow = surroundings(), shrunk(area, 1) if palette is KEEP else rounded(area, 0.6, 0.12)
    wet = hollow & moved(hollow, 0, 4)
    fill(image, ~shrunk(~hollow, 2), "4", palette)
    fill(image, ~shrunk(~hollow, 1), "3", palette)
    fill(image, hollow, lambda x, y: "u" if noise("bank", x // 2, y) < 0.3 else "U", palette)
    fill(image, hollow & ~moved(hollow, 0, 1), "2", palette)
    fill(image, hollow & moved(hollow, 0, 3), "u", palette)
    fill(image, wet, "b", palette)
    fill(image, wet & ~shrunk(wet, (2, 3, 3, 2)[frame]), "B", palette)
    fill(image, wet & ~shrunk(wet, 1), lambda x, y: "B" if (x + y + frame * 2) % 8 < 2 else "c", palette)
    clear = shrunk(wet, 3)
    for each in range(2):
        x, y = 16 + int(noise(index, each, "x") * 11), 17 + each * 8 + int(noise(index, each, "y") * 5)
        if clear[y : y + 2, x : x + 5].all() and (is_variant(index) or each):
            ripple = (
                _RIPPLE[(frame + index) % 4]
                if each == index % 2 or not is_variant(index)
                else (".aaa.", "aaaa.")[frame // 2]
            )
            image.alpha_composite(drawn(ripple, palette), (x, y))
    if index in _AFLOAT:
        afloat = drawn(_REEF if palette in (KEEP, CAVE) and index != 23 else _AFLOAT[index], palette)
        image.alpha_composite(afloat, (19, 20))
    return middle(image)


def water(palette: Palette) -> Sprite:
    """A block for each of four frames."""
    return sheet([cell for frame in range(4) for cell in block(partial(_water, palette, frame))], COLUMNS)


def _bridge(palette: Palette, area: Area, index: int) -> Sprite:
    image = surroundings()
    fill(image, area, lambda x, y: "u" if x % 4 == 3 else "U" if noise(x, y // 3) < 0.2 else "y", palette)
    fill(image, area & ~moved(area, 0, 5), "U", palette)
    for rows, way in (("qYyq", 1), ("nqUYq", -1)):
        for depth, colour in reversed(list(enumerate(rows, 1))):
            fill(image, area & ~moved(area, 0, depth * way), colour, palette)
    for top, bare in ((16, not area[15, 24]), (26, not area[32, 24])):
        for left in (16, 27) if bare else ():
            if not area[24, left - 5] or not area[24, left + 5]:
                image.alpha_composite(inked(drawn("YYy yyU UUu UUu"), palette["q"]), (left, top))
    return middle(image)


def bridge() -> Sprite:
    """It runs east and west. A second block, of the same turned, runs north and south."""
    across = block(partial(_bridge, PALETTE))
    along = block(lambda area, index: _turned(_bridge(MARSH, area.T, index)))
    return sheet([*across, *along], COLUMNS)


def _turned(image: Sprite) -> Sprite:
    return image.transpose(Image.Transpose.TRANSPOSE)


def raft() -> Sprite:
    deck = blank(36, 35)
    for log in range(6):
        x, top = log * 6, log * 7 % 3 // 2
        for column, colour in enumerate("UYyyUq" if log < 5 else "UYyyUu"):
            box(deck, x + column, top + (column in (0, 5)), 1, 32 - (column in (0, 5)), colour)
        for y in range(3, 28, 5):
            box(deck, x + 2 + (y + log) % 2, y + log % 3, 1, 2, "U")
        deck.alpha_composite(drawn("uYYYu UYuYU uUUUu"), (x, top + 31))
        for y in (5, 24):
            deck.alpha_composite(drawn("FwwFFf ffffee"), (x, y))
    cells = []
    for frame in range(2):
        wash = inked(inked(deck, PALETTE["q"]), MARSH["c"])
        for x in range(40):
            for y in range(39):
                if (x + y + frame * 3) % 6 < 3 and (min(x, y) == 0 or x == 39 or y == 38):
                    dot(wash, x, y, "#00000000")
        cells.append(centred(wash, (40, 40)))
    return sheet(cells, 2)


def splash() -> Sprite:
    cells = []
    for width, height in ((10, 6), (16, 12), (22, 8), (26, 0)):
        ring = oval(width, width // 2, PALETTE["w"])
        ring.paste("#00000000", (2, 1), oval(width - 4, width // 2 - 3, "white"))
        cell = centred(ring, (32, 32))
        for way in (-2, -1, 0, 1, 2) if height else ():
            drop = drawn(".w wc wc .c")
            cell = layered((32, 32), (cell, 0, 0), (drop, 15 + way * width // 5, 13 - height + abs(way) * 2))
        cells.append(cell)
    return sheet(cells, 4)
