"""Shapes that are too large, or too many, to write out."""

import math
from collections.abc import Callable, Iterable
from itertools import product

from PIL import ImageDraw

from tools.art.games.hopper.palette import Ramp
from tools.art.pixels import Sprite, blank, dot, layered, noise

TILE = 16
Part = tuple[Sprite, int, int]
Lobe = tuple[float, float, float]
"""The centre and radius of a mass of leaves."""
_LEAVES = ("..### .#### ####. ###.. #....", ".###. ##### ##### .###. ..#..", "###.. ####. .#### ..### ....#")


def shaded(width: int, height: int, colour_at: Callable[[int, int], str | None]) -> Sprite:
    image = blank(width, height)
    for y in range(height):
        for x in range(width):
            if colour := colour_at(x, y):
                dot(image, x, y, colour)
    return image


def centred(part: Sprite, width: int = TILE, height: int = TILE, down: int = 0) -> Sprite:
    return layered((width, height), (part, (width - part.width) // 2, (height - part.height) // 2 + down))


def standing(part: Sprite, width: int = TILE, height: int = TILE, sunk: int = 0) -> Sprite:
    return layered((width, height), (part, (width - part.width) // 2, height - part.height + sunk))


def wrapped(size: tuple[int, int], parts: Iterable[Part]) -> Sprite:
    """What sticks out on one side comes back on the other, so that the picture repeats with no seam."""
    image = blank(*size)
    for part, x, y in parts:
        for left in (x % size[0], x % size[0] - size[0]):
            image.alpha_composite(part, (left, y))
    return image


def disc(image: Sprite, x: float, y: float, radius: float, colour: str) -> None:
    pen = ImageDraw.Draw(image)
    for row in range(math.floor(y - radius), math.ceil(y + radius)):
        half = math.sqrt(max(0.0, radius**2 - (row + 0.5 - y) ** 2))
        if round(x - half) < round(x + half):
            pen.line((round(x - half), row, round(x + half) - 1, row), colour)


def ball(width: int, height: int, ramp: Ramp) -> Sprite:
    """Lit from the top left."""

    def colour_at(x: int, y: int) -> str | None:
        u, v = (x + 0.5) / width * 2 - 1, (y + 0.5) / height * 2 - 1
        from_light = math.hypot(u + 0.3, v + 0.45)
        return ramp[4 - sum(from_light > step for step in (0.25, 0.65, 1.15))] if u * u + v * v <= 1 else None

    return shaded(width, height, colour_at)


def foliage(size: tuple[int, int], lobes: Iterable[Lobe], ramp: Ramp) -> Sprite:
    """Each lobe is a dark disc under leaves, which hang away from its middle and are lighter toward the light."""
    image = blank(*size)
    for x, y, radius in lobes:
        disc(image, x, y, radius - 1.5, ramp[0])
        leaves = []
        for row, column in product(range(-int(radius), int(radius) + 1, 3), repeat=2):
            dx, dy = column + noise(x, y, row, column) * 3 - 1.5, row + noise(y, x, column, row) * 3 - 1.5
            if math.hypot(dx, dy) < radius - 1.5:
                light = 1 - math.hypot(dx + radius * 0.3, dy + radius * 0.65) / radius / 1.75
                level = int((light + noise(dx) * 0.2 - 0.12) * len(ramp))
                leaves.append((max(0, min(len(ramp) - 1, level)), dx, dy))
        for level, dx, dy in sorted(leaves):
            shape = _LEAVES[0 if dx < -radius / 4 else 2 if dx > radius / 4 else 1]
            for down, marks in enumerate(shape.split()):
                for across in (index for index, mark in enumerate(marks) if mark == "#"):
                    dot(image, round(x + dx) + across - 2, round(y + dy) + down - 2, ramp[level])
    return image


def swell(x: float, width: int, *waves: tuple[int, float]) -> float:
    """A sum of sines that repeats after `width`. Each wave is how often it fits, and its height."""
    return sum(height * math.sin((x / width * times + noise(times, height)) * math.tau) for times, height in waves)


def dithered(x: int, y: int, level: float) -> int:
    """The whole level to show at a pixel: mostly flat bands, with a chequered seam between two."""
    return math.floor(level + ((0.0, 0.2), (0.3, 0.1))[y % 2][x % 2])
