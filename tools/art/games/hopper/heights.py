"""The way up: the mine's caverns, the pass under the northern lights, and the sky before dawn."""

import math

from PIL import ImageDraw

from tools.art.games.hopper import distance
from tools.art.games.hopper.brushes import Part, disc, shaded, swell, wrapped
from tools.art.games.hopper.distance import WIDTH, cloud, glow, land, mountain
from tools.art.games.hopper.palette import ICE, PINK, SNOW, Ramp, drawn, hazy, inked
from tools.art.pixels import Sprite, blank, dot, flipped, noise

_GEM = "..4.. .432. .432. 44321 43321 43321"


def _spires(height: int, count: int, tones: tuple[str, str], seed: int) -> Sprite:
    parts: list[Part] = []
    for index in range(count):
        tall = round(height * (0.35 + noise(seed, index) * 0.65))
        parts.append((mountain(18 + tall // 3, tall, tones, index), index * WIDTH // count, height - tall))
    return wrapped((WIDTH, height), [*parts, (land(height, lambda x: height * 0.8, [(0, tones[1])]), 0, 0)])


def cavern() -> Sprite:
    image = distance.sky(240, ("#150f30", "#221848", "#33205e", "#2a2a66"))
    for height, count, tones in ((130, 13, ("#33276b", "#2b2160")), (84, 19, ("#241a4f", "#1c1442"))):
        image.alpha_composite(_spires(height, count, tones, count), (0, 240 - height))
        image.alpha_composite(flipped(_spires(height - 20, count + 4, tones, height)))
    for index in range(22):
        ramp = hazy((PINK, ICE)[index % 2], "#241a4f", 0.55)
        x, y = 10 + index * 22, round(186 + noise(index, "gem") * 30 if index % 3 else 24 + noise(index) * 20)
        image.alpha_composite(glow(10, ramp[3], 2, 22), (x - 8, y - 7))
        image.alpha_composite(drawn(_GEM, ramp), (x, y))
    return image


def _starry(stops: tuple[str, ...], depth: int) -> Sprite:
    image = distance.sky(240, stops)
    for index in range(140):
        x, y = round(noise(index, "across") * WIDTH), round(noise(index, "down") ** 1.4 * depth)
        dot(image, x, y, ("#6f7cb8", "#a8b3e3", "#fff3d6")[index % 3])
    return image


def aurora() -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        above = 84 + swell(x, WIDTH, (2, 16), (5, 8), (11, 2)) - y
        strength = 1 - above / (44 + swell(x, WIDTH, (3, 12)) + noise(x // 3, "ray") * 16)
        if above < 0 or strength <= 0:
            return None
        return ("#8a6cf018", "#4fb8e02c", "#4fe8c048", "#8cffc870")[min(3, int(strength**1.5 * 4))]

    image = _starry(("#0b1233", "#12224f", "#1c3f70", "#2f6a8f"), 170)
    image.alpha_composite(shaded(WIDTH, 120, colour_at))
    return image


def summits() -> Sprite:
    tones = ("#3a5a94", "#2c447d", "#a9c8ed", "#6f8fc9")
    peaks = ((210, 104, -30), (170, 74, 120), (230, 116, 220), (160, 68, 390))
    parts = [(mountain(w, h, tones, x, 0.45), x, 116 - h) for w, h, x in peaks]
    return wrapped((WIDTH, 160), [*parts, (land(160, lambda x: 114, [(0, tones[1])]), 0, 0)])


def _fir(height: int, needles: Ramp, snow: Ramp) -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        off, (tier, down) = x - height // 3, divmod(y, 10)
        if y >= height - 4:
            return needles[0] if abs(off) < 2 else None
        if abs(off) > 0.5 + tier * 1.9 + down * 0.65:
            return None
        if down < 4 + math.sin(x * 1.3 + tier) * 1.5 + abs(off) * 0.2:
            return snow[4 if off < 1 else 2]
        return needles[2 if off < -1 else 1]

    return shaded(height * 2 // 3 + 1, height, colour_at)


_NEEDLES = ("#12233d", "#17404a", "#1f6b5f")


def fir() -> Sprite:
    return inked(_fir(54, _NEEDLES, SNOW), _NEEDLES[0]).crop((0, 0, 39, 55))


def firs() -> Sprite:
    def slope(x: int) -> float:
        return 50 + swell(x, WIDTH, (2, 7), (5, 4))

    needles, snow = hazy(_NEEDLES, "#24407a", 0.6), hazy(SNOW, "#24407a", 0.68)
    places = [(x, (24, 34, 44)[x % 3]) for x in range(0, WIDTH, 13) if noise(x // 40, "fir") < 0.7]
    trees = [(_fir(tall, needles, snow), x - tall // 3, max(0, round(slope(x)) - tall + 4)) for x, tall in places]
    return wrapped((WIDTH, 110), [*trees, (land(110, slope, [(0, snow[4]), (3, snow[2]), (16, snow[1])]), 0, 0)])


def twilight() -> Sprite:
    return _starry(("#191a4d", "#2f2f78", "#5c4799", "#a85f9e", "#e88f9c"), 130)


def cloud_sea() -> Sprite:
    tones = ("#6f549e", "#9470b3", "#c994bf")
    image = blank(WIDTH, 90)
    for row, top in enumerate((0, 20, 40)):
        shades = hazy(tones, tones[1], 0.5 - row * 0.25)
        heaps = [(cloud(96 + x % 29, shades, x + row), x + row * 23, top + x % 7) for x in range(0, WIDTH, 57)]
        ImageDraw.Draw(image).rectangle((0, top + 32, WIDTH, 90), shades[0])
        image.alpha_composite(wrapped(image.size, heaps))
    return image


def sunrise() -> Sprite:
    image = distance.sky(240, ("#4a7fd9", "#7fb0ed", "#f5c4c4", "#ffd28f", "#fff0b8"))
    image.alpha_composite(glow(70, "#fff6c9", 4, 26), (186, 84))
    disc(image, 256, 154, 26, "#fffbe0")
    return image
