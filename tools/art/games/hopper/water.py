"""The surface of water, in eight frames."""

import math

from tools.art.games.hopper.brushes import TILE, shaded
from tools.art.games.hopper.palette import BLUE, Ramp
from tools.art.pixels import Sprite, sheet

DUSK = ("#33307a", "#2f5a9e", "#2f93b5", "#6fd6cf", "#fff0d9")
NIGHT = ("#171a4a", "#1d3580", "#2559ad", "#4a9be0", "#b8e8ff")
POND = ("#143f57", "#176078", "#1f8f96", "#5ccfb8", "#dcfff0")


def waves(ramp: Ramp) -> list[Sprite]:
    def frame(step: int) -> Sprite:
        def colour_at(x: int, y: int) -> str | None:
            depth = y - 2 - round(math.sin((x - step * 2) / TILE * math.tau) * 1.1)
            glint = (y == 7 and (x + step * 2) % TILE < 4) or (y == 11 and (x - step * 2 + 6) % TILE < 3)
            if depth < 0:
                return None
            level = 4 if depth == 0 else 3 if depth < 2 else 2 if y < 9 + x % 2 * (y == 9) else 1
            return ramp[level + glint] + ("ff" if depth < 2 else "e0")

        return shaded(TILE, TILE, colour_at)

    return [frame(step) for step in range(8)]


def water() -> Sprite:
    """A row by day, one under trees and one at dusk."""
    return sheet([*waves(BLUE), *waves(POND), *waves(DUSK)], 8)
