"""What the backdrops share. Each repeats across."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from PIL import ImageDraw

from tools.art.games.hopper.brushes import Part, disc, dithered, foliage, shaded, wrapped
from tools.art.games.hopper.palette import Ramp, mixed
from tools.art.pixels import Sprite, blank, noise

WIDTH = 512


def sky(height: int, stops: Sequence[str], steps: int = 3) -> Sprite:
    """Bands of colour from the top down."""
    bands = [mixed(upper, lower, step / steps) for upper, lower in pairwise(stops) for step in range(steps)] + [
        stops[-1]
    ]
    strip = shaded(2, height, lambda x, y: bands[min(len(bands) - 1, dithered(x, y, y / height * len(bands)))])
    return wrapped((WIDTH, height), ((strip, x, 0) for x in range(0, WIDTH, 2)))


def glow(radius: int, colour: str, rings: int = 3, opacity: int = 30) -> Sprite:
    image = blank(radius * 2, radius * 2)
    for ring in range(rings):
        disc(image, radius, radius, radius * (1 - ring / (rings + 1.5)), f"{colour}{opacity * (ring + 1):02x}")
    return image


def cloud(width: int, tones: Sequence[str], seed: int) -> Sprite:
    """A heap with a flat base. Its three tones go from shade to light."""
    height, count = width // 3 + 2, width // 6
    image = blank(width, height)
    for tone, (rise, shrink) in zip(tones, ((0, 0), (0.2, 0.16), (0.4, 0.34)), strict=True):
        for index in range(count):
            along = (index + 0.5) / count
            tall = math.sin(along**0.8 * math.pi) ** 1.5
            radius = width * (0.045 + 0.09 * tall * (0.4 + noise(seed, index) * 0.6))
            x, y = width * (0.07 + along * 0.86), height - radius * 0.6 - tall * width * 0.1 * (index % 2)
            disc(image, x - radius * rise * 0.3, y - radius * rise, radius * (1 - shrink), tone)
    return image


def streak(width: int, tones: Sequence[str], seed: int) -> Sprite:
    """A long, thin cloud that is lit from below. Its three tones go from the bottom up."""
    image = blank(width, 20)
    pen = ImageDraw.Draw(image)
    for row, share in enumerate((0.25, 0.5, 1.0, 0.45)):
        length = round(width * share) - 1
        left, top = round((width - length) * (0.15 + noise(seed, row) * 0.7)), 1 + row * 4
        pen.rounded_rectangle((left, top, left + length, top + 5), 3, tones[0] if row > 1 else tones[1])
        pen.rounded_rectangle((left + 1, top, left + length - 3, top + 3), 2, tones[1] if row > 1 else tones[2])
    return image


def land(height: int, skyline: Callable[[int], float], tones: Sequence[tuple[int, str]]) -> Sprite:
    """Below the skyline, each tone begins at its depth."""
    image = blank(WIDTH, height)
    pen = ImageDraw.Draw(image)
    for x in range(WIDTH):
        for depth, colour in tones:
            pen.line((x, round(skyline(x)) + depth + (depth > 3 and x % 2), x, height + depth), colour)
    return image


def mountain(width: int, height: int, tones: Sequence[str], seed: int, snow: float = 0.0) -> Sprite:
    """The tones are the lit side and the shaded one, and then the same for snow."""

    def jag(place: float, key: str) -> float:
        whole, part = divmod(place, 1)
        return noise(seed, key, whole) * (1 - part) + noise(seed, key, whole + 1) * part - 0.5

    def colour_at(x: int, y: int) -> str | None:
        off = x - width / 2
        if y < (abs(off) / width * 2) ** 0.9 * height + jag(x / 7, "top") * min(8, abs(off)):
            return None
        gully = jag(off / (y + 6) * 5 + jag(y / 5, "bend") * 0.5, "gully")
        shade = off > y * 0.12 + jag(y / 6, "ridge") * min(14, y) or (gully > 0.27 and y > height / 6)
        return tones[shade + 2 * (y < height * snow + jag(x / 3, "snow") * 12 * bool(snow))]

    return shaded(width, height, colour_at)


def thicket(top: int, radius: int, ramp: Ramp, seed: int, ragged: int = 14) -> list[Part]:
    """A row of tree tops."""
    parts = []
    for x in sorted(range(0, WIDTH, radius), key=lambda x: noise(seed, x)):
        size = radius * (0.8 + noise(x, seed) * 0.4)
        crown = foliage((radius * 3, radius * 3), [(radius * 1.5 + noise(x), radius * 1.5, size)], ramp)
        parts.append((crown, x, top - radius // 2 + round(noise(seed, x) * ragged)))
    return parts
