"""The things of the mine, the mountain and the sky, the secret door, and the bell."""

import math

from PIL import ImageDraw

from tools.art.games.hopper.brushes import TILE, ball, centred, disc, shaded, standing
from tools.art.games.hopper.palette import BARK, BLUE, GOLD, ICE, INK, PINK, RED, SNOW, STONE, WOOD, Ramp, drawn, inked
from tools.art.pixels import Sprite, blank, layered, noise, outlined, sheet

BELL, WHIRLWIND = (32, 32), (64, 208)
HEART = ".332.332. 34w323221 344322221 332222221 .2222221. ..22221.. ...221... ....1...."
ICICLE = "4443332 4w43321 .w4332. .44321. .4432.. ..432.. ..432.. ..42... ..42... ...2... ...3..."
TRINKETS = (
    ".44.......... 4w43......... 4433......... .33344....... .....33444443",
    "..w4.. ..43.. .dedc. d....c d....b .ccbb.",
    "ed........ d.cdeddddc cb....c.cb",
)
"""A spoon, a ring and a key."""
ARROWS = "...w.... wwwww... wwwww... ...w.... ....w... ...wwwww ...wwwww ....w..."


def _crystal(ramp: Ramp, round_: bool) -> Sprite:
    """The two kinds differ in their cut too, for those who cannot tell the colours apart."""

    def colour_at(x: int, y: int) -> str:
        dx, dy = x - 6.5, y - 6.5
        if max(abs(dx), abs(dy)) > 6:
            return ramp[3 if dx + dy < 0 else 0]
        out = math.hypot(dx, dy) if round_ else abs(dx) + abs(dy) - 1
        return ramp[(4 if dx + dy < -1 else 3) if out < 3.2 else 2 if out < 5.2 else 1]

    return inked(shaded(14, 14, colour_at))


def _ghost(ramp: Ramp) -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        inset = min(x, y, 15 - x, 15 - y)
        return None if inset == 0 else ramp[3] if inset == 1 and (x + y) % 4 < 3 else ramp[2] + "40"

    return shaded(TILE, TILE, colour_at)


def _switch() -> Sprite:
    face = shaded(14, 14, lambda x, y: GOLD[3 - (x + y > 13)] if {x, y} & {0, 13} else (RED if y < 7 else BLUE)[2])
    return layered((TILE, TILE), (inked(face), 0, 0), (centred(drawn(ARROWS, GOLD)), 0, 0))


def _draught(step: int) -> Sprite:
    def colour_at(x: int, y: int) -> str:
        along = (y + step * 2 + {2: 0, 7: 9, 12: 5}.get(x, 0)) % TILE
        return f"#ffffff{200 - along * 28:02x}" if x in (2, 7, 12) and along < 6 else "#d9f2ff24"

    return shaded(TILE, TILE, colour_at)


def _cloud_strip() -> list[Sprite]:
    """Its left end, its middle and its right end."""
    image = blank(TILE * 3, TILE)
    for tone, rise, radius in ((SNOW[2], 0, 5.5), (SNOW[3], 1.5, 5), (SNOW[4], 3, 3.6)):
        for index in range(6):
            x = 4 + index * 8 + (index == 0) * 3 - (index == 5) * 3
            disc(image, x, 7.5 - rise + index % 2, radius + index % 2 * 0.6, tone)
    image = outlined(image, SNOW[1])
    return [image.crop((x, 0, x + TILE, TILE)) for x in (0, TILE, TILE * 2)]


def _twigs(seed: int) -> Sprite:
    image = blank(TILE, TILE)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 1, 15, 15), BARK[0])
    for index in range(16):
        x, y = round(noise(seed, index) * TILE), index * 7 % 14
        rise, tone = (-2, 1, 3, -3)[index % 4], WOOD[3 - y // 5]
        for left in (x - TILE, x):
            pen.line((left, y + 1, left + 10, y + 1 + rise), BARK[1])
            pen.line((left, y, left + 10, y + rise), tone)
    return image


def props() -> Sprite:
    """Rows: crystals and small things; an updraught; a cloud, clusters and twigs; and the hoard."""
    crystals = [_crystal(RED, False), _ghost(RED), _crystal(BLUE, True), _ghost(BLUE), _switch()]
    icicle = layered((TILE, TILE), (inked(drawn(ICICLE, ICE), ICE[0]), 3, -1))
    cluster = "....43.... ...4321... ...4321.4. 43.4321432 4324321321 .32432121."
    clusters = [standing(inked(drawn(cluster, ramp), ramp[0]), sunk=1) for ramp in (PINK, ICE)]
    heart = centred(inked(drawn(HEART, RED)))
    hoard = [standing(inked(drawn(text, STONE, GOLD)), sunk=1) for text in TRINKETS]
    rest = [*_cloud_strip(), *clusters, *map(_twigs, range(3)), *hoard]
    return sheet([*crystals, icicle, heart, None, *map(_draught, range(8)), *rest], 8)


def whirlwind() -> Sprite:
    def frame(step: int) -> Sprite:
        image = blank(*WHIRLWIND)
        pen = ImageDraw.Draw(image)
        for y in range(WHIRLWIND[1] - 12, -1, -7):
            half, middle = 30 - y / 26, 32 + math.sin(y / 22 + step * math.tau / 6) * 1.5
            box = (middle - half, y, middle + half, y + 11)
            start = noise(y) * 360 + step * 60
            pen.ellipse(box, "#d9f2ff38")
            pen.arc(box, start, start + 170, "#ffffffd0")
        return image

    return sheet(map(frame, range(6)), 6)


def door() -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        out = math.hypot(x - 9.5, min(0, y - 9.5))
        if out > 7:
            return None if out > 10 else STONE[2 if y % 5 == 4 else 4 if x < 10 else 3]
        return INK if out > 6 else BARK[1] if y in (10, 20) else WOOD[1 if x % 4 == 1 else 2]

    image = layered((20, 26), (shaded(20, 26, colour_at), 0, 0), (inked(ball(2, 2, GOLD), WOOD[0]), 11, 14))
    return standing(inked(image), 24, 32, sunk=1)


def bell() -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        half = math.sqrt(max(0, 49 - (7 - y) ** 2)) if y < 7 else 7 + ((y - 7) / 13) ** 3 * 5
        across = (x - 11.5) / max(half, 0.1)
        if abs(across) > 1:
            return None
        return GOLD[1 if y in (15, 20) or across > 0.7 else 4 if -0.6 < across < -0.25 else 3 if across < 0.25 else 2]

    bow = drawn("33...33 3232321 .22122. 21...21", RED)
    parts = (inked(ball(5, 5, WOOD)), 12, 24), (inked(shaded(24, 21, colour_at)), 3, 4), (inked(bow), 11, 1)
    return layered(BELL, *parts)
