"""Trees, bushes and the low things that bar the way out of doors."""

import math

from tools.art.games.quest.drawing import ball, box, drawn, inked, oval, standing, tone
from tools.art.games.quest.palette import MARSH, MOOR, PALETTE
from tools.art.pixels import Palette, Sprite, blank, dot, layered, noise, sheet

_CELL = (32, 40)
_TRUNK = ".qqqq. .uuqq. .Uuuq. .UUuq. .UUuq. UUuUuq u.uu.q"
_BIRCH = ".eeee. .ffee. .wFFf. .ddFf. .wwFf. .wFdd. wF.Fff"
_CLUMPS = ((0, -0.62), (-0.48, -0.36), (0.48, -0.36), (0, -0.16), (-0.62, 0.2), (0.62, 0.2), (-0.3, 0.56), (0.3, 0.56))


def crown(width: int, height: int, ramp: str, palette: Palette, key: object) -> Sprite:
    """Clumps of leaves, the highest first, each lit both by itself and as a part of the whole."""
    image, radius = blank(width, height), width * 0.22
    for index, (across, down) in enumerate(_CLUMPS):
        cx = width / 2 * (1 + across * 0.9) + noise(key, index, "x") - 0.5
        cy = height / 2 * (1 + down * 0.9) + noise(key, index, "y") - 0.5
        for y in range(height):
            for x in range(width):
                dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                leaf = noise(key, (x + y // 2 % 2) // 2, y // 2) - 0.5
                if math.hypot(dx, dy) < 1.06 + leaf * 0.25:
                    whole = 1 - math.hypot(x / width - 0.35, y / height - 0.15)
                    dot(image, x, y, palette[tone(ramp, whole * 0.8 - dy * 0.3 - dx * 0.1 + leaf * 0.28)])
    return image


def _pine(palette: Palette) -> Sprite:
    image = blank(22, 24)
    for top, height, reach in ((12, 12, 11), (7, 11, 9), (3, 9, 6.5), (0, 6, 4)):
        for x in range(22):
            across = (x - 10.5) / reach
            hem = height - abs(across) * 2 - (x % 3 == 0)
            for y in range(height):
                if abs(across) <= (y + 1.5) / (height - 1) and y < hem:
                    light = 0.3 - across * 0.3 + y / height * 0.4 - top * 0.012 + (x % 3 == 1) * 0.08
                    dot(image, x, top + y, palette["1" if y >= hem - 1 else tone("2234", light + 0.15)])
    return image


def _tree(top: Sprite, trunk: str, aside: int, line: str) -> Sprite:
    leaves = inked(top, line)
    return layered(
        _CELL,
        (oval(26, 13, "#10303c58"), 3 + aside, 27),
        (inked(drawn(trunk), line), 12 + aside, 28),
        (leaves, (32 - leaves.width) // 2 + aside, 34 - leaves.height),
    )


def _wood(palette: Palette, kinds: list[tuple[str, str]]) -> Sprite:
    cells = []
    for index, (ramp, trunk) in enumerate(kinds):
        top = crown(22 + index % 3, 19 + index % 2, ramp, palette, index) if ramp else _pine(palette)
        cells.append(_tree(top, trunk, (0, -2, 2, 1, -1)[index % 5], palette["1"]))
    return sheet(cells, len(cells))


def trees() -> Sprite:
    """Oaks, pines and a cherry."""
    return _wood(PALETTE, [(ramp, _TRUNK) for ramp in ("23456", "22345", "23456", "22345", "", "", "vIiiw")])


def marsh_trees() -> Sprite:
    """The same wood in autumn."""
    kinds = [("uUogG", _BIRCH), ("23456", _TRUNK), ("quUog", _TRUNK), ("22345", _TRUNK), ("", _TRUNK), ("", _TRUNK)]
    return _wood(MARSH, [*kinds, ("qmrRo", _BIRCH)])


def moor_trees() -> Sprite:
    """Pines, and a few trees the colour of heather."""
    return _wood(MOOR, [(ramp, _TRUNK) for ramp in ("", "", "", "22345", "", "", "1vvpP")])


def bush() -> Sprite:
    leaves = crown(14, 13, "234556", PALETTE, "bush")
    for x, y in ((2, 5), (8, 2), (5, 9), (10, 7)):
        leaves.alpha_composite(drawn("sR Rr"), (x, y))
    return standing(leaves, (16, 16), 16)


def boulders() -> Sprite:
    """Two mossy stones, a stump and a gatepost."""
    cells = []
    for width, height in ((16, 13), (15, 15)):
        stone = ball(width, height + 3, "deffF").crop((0, 0, width, height))
        stone.alpha_composite(drawn("..5665 .56544 5443.3 43"), (2, 0))
        stone.alpha_composite(drawn("..e .e. ee. d.d"), (width - 7, height - 6))
        cells.append(stone)
    cells.append(
        drawn("""...yyyyyyyy ..yYYYYYYYYy .yYYyyyyyYYYy .yYYyYYYYyYYy .UyYYyyyyYYyu .UUyyyyyyyyuq .UUuUUuUuuquq
                 .UyuUUuUuuquq .UUuUUuUuuquq UUuUUuuUuuuquq Uu..Uuq..uq.qq""")
    )
    post = blank(14, 21)
    for x, y, width, height, colour in (
        *((1, 7, 12, 13, "f"), (10, 7, 3, 13, "e"), (1, 8, 12, 1, "d"), (1, 13, 12, 1, "e"), (6, 9, 1, 4, "e")),
        *((0, 18, 14, 3, "e"), (0, 18, 11, 1, "F"), (0, 0, 14, 8, "f"), (0, 0, 13, 6, "F"), (0, 0, 13, 1, "w")),
    ):
        box(post, x, y, width, height, colour)
    post.alpha_composite(drawn("5665 654 54.4 4 3 4 43"), (0, 2))
    return sheet([standing(cell, (20, 24), 20) for cell in (*cells, post)], 4)


def cracked_rock() -> Sprite:
    """Redder than any stone that a hammer cannot break."""
    stone = ball(16, 19, "quUsS").crop((0, 0, 16, 16))
    cracks = """.......k....... .......ks...... ......ks....... ......kk.....k. .kk....ks...ks. ..skk..kk.kks..
                ....skkkkks.... ......kks...... ......ks....... .....kskk...... ....ks..sk..... ...ks....kk....
                ...k......sk... ...........k..."""
    stone.alpha_composite(drawn(cracks), (0, 1))
    return standing(stone, (20, 24), 20)


def reeds() -> Sprite:
    stalks = """....U......... ....u.....U... ....u.....u... .U..4.....u... .u..4..6..4... .u..4.6...4..6
                .4..4.5...4.6. .4.64.5.6.4.5. .4.5435.5.435. 6435434.53434. .53343..4343.. ..3232...232.."""
    still = drawn(stalks, MARSH)
    swayed = layered(still.size, (still.crop((0, 0, 14, 6)), 1, 0), (still.crop((0, 6, 14, 12)), 0, 6))
    return sheet([layered((16, 16), (each, 1, 1)) for each in (still, swayed)], 2)


def heron() -> Sprite:
    """Standing, and stooping."""
    body = drawn("""....fFFFww..... ..ffFFFFFw..... .efFFffFFw..... eeffffeFFw..... dee.eeeFw...... d....o.o.......
                    .....o.o....... .....o.o....... ....oo.oo......""")
    necks = (
        """.....ddww...... ....d.wwkwggo.. .......wwwoo... .......wF...... .......wF...... ........wF.....
           ........wwF.... ........wwF....""",
        "..........dww.. .........wwwww. ........wwF.kw. ........wF..wg. ........wF...go .............o",
    )
    birds = [layered((15, 17), (body, 0, 8), (drawn(neck), 0, top)) for neck, top in zip(necks, (0, 4), strict=True)]
    stone = standing(ball(16, 10, "deffF").crop((0, 0, 16, 8)), (20, 28), 20)
    return sheet([layered((20, 28), (stone, 0, 0), (inked(bird), 3, 3)) for bird in birds], 2)
