"""The walls of the cave and the keep: a top, a front face and its shadow, and what hangs on the face."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from tools.art.games.quest.blocks import COLUMNS, Area, block, fill, is_variant, moved, rounded, shrunk, surroundings
from tools.art.games.quest.drawing import drawn, inked, tone
from tools.art.games.quest.palette import CAVE, KEEP, PALETTE, recoloured
from tools.art.pixels import Sprite, blank, dot, layered, sheet

_OVERHANG, _FACE = 5, 13
_FLAMES = (
    "..R.. ..oR. .ogo. RgGgR oGwGo .gGg.",
    ".R... .Ro.. .ogoR RgGgo oGwGo .gGg.",
    "...R. ..o.. Rogo. ogGgR oGwGo .gGg.",
)
_SCONCE = "fFfee .eed. ..u.. ..q.."
_BANNER = "gGggggggo .rRrrrrm. .rRrgrrm. .rrgGgrm. .rrgGgrm. .rrrorrm. .rRrrrrm. .rrr.rrm. .go...oo."
_WINDOW = "..YYY.. .YkkkY. YknknkU YkakakU ykakaku ykbkbku ykBkBku yYYYYyu"
_VEIN = "...c..... ..cwT.... ..cTt..c. c.cTt.cTt TtcTt.Tt. .tTTttt.."
_SHELF = "............ ..u......u.. .TTt.uu.RRr. .TTt.pv.RRr. .Ttt.pv.Rrr. UUUUUUUUUUUU qqqqqqqqqqqq .q........q."
_STONES = ((2, 2), (9, 1), (14, 6), (6, 7), (1, 11), (10, 12))


@cache
def _nearest(x: int, y: int, squeeze: float) -> tuple[float, float, float]:
    """Of stones that repeat each tile: how far a pixel is from a crack, and where it lies in its stone."""
    ways = [((x - sx + 8) % 16 - 8, (y - sy + 8) % 16 - 8) for sx, sy in _STONES]
    first, second = sorted((math.hypot(dx, dy * squeeze), dx, dy) for dx, dy in ways)[:2]
    return second[0] - first[0], first[1], first[2]


def _stones(ramp: str, squeeze: float = 1) -> Callable[[int, int], str]:
    def colour(x: int, y: int) -> str:
        gap, dx, dy = _nearest(x, y, squeeze)
        return ramp[0 if gap < 0.8 else 3 if dx + dy < -2 else 1 if dx + dy > 1 else 2]

    return colour


def _crags(x: int, y: int) -> str:
    return _stones("qquu" if y > 12 or y < 4 else "quUy", 0.55)(x, y)


def _bricks(x: int, y: int) -> str:
    course, row = divmod(max(0, y - 3), 4)
    along = (x + course * 4) % 8
    if y == 15:
        return "q"
    if row == 3 or along == 7 or y == 3:
        return "q" if course == 2 or y == 3 else "u"
    return ("Uy", "Uy", "uU")[course][row == (course == 0) and along < 6]


def _cell(image: Sprite, area: Area) -> Sprite:
    """16 by 40, so that its quarters meet in the middle of a thin wall's top."""
    bottom = 32 if area[32, 24] else 35
    return layered((16, 40), (image.crop((16, 16 - _OVERHANG, 32, bottom)), 0, 16))


def _top_of(area: Area) -> Area:
    top: Area = moved(area, 0, -_OVERHANG) & moved(area, 0, -_FACE)
    return top


