"""The platforms and the walkers that every side simulates. In tiles, with y downward."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tools.bench.workload import RATE, require

WIDTH, HEIGHT = 128, 64
SIZE, SPEED, GRAVITY = 0.75, 3.0, 25.0
"""As the `walker` in content/templates.yaml."""
_SLACK = 0.15


class Platform(NamedTuple):
    left: int
    right: int
    top: int


class Walker(NamedTuple):
    """It starts at the centre of a tile, and so has a short drop to its platform."""

    x: float
    y: float
    way: int
    platform: Platform

    @property
    def beat(self) -> tuple[float, float]:
        """Where its centre turns back."""
        return self.platform.left + SIZE / 2, self.platform.right - SIZE / 2


def platforms() -> list[Platform]:
    random, found = Random(0), []
    for top in range(3, HEIGHT, 4):
        left = random.randrange(3)
        while (right := left + random.randint(6, 14)) <= WIDTH:
            found.append(Platform(left, right, top))
            left = right + random.randint(2, 4)
    return found


def solid_tiles() -> set[tuple[int, int]]:
    return {(column, top) for left, right, top in platforms() for column in range(left, right)}


def walkers(count: int) -> list[Walker]:
    random = Random(1)
    return [
        Walker(random.randrange(home.left, home.right) + 0.5, home.top - 0.5, random.choice((-1, 1)), home)
        for home in random.choices(platforms(), k=count)
    ]


def check_walkers(planned: Sequence[Walker], centres: Sequence[tuple[float, float]]) -> None:
    require(len(centres) == len(planned), f"there are {len(centres)} bodies, not {len(planned)}")
    moved = 0
    for walker, (x, y) in zip(planned, centres, strict=True):
        left, right = walker.beat
        require(left - _SLACK <= x <= right + _SLACK, "a body left its platform")
        require(math.isclose(y + SIZE / 2, walker.platform.top, abs_tol=0.05), "a body does not stand on its platform")
        moved += abs(x - walker.x) > SPEED / RATE / 2
    require(moved > 0.8 * len(planned), "the bodies did not move")
