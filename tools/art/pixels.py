"""Pixel art. A sprite is an RGBA image of Pillow's, written as rows of characters."""

import io
import zlib
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from PIL import Image, ImageColor, ImageOps

Sprite = Image.Image
Palette = Mapping[str, str]
"""The colour of each character, as `#rrggbb` or `#rrggbbaa`."""


def blank(width: int, height: int) -> Sprite:
    return Image.new("RGBA", (width, height))


def sprite(text: str, palette: Palette) -> Sprite:
    """One row a word. A dot is clear, and so is the rest of a short row."""
    rows = text.split()
    image = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character != ".":
                dot(image, x, y, palette[character])
    return image


def dot(image: Sprite, x: int, y: int, colour: str) -> None:
    """Sets one pixel, if it is on the image."""
    if 0 <= x < image.width and 0 <= y < image.height:
        image.putpixel((x, y), ImageColor.getcolor(colour, "RGBA"))


def layered(size: tuple[int, int], *parts: tuple[Sprite, int, int]) -> Sprite:
    """Each part with its top left corner at x and y, the lowest first. What sticks out is cut off."""
    image = blank(*size)
    for part, x, y in parts:
        image.alpha_composite(part.crop((-x, -y, image.width - x, image.height - y)))
    return image


def outlined(image: Sprite, colour: str) -> Sprite:
    """With a line around what is drawn. The size stays, so leave a pixel free for it."""
    drawn = np.pad(np.array(image)[..., 3] > 0, 1)
    beside = drawn[:-2, 1:-1] | drawn[2:, 1:-1] | drawn[1:-1, :-2] | drawn[1:-1, 2:]
    result = image.copy()
    result.paste(colour, mask=Image.fromarray(beside & ~drawn[1:-1, 1:-1]))
    return result


def mirrored(image: Sprite) -> Sprite:
    return ImageOps.mirror(image)


def flipped(image: Sprite) -> Sprite:
    return ImageOps.flip(image)


def sheet(cells: Iterable[Sprite | None], columns: int) -> Sprite:
    """Cells of one size in reading order. `None` leaves one empty."""
    places: Sequence[Sprite | None] = list(cells)
    sizes = {cell.size for cell in places if cell}
    if len(sizes) != 1:
        raise ValueError(f"A sheet's cells must have one size, not {sorted(sizes)}.")
    [(width, height)] = sizes
    image = blank(columns * width, -(-len(places) // columns) * height)
    for index, cell in enumerate(places):
        if cell:
            image.paste(cell, (index % columns * width, index // columns * height))
    return image


def noise(*key: object) -> float:
    """From 0 up to 1, and the same for the same key on every machine."""
    mixed = zlib.crc32(repr(key).encode()) * 0x9E3779B1 % 2**32
    return (mixed ^ mixed >> 15) * 0x85EBCA6B % 2**32 / 2**32


def encode(image: Sprite) -> bytes:
    """A PNG of exactly these pixels."""
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
