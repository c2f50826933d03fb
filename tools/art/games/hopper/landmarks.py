"""The checkpoint's flag, and the burrow."""

import math

from PIL import ImageDraw

from tools.art.games.hopper.brushes import ball, disc, foliage, shaded
from tools.art.games.hopper.palette import FUR, GOLD, INK, LEAF, ORANGE, RED, SAND, STONE, WOOD, Ramp, drawn, inked
from tools.art.games.hopper.plants import FLOWERS
from tools.art.pixels import Sprite, blank, layered, sheet

FLAG, BURROW = (40, 48), (80, 64)
EMBLEM = ".w.w. .w.w. wwwww w.w.w wwwww .www."
WINDOW = "..bbbb.. .b4c43b. b44c433b bccccccb b43c332b b33c322b .b3c22b. ..bbbb.."
CHIMNEY = "44444332 22222111 .332321. .111111. .323321. .111111. .332321. .111111. .323321. .222221."


def _cloth(ramp: Ramp, step: int, emblem: bool) -> Sprite:
    marks = EMBLEM.split()

    def colour_at(x: int, y: int) -> str | None:
        phase = x / 2.4 - step * math.tau / 4
        row = y - 2 - round(math.sin(phase) * min(1.4, x / 4))
        if not 0 <= row < 10 or x > 12 + abs(row - 4.5):
            return None
        if emblem and 2 <= row < 8 and 3 <= x < 8 and marks[row - 2][x - 3] == "w":
            return FUR[4]
        return ramp[1 if row == 9 else 3 if math.cos(phase) > 0.45 else 2]

    return inked(shaded(17, 14, colour_at))


def flags() -> Sprite:
    """A row at half mast, and a row that flies."""
    pole = inked(shaded(2, 40, lambda x, y: WOOD[4 - x * 2]))
    foot = inked(drawn("..44443... .4333322.. 4333222211 3222221111", STONE))
    frames = (
        layered(
            FLAG,
            (_cloth(ramp, step, top < 9), 21, top),
            (pole, 18, 5),
            (inked(ball(4, 4, knob)), 17, 1),
            (foot, 14, 43),
        )
        for ramp, knob, top in ((FUR, STONE, 24), (RED, GOLD, 5))
        for step in range(4)
    )
    return sheet(frames, 4)


def _door() -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        out, turn = math.hypot(x - 13.5, y - 13.5), math.atan2(y - 13.5, x - 13.5) / math.tau * 14
        if out > 14:
            return None
        if out > 10.8:
            return SAND[1 if turn % 1 < 0.2 else 4 if out > 12.5 and y < 14 else 3]
        return (
            INK
            if out > 9.8
            else RED[1 if x % 4 == 1 or math.hypot(x - 13.5, y - 15.5) > 10 else 3 if x % 4 == 2 else 2]
        )

    return inked(layered((28, 24), (shaded(28, 24, colour_at), 0, 0), (inked(ball(2, 2, GOLD), RED[0]), 17, 13)))


def _home(step: int) -> Sprite:
    smoke = blank(*BURROW)
    for puff in range(3):
        age = puff + step / 4
        disc(
            smoke,
            57 + age * 2 + math.sin(age * 2.5) * 1.5,
            18 - age * 5,
            1.6 + age * 0.8,
            f"#f6f1f7{230 - round(age * 65):02x}",
        )
    lobes = ((40, 43, 19), (25, 48, 14), (55, 48, 14), (14, 59, 11), (66, 59, 11), (30, 60, 13), (52, 60, 13))
    window = inked(drawn(WINDOW, GOLD, WOOD))
    image = layered(
        BURROW,
        (smoke, 0, 0),
        (inked(drawn(CHIMNEY, ORANGE)), 52, 21),
        (inked(foliage(BURROW, lobes, LEAF[1:]), LEAF[0]), -1, -1),
        (_door(), 25, 39),
        (window, 13, 47),
        (window, 57, 47),
        (FLOWERS[0], 24, 21),
        (FLOWERS[2], 3, 55),
        (FLOWERS[1], 67, 55),
    )
    ImageDraw.Draw(image).line((29, 63, 50, 63), SAND[3])
    return image


def burrow() -> Sprite:
    return sheet(map(_home, range(4)), 4)
