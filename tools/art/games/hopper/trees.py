"""Trees, bushes and palms, and the trunks and branches that the hero climbs."""

import math

from PIL import ImageDraw

from tools.art.games.hopper.brushes import TILE, ball, disc, foliage, shaded, standing
from tools.art.games.hopper.palette import BARK, LEAF, MOSS, PINK, RED, SAND, WOOD, Ramp, drawn, hazy, inked
from tools.art.pixels import Sprite, blank, layered, mirrored, noise, sheet

TREE, BUSH = (80, 96), (80, 48)
_BRANCH = """
    aaaaaaaaaaaaaaaa
    eeeeedddeeeeeedd
    ddddc44cdddddc44
    4cc4444444cc4444
    3333332223333333
    2233333333322232
    2222112222222222
    1111111111111111
    0000000000000000"""
_TIP = "..00a .0442 04334 04244 04243 04343 .0432 .0111 ..000"
_KNOT = ".33. 3003 3002 3002 .21."


def oak(leaves: Ramp, bark: Ramp, seed: int) -> Sprite:
    def trunk_at(x: int, y: int) -> str | None:
        half, off = 3.5 + max(0, y - 34) ** 2 / 16, x - 12 - math.sin(y / 9 + seed) * 1.5
        if abs(off) > half:
            return None
        groove = noise(round(off), (y + round(off) * 5) // 6) < 0.25
        return bark[1 if y < 15 + x % 3 or off > half / 3 else 2 if groove or off > -half / 3 else 3]

    spots = (
        (40, 46, 19),
        (40, 22, 18),
        (23, 34, 15),
        (57, 34, 15),
        (16, 50, 12),
        (64, 50, 12),
        (42, 39, 14),
        (30, 55, 11),
        (52, 56, 10),
    )
    lobes = [(x + noise(seed, x, y) * 4 - 2, y + noise(seed, y) * 4 - 2, radius) for x, y, radius in spots]
    trunk, crown = inked(shaded(24, 44, trunk_at), bark[0]), inked(foliage(TREE, lobes, leaves[1:]), leaves[0])
    return layered(TREE, (trunk, 27, 52), (crown, -1, -1))


def palm(leaves: Ramp, bark: Ramp, lean: int) -> Sprite:
    trunk, crown = blank(*TREE), blank(*TREE)
    for rise in range(68):
        x, radius = 40 + round(lean * (rise / 68) ** 1.8), 3 - (rise > 24)
        for off in range(-radius, radius):
            trunk.paste(bark[1 if rise % 5 == 0 else 3 if off < 0 else 2], (x + off, 95 - rise, x + off + 1, 96 - rise))
    pen, top = ImageDraw.Draw(crown), (40 + lean, 27)
    for reach, rise, tone in (
        (-16, 2, 1),
        (17, 0, 1),
        (-11, 40, 2),
        (13, 38, 2),
        (-27, 26, 2),
        (26, 25, 2),
        (-25, 11, 3),
        (24, 10, 3),
    ):
        for step in range(abs(reach) + 1):
            along = step / abs(reach)
            x, y = top[0] + round(reach * along), round(top[1] - rise * along + (12 + rise / 4) * along**2)
            hang = math.sin(along**0.8 * math.pi) * (8 if step % 3 else 4) + 1
            pen.line((x, y, x, y + round(hang)), leaves[tone - (step % 3 == 2 and tone > 1)])
            pen.line((x, y - 1, x, y), leaves[tone + 1])
    nut = inked(ball(4, 4, bark), bark[0])
    parts = (inked(trunk, bark[0]), -1, -1), (inked(crown, leaves[0]), -1, -1), (nut, top[0] - 5, 28), (nut, top[0], 29)
    return layered(TREE, *parts)


def trees() -> Sprite:
    """An apple tree, one in blossom, and two palms."""
    apple = inked(ball(3, 3, RED), LEAF[0])
    fruit = ((apple, x, y) for x, y in ((22, 36), (44, 24), (56, 40), (36, 48), (14, 52), (60, 53)))
    fronds = hazy(LEAF, "#8a4f7d", 0.15)
    return sheet(
        [
            layered(TREE, (oak(LEAF, BARK, 1), 0, 0), *fruit),
            oak(PINK, BARK, 2),
            palm(fronds, (SAND[0], *WOOD[1:]), 10),
            palm(fronds, (SAND[0], *WOOD[1:]), -9),
        ],
        4,
    )


def _bush(lobes: tuple[tuple[float, float, float], ...], ramp: Ramp) -> Sprite:
    return layered(BUSH, (inked(foliage(BUSH, lobes, ramp[1:]), ramp[0]), -1, -1))


def bushes() -> Sprite:
    """Two bushes, and two crowns of leaves for behind a branch."""
    berries = _bush(((40, 40, 11), (28, 46, 9), (52, 46, 8)), LEAF)
    for x, y in ((35, 39), (43, 36), (47, 43), (27, 43), (39, 45)):
        disc(berries, x, y, 1.2, PINK[3])
    shade = hazy(MOSS, "#2f8570", 0.25)
    crown = (
        (40, 17, 15),
        (23, 22, 13),
        (57, 23, 13),
        (11, 32, 9),
        (69, 33, 9),
        (26, 35, 11),
        (55, 36, 10),
        (41, 33, 13),
    )
    other = tuple((80 - x, y + x % 3 - 1, radius) for x, y, radius in crown)
    return sheet([berries, _bush(((35, 43, 9), (46, 46, 7)), LEAF), _bush(crown, shade), _bush(other, shade)], 4)


def _trunk(seed: int) -> Sprite:
    def colour_at(x: int, y: int) -> str:
        groove = x % 3 == 1 and noise(seed, x, (y + x * 3) // 6) < 0.6
        return BARK[max(x in range(1, 13), (0, 3, 4, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 0)[x] - groove)]

    return standing(shaded(14, TILE, colour_at))


def timber() -> Sprite:
    """A row for the branch, with its two ends, and a row of trunks."""
    log, tip = drawn(_BRANCH, WOOD), drawn(_TIP, WOOD)
    end = layered((TILE, TILE), (log.crop((4, 0, TILE, 9)), 4, 0), (tip, 0, 0))
    knotted = layered((TILE, TILE), (_trunk(0), 0, 0), (drawn(_KNOT, BARK), 5, 5))
    mossy = layered((TILE, TILE), (_trunk(1), 0, 0), (drawn("dd... edd.. ddcd. dc.c. c.... c....", BARK, MOSS), 2, 4))
    middle = layered((TILE, TILE), (log, 0, 0))
    return sheet([end, middle, mirrored(end), None, _trunk(2), _trunk(3), knotted, mossy], 4)
