"""The ground of each level, as one tile for any set of neighbours."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from tools.art.games.hopper.brushes import TILE, centred, shaded
from tools.art.games.hopper.palette import (
    BLUE,
    FUR,
    GOLD,
    ICE,
    LEAF,
    MOSS,
    ORANGE,
    PINK,
    SAND,
    SHALE,
    SNOW,
    SOIL,
    STONE,
    VIOLET,
    Ramp,
    drawn,
    hazy,
)
from tools.art.pixels import Sprite, layered, sheet

Way = tuple[int, int]
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""Clockwise from the top, which is also the order of a Tiled terrain's sides."""


@dataclass(frozen=True)
class Theme:
    rock: Ramp
    grain: Callable[[int, int], int]
    """The place in the ramp of each pixel. It repeats with the tile."""
    cap: Ramp
    fringe: str
    """How far down the cap hangs in each column. An edge must fit into half a tile."""
    finds: tuple[Sprite, ...]
    """What may lie buried in a tile that has no edge."""


def _written(text: str) -> Callable[[int, int], int]:
    rows = text.split()
    return lambda x, y: int(rows[y][x])


def _cobbles(x: int, y: int) -> int:
    def stone(x: int, y: int) -> Way:
        centres = ((3, 3), (12, 5), (6, 11), (14, 13))
        return min(centres, key=lambda c: math.hypot((x - c[0] + 8) % TILE - 8, ((y - c[1] + 8) % TILE - 8) * 1.2))

    here = stone(x, y)
    if here != stone(x + 1, y) or here != stone(x, y + 1):
        return 1
    return 3 if here != stone(x, y - 1) and here == stone(x - 2, y) else 2


def _strata(x: int, y: int) -> int:
    row = (y + int("0001111221111000"[x])) % TILE
    return 3 if row in (11, 12) or (row == 13 and x % 2) or (row == 4 and 2 < x < 7) else 2


_LOAM = """
    2222222222222222 2222222222222222 2233222222222222 2321122222221222
    2211222222222222 2222222222222222 2222222222222222 2222222223222222
    2222222222222222 2222222222222222 2122222222223322 2222222222232212
    2222233222221122 2222211222222222 2222222222222222 2222222221222222"""
_BLOCKS = """
    3333333213333333 2222222213222222 2222222213222222 2221222213222232
    2222222213222222 2222222213222222 2222222112222222 1111111111111111
    3321333333333233 2221322222222222 2221322222222222 2221322232222222
    2221322222222122 2221322222222222 2211222222222222 1111111111111111"""
_BOULDER = "..ddddc.. .deeddcc. ddddcccb1 dccccbbb1 1bbbbbb11 .111111.."
_SCALLOP = ".EDEDE. EDCDCDC DDCDCDC 1DCDCD1 .1DDC1. ..111.."
_AMMONITE = "..4444.. .411114. 41144114 41411414 41414114 41411141 .41444.. ..444..."

MEADOW = Theme(
    SOIL, _written(_LOAM), LEAF, "5665445666544554",
    (
        drawn(_BOULDER, SOIL, hazy(STONE, SOIL[3], 0.45)),
        drawn(".443..... 43332.... 132211... .111..43. .....1321 ......11.", SOIL),
        drawn("ee.....ee .eddddde. dd11111dd 11.....11", SOIL, hazy(FUR, SOIL[3], 0.45)),
        drawn(".cd.... cddc... 1cdccb. .1ccbbb ..111b1", SOIL, hazy(ORANGE, SOIL[2], 0.25)),
    ),
)  # fmt: skip
FOREST = Theme(
    SHALE, _cobbles, MOSS, "6654566545665456",
    (
        drawn(".ddd... dddcd.. cdccccd .cbc.cb .b...b.", SHALE, MOSS),
        drawn("..d.. .dcc. dccb. .b.cd ...b.", SHALE, MOSS),
        drawn(".dedd. dddccc ..4... ..3...", SHALE, ORANGE),
        drawn(_BOULDER, SHALE, SHALE),
    ),
)  # fmt: skip
LAGOON = Theme(
    (*SAND[:3], "#d48a67", SAND[4]), _strata, ("#7d3f56", "#d68f68", "#f2bb7c", "#ffdc9c", "#fff6d1"),
    "4455555444455544",
    (
        drawn(_AMMONITE, hazy(SAND, SAND[2], 0.25)),
        drawn(_SCALLOP, SAND, third=hazy(PINK, SAND[3], 0.55)),
        drawn("4..3.3..44. .4444444441 4..3.3..44.", SAND),
        drawn(".433. 43321 13211 .111.", SAND),
    ),
)  # fmt: skip
QUARRY = Theme(
    STONE, _written(_BLOCKS), ("#24213f", "#6c6f99", "#8f94b8", "#bcc2da", "#e8ecf7"), "3333433333443333",
    (
        drawn(".de...... dec0..... 0cb0..d.. .00..dec. .....0b0.", STONE, GOLD),
        drawn("..e.... .edc... .dcb0.e 0dcb0dc .000.00", STONE, BLUE),
        drawn("1..... .1.... .10... ..011. ..1..1 .1....", STONE),
        drawn(_AMMONITE, (*STONE[:4], STONE[3])),
    ),
)  # fmt: skip

