"""Strokes that all of the game's pictures share. The light comes from the upper left."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from tools.art.games.quest.palette import PALETTE
from tools.art.pixels import Palette, Sprite, blank, dot, layered, outlined, sprite

Size = tuple[int, int]


def drawn(text: str, palette: Palette = PALETTE) -> Sprite:
    return sprite(text, palette)


def inked(image: Sprite, colour: str = PALETTE["k"]) -> Sprite:
    """Outlined, and so a pixel larger on each side."""
    return outlined(layered((image.width + 2, image.height + 2), (image, 1, 1)), colour)


def box(image: Sprite, x: int, y: int, width: int, height: int, colour: str, palette: Palette = PALETTE) -> None:
    image.paste(palette[colour], (x, y, x + width, y + height))


def oval(width: int, height: int, colour: str) -> Sprite:
    image = blank(width, height)
    ImageDraw.Draw(image).ellipse((0, 0, width - 1, height - 1), colour)
    return image


def centred(image: Sprite, size: Size) -> Sprite:
    return layered(size, (image, (size[0] - image.width) // 2, (size[1] - image.height) // 2))


def standing(image: Sprite, size: Size, shadow: int = 12, lift: int = 0, aside: int = 0) -> Sprite:
    """Outlined, at the bottom of a cell, over a shadow of that width."""
    (width, height), figure = size, inked(image)
    return layered(
        size,
        (oval(shadow, 5, PALETTE["_"]), (width - shadow) // 2, height - 5),
        (figure, (width - figure.width) // 2 + aside, height - 1 - figure.height - lift),
    )


def stacked(*parts: Sprite, sink: int = 0) -> Sprite:
    """One under the other. The first lies over the second by `sink` pixels, as a head does that nods."""
    width, y, placed = max(part.width for part in parts), 0, []
    for part in parts:
        placed.append((part, (width - part.width) // 2, y))
        y += part.height - (sink if part is parts[0] else 0)
    return layered((width, y), *reversed(placed))


def cell_of(image: Sprite, size: Size, index: int) -> Sprite:
    row, column = divmod(index, image.width // size[0])
    return image.crop((column * size[0], row * size[1], (column + 1) * size[0], (row + 1) * size[1]))


def doubled(half: Sprite) -> Sprite:
    """A left half and its mirror image."""
    right = half.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return layered((half.width * 2, half.height), (half, 0, 0), (right, half.width, 0))


def tone(ramp: Sequence[str], light: float) -> str:
    """The step of a ramp for a light from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


def ball(width: int, height: int, ramp: str, palette: Palette = PALETTE) -> Sprite:
    image = blank(width, height)
    for y in range(height):
        for x in range(width):
            across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
            if math.hypot(across, down) <= 1.02:
                dot(image, x, y, palette[tone(ramp, 1.04 - math.hypot(across + 0.3, down + 0.45) / 1.6)])
    return image
