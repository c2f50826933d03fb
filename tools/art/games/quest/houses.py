"""What the village has built. A cottage stands on a plot of three tiles by two."""

from tools.art.games.quest.drawing import box, drawn, inked, oval, standing
from tools.art.games.quest.palette import PALETTE
from tools.art.games.quest.things import lantern
from tools.art.pixels import Sprite, blank, dot, layered, noise, sheet

_DOOR = """..qqqqqq.. .quUuUUuq. quyUuyUuUq qUyUuyUuUq qddddUuUuq qUyUuyUuUq qUyUuyUGUq qUyUuyUoUq qddddUuUuq
           qUUUuUUuUq qUUUuUUuUq quuuquuquq FFFFFFFFFF ffffffffff"""
_WINDOW = ".qqqqqqq. tqGGqGgqt TqGgqggqt TqqqqqqqT Tqggqgoqt tqgoqooqt .R4w4i4R. .UUUUUUu. .uuuuuuq."
_DORMER = "....qq.... ...qYYq... ..qYwwYq.. .qYwqqwYq. qYwqGgqwYq .qwqgoqwq. .qYqqqqYq. .qqqqqqqq."
_CHIMNEY = "FFFFFf FkkkkF FFFFFf .fefe. .effe. .fefe. .ffee."


def _walls() -> Sprite:
    image = blank(46, 19)
    for y, height, colour in ((0, 19, "Y"), (5, 8, "w"), (0, 3, "U"), (15, 4, "e")):
        box(image, 0, y, 46, height, colour)
    for x in range(0, 46, 5):
        box(image, x, 15, 4, 2, "f")
    for x in (0, 15, 29, 44):
        box(image, x, 0, 2, 15, "u")
    box(image, 0, 0, 46, 2, "q")
    return layered(image.size, (image, 0, 0), (drawn(_DOOR), 18, 5), *((drawn(_WINDOW), x, 5) for x in (4, 33)))


def _roof(ramp: str) -> Sprite:
    """Rows of rounded tiles, on a hipped roof."""
    image, (dark, plain, light, ridge) = blank(52, 25), list(ramp)
    for y in range(25):
        inset = max(0, (20 - y) // 4)
        for x in range(inset, 52 - inset):
            along, row = x + y // 4 % 2 * 3, y % 4
            colour = light if row < 2 and noise(along // 6, y // 4) < 0.9 - x / 70 else plain
            if (row == 3 and along % 6 not in (2, 3, 4)) or (row == 2 and along % 6 == 0) or y == 24:
                colour = dark
            if y == 0 or x == inset:
                colour = ridge
            dot(image, x, y, PALETTE[dark if y == 2 or x == 51 - inset else colour])
    return image


def cottages() -> Sprite:
    """A row for each colour of roof, in which the smoke rises."""
    cells, shadow = [], blank(52, 20)
    box(shadow, 0, 0, 52, 20, "_")
    for ramp in ("mrRs", "naBc", "UygG"):
        parts = (_walls(), 3, 28), (_roof(ramp), 0, 4), (drawn(_DORMER), 21, 15), (inked(drawn(_CHIMNEY)), 35, 0)
        house = inked(layered((52, 47), *parts))
        for frame in range(4):
            puffs = [
                (drawn((".ww. wwwF .FF.", ".www. wwwwF wwwFF .FFF.", "wF F.")[each]), 42 + each + frame // 2, y - frame)
                for each, y in enumerate((14, 9, 5))
            ]
            cells.append(layered((60, 64), (shadow, 7, 44), (house, 3, 14), *puffs))
    return sheet(cells, 4)


def fence() -> Sprite:
    """Its left end, a length of it, and its right end."""
    image, post = blank(48, 16), inked(drawn("YYy yyU yUu yUu yUu yUu yUu yUu yUu UUu Uuq"), PALETTE["q"])
    box(image, 2, 12, 44, 3, "_")
    for y in (3, 8):
        for down, colour in enumerate("qYUq"):
            box(image, 3, y + down, 42, 1, colour)
    return layered(image.size, (image, 0, 0), *((post, x, 1) for x in range(1, 48, 8)))


def lamp_post() -> Sprite:
    """Bare, and with its lantern."""
    post = blank(24, 38)
    for x, y, width, height, colour in (
        *((3, 0, 3, 34, "u"), (3, 0, 1, 34, "y"), (1, 2, 17, 2, "U"), (1, 2, 17, 1, "y"), (15, 4, 1, 3, "g")),
        *((0, 32, 9, 6, "e"), (0, 32, 8, 2, "F"), (0, 34, 7, 2, "f"), (6, 4, 3, 1, "u"), (6, 5, 1, 2, "u")),
    ):
        box(post, x, y, width, height, colour)
    bare = layered((40, 42), (oval(16, 5, PALETTE["_"]), 12, 37), (inked(post), 14, 1))
    return sheet([bare, layered(bare.size, (bare, 0, 0), (lantern(), 24, 6))], 2)


def well() -> Sprite:
    rows = """..RRRRRRRRRRrr.. .RsRRsRRsRRrRrm. RRrRRrRRrRRrrrmm rmmrmmrmmrmmrmmm .Uu....y.....Uu. .UuyyyyYyyyyyUu.
              .Uu....y.....Uu. .Uu...UUu....Uu. .UuFFFUuqFFffUu. FUukkkkkkkkkkUuf FFknnaabbaannkff FFFkabBcBbbakfff
              fFFFFFFFFFffffee fffeffffefffeeed eeeeeeeeeeeddddd fefffefffeffeeed .eeeeeeeeeddddd."""
    return standing(drawn(rows), (20, 24), 20)