MINE = replace(
    QUARRY, rock=hazy(STONE, VIOLET[1], 0.25), grain=_cobbles, cap=(STONE[0], *hazy(VIOLET[1:], STONE[3], 0.55))
)
PASS = replace(QUARRY, rock=hazy(STONE, BLUE[0], 0.3), grain=_cobbles, cap=SNOW, fringe=MEADOW.fringe)
GLACIER = Theme(ICE, lambda x, y: 3 if (x + y) % 16 in (3, 4, 7) else 2, (*ICE[:2], *ICE[3:], ICE[4]), "2" * 16, ())


def tile(theme: Theme, bare: frozenset[Way]) -> Sprite:
    """`bare` are the ways in which there is no more ground."""

    def colour_at(x: int, y: int) -> str | None:
        dx, dy = (-1 if x < 8 else 1), (-1 if y < 8 else 1)
        inset, depth = min(x, 15 - x), min(y, 15 - y)
        side, end = (dx, 0) in bare, (0, dy) in bare
        across = inset - (y % 8 in (1, 2) and not (end and dy < 0)) if side else TILE
        down = depth - (dy > 0 and x % 8 in (2, 3, 4)) if end else TILE
        notch = inset + depth if (dx, dy) in bare and not side and not end else TILE
        edge = min(across, down, across + down - 2, notch)
        if edge < 0:
            return None
        if dy < 0 and (end or (notch < TILE and inset < 3)):
            hang = int(theme.fringe[x]) - (0 if end else 1 + inset)
            if y <= hang and (end or y < hang):
                return theme.cap[
                    0 if edge == 0 else 1 if y == hang else 4 if edge == 1 and y < 3 else 3 if y < hang - 1 else 2
                ]
            if y == hang + 1:
                return theme.rock[0 if edge == 0 else 1]
        level = theme.grain(x, y)
        if edge == 0:
            return theme.rock[0]
        if edge == across and dx < 0 and edge < 3:
            return theme.rock[min(3, level + 1)]
        return theme.rock[max(1, level - 1) if edge < 3 else level]

    return shaded(TILE, TILE, colour_at)


def variants(theme: Theme) -> list[Sprite]:
    return [layered((TILE, TILE), (tile(theme, frozenset()), 0, 0), (centred(find), 0, 0)) for find in theme.finds]


def block(paint: Callable[[frozenset[Way]], Sprite], extras: list[Sprite | None]) -> Sprite:
    """A block of 3 x 3 around cell 6, the inner corners in cell 3, and the extras in cells 4, 8, 9, 13 and on."""
    top, middle, bottom = (
        [paint(frozenset(way for way in AROUND if way[0] * dx > 0 or way[1] * dy > 0)) for dx in (-1, 0, 1)]
        for dy in (-1, 0, 1)
    )
    return sheet([*top, paint(frozenset(AROUND[1::2])), extras[0], *middle, *extras[1:3], *bottom, *extras[3:]], 5)


def tile_set(theme: Theme) -> Sprite:
    return block(partial(tile, theme), [*variants(theme)])


def ice_set() -> Sprite:
    return block(partial(tile, GLACIER), [None] * 4)


def gloom(bare: frozenset[Way], reach: int = 0) -> Sprite:
    """The dark that lies over deep ground. It begins in two steps, `reach` pixels from where it is bare."""

    def colour_at(x: int, y: int) -> str | None:
        gaps = [math.hypot((x + 1, 0, TILE - x)[dx + 1], (y + 1, 0, TILE - y)[dy + 1]) for dx, dy in bare]
        depth = min(gaps, default=TILE * 2) - reach + math.sin((x + y) / TILE * math.tau) * 0.9
        return "#1c0c3a50" if depth > 6 + (x + y) % 2 else "#1c0c3a28" if depth > 1 + (x + y) % 2 else None

    return shaded(TILE, TILE, colour_at)


def gloom_set() -> Sprite:
    return block(gloom, [None] * 4)
