"""What the hero collects, and the same as icons."""

from tools.art.games.hopper.brushes import centred
from tools.art.games.hopper.palette import FUR, GOLD, MINT, ORANGE, STONE, drawn, inked
from tools.art.pixels import Sprite, layered, mirrored, sheet

COINS = (
    """
    ...4443...
    .44333332.
    .43222232.
    4322443321
    4324w33121
    4324333121
    3324333121
    3323311321
    .23333321.
    .22222211.
    ...1111...""",
    "..443.. .43332. .42232. 4324321 432w121 4324121 3324121 3323121 .33321. .22211. ..111..",
    ".43. 4432 4321 4321 w321 4321 3321 3321 3221 2211 .11.",
    "43 43 w4 w4 w4 43 43 32 32 21 21",
)
CLOVER = """
    ..343.332...
    .34432332...
    33432123232.
    44332133322.
    33222122221.
    .11114111...
    34332123332.
    33322132221.
    22321122211.
    ..3221221.1.
    ..221.211.21
    ...........1"""
CARROT = """
    .......d.e..
    .......dde.e
    .......cdedd
    .....343cdc.
    ....34432bcc
    ....333221..
    ...3412221..
    ...332211...
    ..332121....
    ..3221......
    .321........
    .1.........."""
GLINTS = ("w", ".w. www .w.", "..w.. ..w.. ww4ww ..w.. ..w..")
FACE = ".44...22. .4C4.2B2. .4C4.2B2. .3C3.2B2. .4444443. 344444443 34k444k43 34k444k43 3D44C44D3 .2333332."


def _glinting(item: Sprite) -> list[Sprite]:
    glints = [drawn(text, GOLD) for text in GLINTS]
    return [item, *(layered(item.size, (item, 0, 0), (g, 12 - g.width // 2, 3 - g.height // 2)) for g in glints)]


def _clover() -> Sprite:
    return centred(inked(drawn(CLOVER, MINT), MINT[0]))


def pickups() -> Sprite:
    """A row for the coin, and one for the clover and the carrot."""
    coins = [centred(inked(drawn(text, GOLD), GOLD[0])) for text in COINS]
    carrot = centred(inked(drawn(CARROT, ORANGE)))
    return sheet(
        [*coins, mirrored(coins[2]), mirrored(coins[1]), None, None, *_glinting(_clover()), *_glinting(carrot)], 8
    )


def icons() -> Sprite:
    """A life, a coin, a clover, and a clover that is yet to be found."""
    missing = drawn(CLOVER, (*STONE[:2], STONE[2], STONE[2], STONE[3]))
    return sheet(
        (centred(inked(i)) for i in (drawn(FACE, FUR), drawn(COINS[0], GOLD), drawn(CLOVER, MINT), missing)), 4
    )
