"""Decodes an image with Pillow, and mends what that makes of the PNGs whose samples are not of 8 bits."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from ecs_games.systems.rendering.space import Array

_GREY_STEPS = {"1": 255, "L;2": 85, "L;4": 17}
"""By a PNG's layout, how far Pillow spreads its samples. It does not always spread the transparent one."""


def decode_image(path: Path) -> Image.Image:
    """Upright, and in a mode that converts rightly to RGBA."""
    with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
        layout, key = image.tile[0][3] if image.format == "PNG" else None, image.info.get("transparency")
        ImageOps.exif_transpose(image, in_place=True)
    if layout == "I;16B":
        return _narrowed(np.asarray(image)[..., None], key)
    if layout == "RGB;16B" and key is not None:
        return _narrowed(np.asarray(image).astype("u2") << 8 | _low_bytes(path), key)
    if layout in _GREY_STEPS and key is not None:
        image.info["transparency"] = min(255, key * _GREY_STEPS[layout])
    return image


def _narrowed(samples: Array, key: int | tuple[int, ...] | None) -> Image.Image:
    """From 16 bits, all of which count in matching the transparent colour."""
    pixels = np.full((*samples.shape[:2], 4), 255, "u1")
    pixels[..., :3] = samples >> 8
    if key is not None:
        pixels[(samples == key).all(axis=-1), 3] = 0
    return Image.fromarray(pixels)


def _low_bytes(path: Path) -> Array:
    """Pillow keeps only the high byte of a colour, and so gives the other when told that they are swapped."""
    with Image.open(path) as image:
        image.tile = [(*image.tile[0][:3], "RGB;16L")]  # type: ignore[list-item]
        return np.asarray(ImageOps.exif_transpose(image))
