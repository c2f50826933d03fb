"""Shapes as signed distances in pixels, negative inside, with y pointing down."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Field = Callable[[Array, Array], Array]
Point = tuple[float, float]
Bounds = tuple[float, float, float, float]

FAR = 1e5


@dataclass(frozen=True)
class Shape:
    """A distance field, and a box (left, top, right, bottom) outside which it needs no evaluating."""

    distance: Field
    bounds: Bounds

    def __or__(self, other: Shape) -> Shape:
        a, b = self.bounds, other.bounds
        return Shape(
            lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)),
            (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])),
        )

    def __and__(self, other: Shape) -> Shape:
        a, b = self.bounds, other.bounds
        return Shape(
            lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)),
            (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])),
        )

    def __sub__(self, other: Shape) -> Shape:
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)), self.bounds)

    def grown(self, by: float) -> Shape:
        left, top, right, bottom = self.bounds
        return Shape(lambda x, y: self.distance(x, y) - by, (left - by, top - by, right + by, bottom + by))

    def outline(self, width: float) -> Shape:
        return Shape(lambda x, y: np.abs(self.distance(x, y)), self.bounds).grown(width / 2)

    def moved(self, dx: float, dy: float) -> Shape:
        left, top, right, bottom = self.bounds
        return Shape(lambda x, y: self.distance(x - dx, y - dy), (left + dx, top + dy, right + dx, bottom + dy))

    def turned(self, degrees: float) -> Shape:
        """Rotate clockwise about the origin."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        left, top, right, bottom = self.bounds
        corners = [(x * cos - y * sin, x * sin + y * cos) for x in (left, right) for y in (top, bottom)]
        return Shape(lambda x, y: self.distance(x * cos + y * sin, y * cos - x * sin), _around(corners))


EVERYWHERE = Shape(lambda x, y: np.full_like(x, -FAR), (-FAR, -FAR, FAR, FAR))


def _around(points: Sequence[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(or_, shapes)


def circle(cx: float, cy: float, radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x - cx, y - cy), (cx, cy, cx, cy)).grown(radius)


def ellipse(cx: float, cy: float, rx: float, ry: float) -> Shape:
    return Shape(
        lambda x, y: (np.hypot((x - cx) / rx, (y - cy) / ry) - 1) * min(rx, ry),
        (cx - rx, cy - ry, cx + rx, cy + ry),
    )


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    def distance(x: Array, y: Array) -> Array:
        dx = np.maximum(left - x, x - right) + radius
        dy = np.maximum(top - y, y - bottom) + radius
        outside: Array = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        return outside + np.minimum(np.maximum(dx, dy), 0) - radius

    return Shape(distance, (left, top, right, bottom))


def line(points: Sequence[Point], width: float) -> Shape:
    def distance(x: Array, y: Array) -> Array:
        nearest = np.full_like(x, FAR)
        for (ax, ay), (bx, by) in pairwise(points):
            dx, dy = bx - ax, by - ay
            along = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1)
            nearest = np.minimum(nearest, np.hypot(x - ax - along * dx, y - ay - along * dy))
        return nearest

    return Shape(distance, _around(points)).grown(width / 2)


def polygon(points: Sequence[Point]) -> Shape:
    closed = [*points, points[0]]
    edge = line(closed, 0)

    def distance(x: Array, y: Array) -> Array:
        inside = np.zeros(x.shape, dtype=bool)
        for (ax, ay), (bx, by) in pairwise(closed):
            if ay != by:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        return edge.distance(x, y) * np.where(inside, -1, 1)

    return Shape(distance, edge.bounds)


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(tips: int, outer: float, inner: float) -> Shape:
    return polygon([polar(inner if i % 2 else outer, 180 * i / tips) for i in range(2 * tips)])


def lens(length: float, width: float) -> Shape:
    """A pointed oval lying along the x axis, centred on the origin."""
    radius = (length**2 + width**2) / (4 * width)
    offset = radius - width / 2
    return circle(0, offset, radius) & circle(0, -offset, radius)


def below(height: Callable[[Array], Array]) -> Shape:
    """Everything under the curve y = height(x)."""

    def distance(x: Array, y: Array) -> Array:
        row = x[:1]
        slope = height(row + 0.5) - height(row - 0.5)
        result: Array = (height(row) - y) / np.hypot(1, slope)
        return result

    return Shape(distance, EVERYWHERE.bounds)
