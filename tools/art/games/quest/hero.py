"""Wren, and the arc of her sword."""

import math

from PIL import ImageDraw

from tools.art.games.quest.drawing import drawn, stacked, standing
from tools.art.games.quest.palette import PALETTE
from tools.art.pixels import Sprite, blank, dot, layered, mirrored, outlined, sheet

_HEADS = {
    "down": """
        .....RRr....
        ...RRRRRrr..
        ..RRsRRRRrr.
        .RRRmmmmmrr.
        RRmgGGgggmrr
        RrgGgSgggomr
        RrgSSSSSSomr
        RrSSkSSkSSmr
        rrSSkSSkSSmm
        .rmiSSSSimm.""",
    "up": """
        ....RRr.....
        ..RRRRRRrr..
        .RRsRRRRRrr.
        .RsRRRRRrrr.
        RRRRRRRrrrrm
        RRRRRrRrrrrm
        RRRRRrrrrrmm
        rRRrrrmrrrmm
        rrrrrrmrrmmm
        .mrrrmmmmmm.""",
    "right": """
        ....RRRr....
        ..RRRRRRRr..
        RRRsRRRRRRr.
        rRRRRRrmmmm.
        .rRRRrmgGGgg
        .rRRrmgGgSgo
        .rRrrmgSSSS.
        .rrrrmgSSkS.
        .mrrrmoSSkSS
        ..mmrrmSiSS.""",
}
_BODIES = {
    "down": (
        "..mrrggrrm.. .RRrYwwYrrm. .RrmYwwYmrm. .SSmuggumSS. ...bbbban...",
        "..mrrggrrm.. .RRrYwwYrrm. .SSmYwwYmrm. ..mmuggumrm. ...bbbbanSS.",
        "..mrrggrrm.. .RRrYwwYrrm. RRrmYwwYrrmm Rrmmuggrrmmm ...bbbSSn...",
    ),
    "up": (
        "..mmgGgomm.. .RRRrGgrrrm. .RRRrgomrrm. .SRrrGgmmmS. ..rrmgommm..",
        "..mmgGgomm.. .RRRrGgrrrS. .RRRrgormrm. .RRrGgrmrm.. .Srmgommm...",
        "..mmgGgommSS .RRRGgrrrrrm RRRgoRrrmrm. RRGgRrrmrm.. rrgormmm....",
    ),
    "right": (
        "...mrrrrg... ..rRRRrwY... ..rRRrmwY... ..rrmSSug... ..mmbbbba...",
        "...mrrrrg... .rrRRRrrY... rRRrrmrrSS.. rrrmmuuug... .m..bbbba...",
        "...mrrrrg... .rrRRRRRRrSS rRRrrmmmmmSS rrrmmuuug... m...bbbba...",
    ),
}
"""For each way: at rest, in a stride, and striking."""
_FRONT_LEGS = ("...Uu..Uu... ...uq..uq...", "...Uu..uq... ...Uu....... ...uq.......")
_SIDE_LEGS = (
    "....Uuq..... ....UUuq....",
    "..uq...Uu... .uq....UUu.. ............",
    "..Uu...uq... .Uu....uuq.. ............",
)
_CELL = (20, 24)


def _poses(way: str) -> list[Sprite]:
    head, (rest, stride, strike) = drawn(_HEADS[way]), map(drawn, _BODIES[way])
    if way == "right":
        legs, left, right = map(drawn, _SIDE_LEGS)
        other = drawn("...mrrrrg... .rrRRRrwY... rRrrrmwwY... rmSSmuuug... ....bbbba...")
    else:
        legs, left = map(drawn, _FRONT_LEGS)
        right, other = mirrored(left), mirrored(stride)
    lunge = 2 if way == "right" else 0
    return [
        standing(stacked(head, rest, legs), _CELL),
        standing(stacked(head, rest, legs, sink=1), _CELL),
        standing(stacked(head, stride, left), _CELL),
        standing(stacked(head, other, right), _CELL),
        standing(stacked(head, other, legs, sink=1), _CELL, aside=-lunge // 2),
        standing(stacked(head, strike, left, sink=2), _CELL, aside=lunge),
    ]


def hero() -> Sprite:
    """A row for down, up and right: two cells at rest, two strides, and two of a stroke."""
    return sheet([pose for way in _HEADS for pose in _poses(way)], 6)


def _stroke(start: int, end: int) -> Sprite:
    """The blade at `end` degrees, and the trail that it has left since `start`. The hand is left of the middle."""
    trail, blade, (cx, cy) = blank(40, 40), blank(40, 40), (11, 19.5)
    for y in range(40):
        for x in range(40):
            reach, along = (
                math.hypot(x - cx, y - cy),
                (math.degrees(math.atan2(y - cy, x - cx)) - start) / (end - start),
            )
            if 0 < along <= 1 and 18.5 - along * 9 < reach < 19.5:
                dot(trail, x, y, PALETTE["w" if reach > 17 - along * 2 else "c" if reach > 16 - along * 4 else "B"])

    def at(reach: float, aside: float = 0) -> tuple[int, int]:
        cos, sin = math.cos(math.radians(end)), math.sin(math.radians(end))
        return round(cx + reach * cos - aside * sin), round(cy + reach * sin + aside * cos)

    pen = ImageDraw.Draw(blade)
    pen.line([at(8, 1), at(17, 1)], PALETTE["f"])
    pen.line([at(8), at(18)], PALETTE["w"], 2)
    pen.line([at(7, -2), at(7, 2.5)], PALETTE["g"], 2)
    return layered((40, 40), (trail, 0, 0), (outlined(blade, PALETTE["k"]), 0, 0))


def slash() -> Sprite:
    return sheet([_stroke(-85, -40), _stroke(-85, 15), _stroke(-60, 65)], 3)
