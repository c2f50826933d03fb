"""Turns a canvas into a small PNG."""

import io
from itertools import product

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.shapes import Array

TEXTURE_BYTES = 60_000
BACKDROP_BYTES = 250_000
LARGEST_TEXTURE = 512
COLOUR_STEPS = (1, 2, 3)


def encode(canvas: Canvas) -> bytes:
    """Encode with the finest colour step that fits the size budget; opaque images lose their alpha."""
    pixels = canvas.resolved()
    colour, alpha = _bleed(pixels) * 255, np.round(pixels[..., 3:] * 255)
    budget = BACKDROP_BYTES if canvas.width > LARGEST_TEXTURE else TEXTURE_BYTES
    for step in COLOUR_STEPS:
        channels = np.clip(255 - np.round((255 - colour) / step) * step, 0, 255)
        if alpha.min() < 255:
            channels = np.concatenate([channels, alpha], axis=-1)
        file = io.BytesIO()
        Image.fromarray(channels.astype(np.uint8)).save(file, "PNG", optimize=True)
        if file.tell() <= budget:
            return file.getvalue()
    raise ValueError(f"The image takes {file.tell()} bytes; its budget is {budget}.")


def _bleed(pixels: Array) -> Array:
    """Straight colour, spread into the clear pixels so that texture filtering leaves no dark fringe."""
    height, width, _ = pixels.shape
    pixels = np.where(pixels[..., 3:] >= 0.5 / 255, pixels, 0)
    if not pixels.any():
        raise ValueError("Nothing was painted.")
    while (clear := pixels[..., 3:] == 0).any():
        padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)))
        around = sum(padded[y : y + height, x : x + width] for y, x in product(range(3), repeat=2))
        pixels = np.where(clear, around, pixels)
    return pixels[..., :3] / pixels[..., 3:]
