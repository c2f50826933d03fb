"""The beetle, the burr and the wasp: a row of four frames each."""

import math

from PIL import ImageDraw

from tools.art.games.hopper.brushes import ball
from tools.art.games.hopper.palette import BLUE, GOLD, INK, ORANGE, RED, STONE, VIOLET, drawn
from tools.art.pixels import Sprite, blank, layered, outlined, sheet

FRAME = (20, 16)
BEETLE = """
    ...33333.......E
    .334443322....ED
    .44443322221..DC
    3443322332210DDDC
    333222233210DwwwD
    233222222210DwkwC
    233223322110CwkwC
    122213311110CCCCB
    .11111111100BBBB.
    ..00000000......."""
LEGS = (
    ".c...c...c.. c...c...c...",
    "..c...c...c. ..c...c...c.",
    "..c...c...c. ...c...c...c",
    ".c...c...c.. .c...c...c..",
)
GLARE = "kk...kk wkk.kkw wwk.wwk .w...w. ..000.."
WASP = """
    .............b..b
    ...3k44k......bb.
    ..34k44k3...3443.
    .233k33k3cc33wkw3
    e223k23k2bb23wkw2
    ..12k22k1bb12222.
    ...1k11k.b.b.11.."""
WINGS = (
    ".ww...... wwww..44. ww4w.443. .w443433. ..43333.. ....33...",
    "......... ......... www...... ww4ww.44. .4443433. ...3333..",
    "......... ......... ......... ......... wwww4433. .444333..",
)


def _beetle(step: int) -> Sprite:
    legs = drawn(LEGS[step], STONE, ORANGE)
    return layered(FRAME, (legs, 2, 13), (drawn(BEETLE, VIOLET, third=ORANGE), 1, 3 + step % 2))


def _burr(step: int) -> Sprite:
    """Its spikes roll by one place in four frames."""
    spikes = blank(*FRAME)
    pen = ImageDraw.Draw(spikes)
    for index in range(8):
        angle = (index + step / 4) / 8 * math.tau
        root, middle, tip = (
            (round(9 + math.cos(angle) * out), round(8 + math.sin(angle) * out)) for out in (3, 5.4, 7)
        )
        pen.line((middle, tip), GOLD[4])
        pen.line((root, middle), RED[3])
    return layered(FRAME, (spikes, 0, 0), (ball(11, 11, RED), 4, 3), (drawn(GLARE, RED), 7, 6))


def _wasp(step: int) -> Sprite:
    wings = drawn(WINGS[(0, 1, 2, 1)[step]], BLUE)
    return layered(FRAME, (drawn(WASP, GOLD, STONE), 1, 6), (wings, 4, 2))


def foes() -> Sprite:
    return sheet((outlined(foe(step), INK) for foe in (_beetle, _burr, _wasp) for step in range(4)), 4)