def _rock(area: Area, index: int) -> Sprite:
    image, whole = surroundings(), rounded(area | moved(area, 0, -_OVERHANG), 0.44, 0.16)
    top = whole & moved(whole, 0, -_FACE)
    fill(image, moved(whole, 0, 3), "_", CAVE)
    fill(image, whole, _crags, CAVE)
    fill(image, top, _stones("UyyY"), CAVE)
    fill(image, shrunk(top, 3), _stones("quuU"), CAVE)
    fill(image, shrunk(top, 5), _stones("1qqu"), CAVE)
    fill(image, shrunk(top, 7), _stones("11qq"), CAVE)
    fill(image, whole & ~shrunk(whole, 1), "1", CAVE)
    if is_variant(index):
        image.alpha_composite(drawn((".uu. uuqq", ".t. tTt .t.", "v. pv")[index % 3], CAVE), (19 + index % 5, 18))
    return _cell(image, area)


def _masonry(area: Area, index: int) -> Sprite:
    image, top = surroundings(), _top_of(area)
    whole = area | top
    fill(image, moved(whole, 0, 3), "_", KEEP)
    fill(image, whole, _bricks, KEEP)
    fill(image, top, lambda x, y: "U" if x % 8 == 7 or y == 7 else "y", KEEP)
    fill(image, top & ~(moved(top, 0, -1) & moved(top, 0, 2) & moved(top, 2, 0)), "Y", KEEP)
    fill(image, shrunk(top, 4), lambda x, y: "u" if y % 8 == 3 or (x + (y + 4) // 8 * 8) % 16 == 7 else "U", KEEP)
    fill(image, whole & ~shrunk(whole, 1), "1", KEEP)
    return _cell(image, area)


def _plaster(x: int, y: int) -> str:
    if y in (3, 15):
        return "q"
    return "u" if x < 2 or y > 12 else "y" if y < 6 or x == 2 else "Y"


def _timber(area: Area, index: int) -> Sprite:
    image, top = surroundings(), _top_of(area)
    whole = area | top
    fill(image, moved(whole, 0, 3), "_", PALETTE)
    fill(image, whole, _plaster, PALETTE)
    fill(image, top, "U", PALETTE)
    fill(image, shrunk(top, 2), "u", PALETTE)
    fill(image, shrunk(top, 4), "q", PALETTE)
    fill(image, whole & ~shrunk(whole, 1), "k", PALETTE)
    return _cell(image, area)


def _hung(cells: list[Sprite], thing: Sprite) -> list[Sprite]:
    """On each cell that has a face."""
    faces = range(2 * COLUMNS, 2 * COLUMNS + 3)
    place = (16 - thing.width) // 2, 23
    return [layered(c.size, (c, 0, 0), (thing, *place)) if index in faces else c for index, c in enumerate(cells)]


def _wall(cells: list[Sprite], *things: Sprite) -> Sprite:
    """A bare block, three with the frames of a torch, and one for each other thing."""
    torches = [inked(drawn(f"{flame} {_SCONCE}"), "#7d214690") for flame in _FLAMES]
    return sheet([*cells, *(cell for thing in (*torches, *things) for cell in _hung(cells, thing))], COLUMNS)


def rock() -> Sprite:
    return _wall(block(_rock), inked(drawn(f"......... ......... {_VEIN}")))


def masonry() -> Sprite:
    return _wall(block(_masonry), inked(drawn(_BANNER)), drawn(f"....... ....... {_WINDOW}", KEEP))


def timber() -> Sprite:
    """A cottage's walls. It has a shelf where the keep has a banner."""
    return _wall(
        block(_timber), drawn(f"............ {_SHELF}"), drawn(f"....... {_WINDOW}", recoloured("Yykn", "uuaa"))
    )


def _glow(colour: str, radius: float) -> Sprite:
    image = blank(80, 80)
    for y, x in np.ndindex(80, 80):
        near = 1 - math.hypot(x - 39.5, y - 39.5) / radius
        if near > 0:
            dot(image, x, y, colour + tone(("0c", "1a", "2a", "3c"), near + (x + y) % 2 * 0.05 - 0.025))
    return image


def glows() -> Sprite:
    """Two frames of a flame's light, and two of a crystal's."""
    return sheet([_glow(colour, radius) for colour in ("#ffb040", PALETTE["T"]) for radius in (36, 34)], 4)
