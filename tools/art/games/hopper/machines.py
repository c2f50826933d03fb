"""What carries the hero, and what crushes."""

from PIL import ImageDraw

from tools.art.games.hopper.brushes import shaded
from tools.art.games.hopper.palette import BLUE, FUR, GOLD, INK, RED, STONE, WOOD, Ramp, drawn, inked
from tools.art.pixels import Sprite, layered, sheet

RAFT = (48, 24)
ROTORS = (
    "......c...... ......d...... 4444w3d3w4444 .333..c..333.",
    "......c...... ......d...... ...4w3d3w4... ....3.c.3....",
    "......c...... ......d...... .....wdw..... ......c......",
)
PORTHOLE = ".dd. dEDc dDCc .cc."
SCOWL = """
    00..........00
    0000......0000
    0eed00..00dee0
    .0dc00..00cd0.
    ..000....000.."""


def _hull(paint: Ramp) -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        if y < 4:
            return WOOD[1 if x % 9 == 0 and 0 < x < 45 and y else (4, 3, 3, 2)[y]]
        if min(x, 45 - x) < (1, 1, 1, 2, 2, 3, 4, 6)[y - 4]:
            return None
        return FUR[3 if x < 36 else 2] if y == 6 else paint[(0, 3, 0, 2, 2, 2, 1, 1)[y - 4]]

    porthole = drawn(PORTHOLE, WOOD, FUR, BLUE)
    return inked(layered((46, 12), (shaded(46, 12, colour_at), 0, 0), *((porthole, x, 6) for x in (11, 21, 31))))


def rafts() -> Sprite:
    """A row of ferries and one of lifts. Two rotors keep each in the air."""
    rotors = [drawn(text, FUR, STONE) for text in (*ROTORS, ROTORS[1])]
    frames = (
        layered(RAFT, (rotor, 6, 14), (rotor, 29, 14), (_hull(paint), 0, 0))
        for paint in (RED, GOLD)
        for rotor in rotors
    )
    return sheet(frames, 4)


def press() -> Sprite:
    """Its rod is as long as its way down, and the roof hides the rest."""

    def head_at(x: int, y: int) -> str:
        if y >= 10:
            return INK if (x + y) // 3 % 2 else GOLD[3 if y < 13 else 1]
        return STONE[4 if y == 0 or x == 0 else 1 if x == 29 or y == 9 else 2 if y > 6 else 3]

    rod = inked(shaded(6, 52, lambda x, y: STONE[(3, 4, 4, 3, 2, 1)[x] - (y % 16 == 15)]))
    collar = inked(shaded(12, 3, lambda x, y: RED[3 - y]))
    image = layered((32, 68), (rod, 12, -1), (collar, 9, 48), (inked(shaded(30, 14, head_at)), 0, 52))
    image.alpha_composite(drawn(SCOWL, STONE, RED), (9, 55))
    ImageDraw.Draw(image).point([(3, 55), (28, 55), (3, 60), (28, 60)], STONE[1])
    return image
