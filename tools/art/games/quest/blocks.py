"""Lays out a terrain's edges, corners and variants the way that `edges` reads them."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art.pixels import Palette, Sprite, blank, noise, sheet, sprite

COLUMNS = 8
"""A block is three rows of so many cells: 9 is the middle, 3 the inner corners, and the last four columns variants."""
Area = NDArray[np.bool_]
Painter = Callable[[Area, int], Sprite]
"""Draws a cell from its index, and from where the terrain is in the 48 by 48 pixels around it."""


def block(paint: Painter) -> list[Sprite]:
    island = np.pad(np.ones((3, 3), bool), 1)
    cells = []
    for index in range(3 * COLUMNS):
        row, column = divmod(index, COLUMNS)
        near = island[row : row + 3, column : column + 3] if column < 3 else np.ones((3, 3), bool)
        if index == 3:
            near[::2, ::2] = False
        cells.append(paint(near.repeat(16, 0).repeat(16, 1), index))
    return cells


def is_variant(index: int) -> bool:
    return index % COLUMNS > 3


def moved(area: Area, right: int, down: int) -> Area:
    """What comes in from outside continues the border."""
    rows, columns = (np.clip(np.arange(48) - step, 0, 47) for step in (down, right))
    shifted: Area = area[rows][:, columns]
    return shifted


def _disc(radius: int) -> list[tuple[int, int]]:
    span = range(-radius, radius + 1)
    return [(x, y) for x in span for y in span if x * x + y * y <= radius * radius + radius // 2]


def shrunk(area: Area, pixels: int) -> Area:
    inside: Area = np.logical_and.reduce([moved(area, x, y) for x, y in _disc(pixels)])
    return inside


def rounded(area: Area, share: float, ragged: float) -> Area:
    """The pixels that have that share of the area around them, give or take a roughness that repeats each tile."""
    around = np.mean([moved(area, x, y) for x, y in _disc(6)], axis=0)
    rough = np.array([[noise("rough", (x + 1) // 3 % 5, (y + 1) // 3 % 5) for x in range(16)] for y in range(16)])
    inside: Area = around > share + ragged * np.tile(rough, (3, 3))
    return inside


def fill(image: Sprite, area: Area, paint: str | Callable[[int, int], str], palette: Palette) -> None:
    """In one colour, or in a pattern that gives the colour for each pixel of a tile."""
    if isinstance(paint, str):
        image.paste(palette[paint], mask=Image.fromarray(area))
    else:
        tile = sprite(" ".join("".join(paint(x, y) for x in range(16)) for y in range(16)), palette)
        image.paste(sheet([tile] * 9, 3), mask=Image.fromarray(area))


def surroundings() -> Sprite:
    return blank(48, 48)


def middle(image: Sprite) -> Sprite:
    return image.crop((16, 16, 32, 32))
