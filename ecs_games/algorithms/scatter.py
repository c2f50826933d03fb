"""Finds the points near a place without looking at them all."""

import math
from bisect import bisect_left, insort
from collections.abc import Iterable
from math import floor
from typing import Generic, TypeVar

from ecs_games.algorithms.torus import FLAT, Torus

T = TypeVar("T")
_SLACK = 0.01
"""So that rounding never leaves out a point on the very edge of a search."""


class Scatter(Generic[T]):
    """Items at points, filed by row and sorted along each."""

    def __init__(self, items: Iterable[tuple[float, float, T]] = (), torus: Torus = FLAT) -> None:
        self._torus = torus
        self._items: list[T] = []
        self._rows: dict[int, list[tuple[float, float, int]]] = {}
        for x, y, item in items:
            self.add(x, y, item)

    def __len__(self) -> int:
        return len(self._items)

    def add(self, x: float, y: float, item: T) -> None:
        width, height = self._torus
        x, y = self._torus.wrap(x, y)
        for image_y in (y - height, y, y + height) if height else (y,):
            row = self._rows.setdefault(floor(image_y), [])
            for image_x in (x - width, x, x + width) if width else (x,):
                insort(row, (image_x, image_y, len(self._items)))
        self._items.append(item)

    def around(self, x: float, y: float, rx: float, ry: float) -> list[T]:
        """The items in a box, given by its centre and half sizes, or a hair outside it. In the order they came."""
        if not (rows := self._rows):
            return []
        if self._torus is not FLAT:
            x, y = self._torus.wrap(x, y)
        left, right, top, bottom = (x - rx - _SLACK,), (x + rx + _SLACK,), y - ry - _SLACK, y + ry + _SLACK
        found = set()
        for number in range(floor(top), floor(bottom) + 1) if 2 * ry < len(rows) else rows:
            if row := rows.get(number):
                for _, its_y, index in row[bisect_left(row, left) : bisect_left(row, right)]:
                    if top <= its_y <= bottom:
                        found.add(index)
        return [self._items[index] for index in sorted(found)]


def distance_to_nearest(points: Scatter[tuple[float, float]], place: tuple[float, float]) -> float:
    """On a flat map, where each item is its own point. With no points it is infinite."""
    reach = 2.0
    while points:
        distance = min([math.dist(place, point) for point in points.around(*place, reach, reach)], default=math.inf)
        if distance <= reach:
            return distance
        reach = min(distance, 2 * reach)
    return math.inf
