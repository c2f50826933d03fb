"""Dressing of one tile: a row of the sheet for each kind."""

from tools.art.games.hopper.brushes import TILE, standing
from tools.art.games.hopper.palette import (
    BLUE,
    FUR,
    GOLD,
    LEAF,
    MOSS,
    PINK,
    RED,
    SAND,
    STONE,
    VIOLET,
    WOOD,
    drawn,
    inked,
)
from tools.art.pixels import Sprite, layered, mirrored, sheet

TUFTS = (
    "....4....... .4..3...4... .3.43..43..4 .3332.432.43 233323332332",
    ".......4.. ..4...43.. ..34..32.4 4.33.332.3 3323233232",
    ".4.......... .34......4.. ..3.4...43.. ..3233..32..",
    "......4..... ..4...3..... ..3..43..4.. ..34.32.43.. 4.23.32.32.4 33232322323.",
)
_DAISY = "..4.4.... .43434... ..3D3.... .43234... ..2c2.... ...c..... .d.c.dd.. ..dcdc... ...b....."
_TULIP = ".4.3.2... .43322... .33221... ..221.... ...c..d.. .d.c.dc.. .cdcdc... ..cbc.... ...b....."
_BELLS = "...cc..... ..c..43... ..c.4321.. ..c..1..... 43c....... 321.d..... .1cdc..... ..cc...... ..b......."
FLOWERS = tuple(
    drawn(text, ramp, LEAF, GOLD) for text, ramp in ((_DAISY, FUR), (_TULIP, RED), (_TULIP, GOLD), (_BELLS, VIOLET))
)
_TOADSTOOL = "..32...... .3w22..... 32222w.... 2w2211.32. ..dc..3w21 ..ec...dc. ..ec...dc."
_BUTTONS = "..343...... .33322..... 2222211.... ..ded..343. ..ded.22211 ..dec..dc.. ..dec..dc.."
_FERN = """
    .......4.......
    ......343......
    .44...232...44.
    4.334.343.433.4
    ..223323233222..
    ...1.23232.1...
    .333..232..333.
    3.2233.2.3322.3
    ...1.22222.1...
    ......121......"""
_REEDS = """
    ...c........ ...B........ ..CB....c... ..CB....B... ..BA...CB... ...c...CB... ...c...BA... d..c....c..d
    d..c..d.c..d .d.c..d.c.d. .d.c.d..c.d. .c.c.d..cc.. ..cc.c..cc.. ..cbc...bc.. ..bbb..bbb.. ..bbb..bbb.."""
_VINES = (
    "..1... ..1... .31... 3421.. .2.1.. ...13. ...143 ..1.2. ..1... 331... 421... ..1... ..13.. ..143. ..12.. ..1...",
    "..1... ..13.. ..143. ..12.. .1.... 31.... 421... ..1... ..133. ..142. ..3... ..4...",
)
_CONCH = "....443.. ..343432. .3432CD21 43232BC21"
_SHELL = ".43434. 4323232 3323232 .32322. ..221.."
_CORAL = "..4...4.. 4.3..43.. 3.32.3..4 23.2.2.32 .22232.2. ..12222.. ...121..."
_FENCE = """
    ...44......44... ..4332....4332.. ..4332....4332.. 3343323333433233 2243321222433212 ..3332....3332..
    ..3332....3332.. 3333323333333233 2233221222332212 ..3322....3322.. ..2221....2221.."""
_STONES = "...4443...... ..443332..... .4333322.443. .33322214332 322222113221."
_SIGN = """
    444444444443.. 4333333133332. 43111111133332 4333333133322. 222222222221.. .....11....... .....32.......
    .....32....... .....32....... .....21......."""


def _hanging(part: Sprite) -> Sprite:
    return layered((TILE, TILE), (part, 5, 0))


def plants() -> Sprite:
    """Rows: grass, flowers, the wood's floor, the beach, vines and reeds, and the rest."""
    reeds, vines = drawn(_REEDS, LEAF, LEAF, WOOD), [_hanging(drawn(text, LEAF)) for text in _VINES]
    on_ground = [
        *(drawn(text, LEAF) for text in TUFTS),
        *FLOWERS,
        inked(drawn(_TOADSTOOL, RED, SAND), RED[0]),
        inked(drawn(_BUTTONS, BLUE, FUR), MOSS[0]),
        drawn(_FERN, LEAF),
        mirrored(drawn(_FERN, MOSS)),
        inked(drawn(_CONCH, SAND), SAND[0]),
        inked(drawn(_SHELL, PINK), SAND[0]),
        drawn(_CORAL, PINK),
        drawn(TUFTS[3], MOSS),
        reeds,
        mirrored(reeds),
        *vines,
        drawn(_FENCE, WOOD),
        inked(drawn(_SIGN, WOOD), WOOD[0]),
        drawn(_STONES, STONE),
    ]
    return sheet(map(standing, on_ground), 4)
