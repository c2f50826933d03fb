"""A map whose opposite edges are joined."""

from itertools import product
from typing import NamedTuple, TypeVar

N = TypeVar("N", int, float)


class Torus(NamedTuple):
    """The map's size along each axis that wraps, and 0 along one that does not."""

    width: int = 0
    height: int = 0

    def wrap(self, x: N, y: N) -> tuple[N, N]:
        """The same point or tile, on the map."""
        # Twice, since the remainder of a tiny negative number rounds up to the whole length.
        return x % self.width % self.width if self.width else x, y % self.height % self.height if self.height else y

    def shortest(self, dx: N, dy: N) -> tuple[N, N]:
        """The same offset, the short way round."""
        return (
            dx - round(dx / self.width) * self.width if self.width else dx,
            dy - round(dy / self.height) * self.height if self.height else dy,
        )

    def images(self, left: float, top: float, right: float, bottom: float, margin: float) -> list[tuple[int, int]]:
        """The shifts by whole maps that bring some of a box within a margin of the map."""
        width, height = self
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        if (not width or 0 <= left <= right < width) and (not height or 0 <= top <= bottom < height):
            return [(0, 0)]
        return list(product(_shifts(left, right, width), _shifts(top, bottom, height)))


def _shifts(low: float, high: float, length: int) -> range:
    return range(-int(high // length) * length, -int(low // length) * length + 1, length) if length else range(1)


FLAT = Torus()
