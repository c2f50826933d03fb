"""Blocks, the spring and the spikes."""

from tools.art.games.hopper.brushes import centred, shaded, standing
from tools.art.games.hopper.palette import BARK, GOLD, INK, LEAF, ORANGE, RED, SAND, STONE, WOOD, Ramp, drawn, inked
from tools.art.games.hopper.pickups import CARROT
from tools.art.pixels import Sprite, layered, sheet

QUESTION = ".wwww.. ww11ww. ww1.ww1 .11www1 ..ww111 ...11.. ..ww... ..ww1.. ...11.."
RIVETS = "1........1 " + ". " * 8 + "1........1"
CRATE = """
    d44444444444dc
    c33333333333cb
    32111111111132
    32133233244232
    32133232443132
    32133224431132
    32133244312232
    32132443113232
    32124431233232
    32144311233232
    32143123233232
    d44444444444dc
    c22222222222cb
    11111111111111"""
LOOSE_ROCK = """
    .4444444.44444
    44333334143332
    43333332143332
    43333321433332
    33333321333322
    32333214333222
    22222114322221
    11221441122111
    44114333411443
    33214333321332
    32213332221321
    22211222211221
    .111.12211.11.
    ......111....."""
PAD = ".344444444332. 23333w33332221 .111111111111."
COIL = ("...deeddc.....", ".....bbccdd...")
SPIKES = """
    ..w....w....w.
    ..4....4....4.
    .442..442..442
    .432..432..432
    .432..432..432
    33321333213332
    11111111111111"""


def _block(ramp: Ramp, shine: int = -9) -> Sprite:
    """With a bevel, and a streak of light across it at `shine`."""

    def colour_at(x: int, y: int) -> str:
        if x == 13 or y == 13:
            return ramp[1]
        return ramp[4 if x == 0 or y == 0 or 0 <= x + y - shine < 3 else 3 if y < 4 + x % 2 * (y == 4) else 2]

    return layered((16, 16), (inked(shaded(14, 14, colour_at)), 0, 0), (drawn(RIVETS, ramp), 3, 3))


def _marked(ramp: Ramp, mark: Sprite) -> list[Sprite]:
    return [layered((16, 16), (_block(ramp, shine), 0, 0), (centred(mark), 0, 0)) for shine in (-9, 4, 12, 20)]


def _spring(turns: int) -> Sprite:
    return standing(inked(drawn(" ".join((PAD, *COIL * turns, "..deeeeeeddc.. .bcccccccccbb.")), RED, STONE)), sunk=1)


def blocks() -> Sprite:
    """Rows: the coin's block, the carrot's, the plain ones, and the spring with the spikes."""
    hot = (SAND[0], *ORANGE[1:])
    return sheet(
        [
            *_marked(GOLD, drawn(QUESTION, GOLD)),
            *_marked(LEAF, inked(drawn(CARROT, ORANGE, (*LEAF[:2], LEAF[4], "#ffffff", "#ffffff")), LEAF[0])),
            _block(BARK),
            inked(drawn(CRATE, WOOD, STONE)),
            inked(drawn(LOOSE_ROCK, SAND)),
            inked(drawn(LOOSE_ROCK, hot), INK),
            _spring(2),
            _spring(0),
            _spring(5),
            standing(inked(drawn(SPIKES, STONE)), sunk=1),
        ],
        4,
    )
