"""The surface that shapes are painted on."""

import math
from collections.abc import Iterator
from itertools import product

import numpy as np

from tools.art.paints import Paint, rgb, smoothstep
from tools.art.shapes import Array, Field, Shape

LIGHT_X, LIGHT_Y = -0.45, -0.89


class Canvas:
    """Supersampled premultiplied RGBA. What leaves a wrapped side comes back in opposite."""

    def __init__(
        self, width: int, height: int, *, wrap_x: bool = False, wrap_y: bool = False, samples: int = 3
    ) -> None:
        self.width, self.height, self.samples = width, height, samples
        self._pixels: Array = np.zeros((height * samples, width * samples, 4))
        self._shifts = list(product((-width, 0, width) if wrap_x else (0,), (-height, 0, height) if wrap_y else (0,)))

    def fill(self, shape: Shape, paint: Paint, opacity: float | Field = 1, *, blur: float = 0) -> None:
        reach = blur + 0.75 / self.samples
        for pixels, x, y in self._windows(shape, reach):
            cover = smoothstep(reach, -reach, shape.distance(x, y))
            cover *= opacity(x, y) if callable(opacity) else opacity
            _blend(pixels, paint(x, y) if callable(paint) else rgb(paint), cover)

    def bevel(self, shape: Shape, width: float, light: str, dark: str, opacity: float = 1) -> None:
        """Shade the rim as if raised and lit from the upper left; swapping the colours sinks it."""
        edge = 0.75 / self.samples
        for pixels, x, y in self._windows(shape, edge):
            distance = shape.distance(x, y)
            facing = shape.distance(x + LIGHT_X, y + LIGHT_Y) - shape.distance(x - LIGHT_X, y - LIGHT_Y)
            rim = smoothstep(edge, -edge, distance) * smoothstep(-width, -width * 0.55, distance) * opacity
            _blend(pixels, rgb(light), rim * np.clip(facing / 2, 0, 1))
            _blend(pixels, rgb(dark), rim * np.clip(-facing / 2, 0, 1))

    def resolved(self) -> Array:
        """Premultiplied RGBA, one sample a pixel."""
        blocks = self._pixels.reshape(self.height, self.samples, self.width, self.samples, 4)
        pixels: Array = blocks.mean(axis=(1, 3))
        return pixels

    def harden(self) -> None:
        """Make every pixel either opaque or clear, for sprites that are drawn with an alpha test."""
        pixels = self.resolved()
        alpha = pixels[..., 3:]
        self._pixels = np.where(alpha >= 0.5, pixels / np.maximum(alpha, 0.5), 0)
        self.samples = 1

    def _windows(self, shape: Shape, margin: float) -> Iterator[tuple[Array, Array, Array]]:
        left, top, right, bottom = shape.grown(margin).bounds
        for dx, dy in self._shifts:
            columns = self._span(left + dx, right + dx, self.width)
            rows = self._span(top + dy, bottom + dy, self.height)
            if columns and rows:
                x, y = np.meshgrid(
                    (np.array(columns) + 0.5) / self.samples - dx, (np.array(rows) + 0.5) / self.samples - dy
                )
                yield self._pixels[rows.start : rows.stop, columns.start : columns.stop], x, y

    def _span(self, start: float, end: float, size: int) -> range:
        return range(math.floor(max(start, 0) * self.samples), math.ceil(min(end, size) * self.samples))


def _blend(pixels: Array, colour: Array, cover: Array) -> None:
    pixels *= 1 - cover[..., None]
    pixels[..., :3] += colour * cover[..., None]
    pixels[..., 3] += cover
