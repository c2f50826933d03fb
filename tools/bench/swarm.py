"""The sprites and cubes that every side moves and draws. In tiles, with y downward."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from tools.bench.workload import RATE, Workload, require

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH, HEIGHT, PIXELS = 80, 45, 16
PICTURE = (WIDTH * PIXELS, HEIGHT * PIXELS)
IMAGE = Path(__file__).parent / "content" / "images" / "ball.png"
BACKGROUND, CUBE_COLOR = (0x10, 0x18, 0x28), "#ffb52e"
PITCH = 50
"""How steeply the camera looks down on the cubes, in degrees."""
VELOCITIES = [(vx, vy) for vx in (-3, -1, 1, 3) for vy in (-3, -1, 1, 3)]


class Mover(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float


def movers(count: int) -> list[Mover]:
    """None reaches the picture's edge within a second, so no side has edges to deal with."""
    random = Random(2)
    found: list[Mover] = []
    while len(found) < count:
        x, y = (round(random.uniform(1, side - 1), 3) for side in (WIDTH, HEIGHT))
        vx, vy = random.choice(VELOCITIES)
        if 1 < x + vx < WIDTH - 1 and 1 < y + vy < HEIGHT - 1:
            found.append(Mover(x, y, vx, vy))
    return found


def swarm_workload(
    planned: Sequence[Mover],
    frame: Callable[[], object],
    centres: Callable[[], Sequence[tuple[float, float]]],
    picture: "Callable[[], Image]",
    renderer: str = "",
) -> Workload:
    """Every side draws the same frames."""

    def check(steps: int) -> None:
        for (x, y, vx, vy), centre in zip(planned, centres(), strict=True):
            due = (x + vx * steps / RATE, y + vy * steps / RATE)
            require(math.dist(centre, due) < 0.01, "a mover is not where its speed should have taken it")

    return Workload(frame, check, picture, renderer, least=30, most=30)
