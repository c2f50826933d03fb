"""Small life in the scenery: a row of eight frames for each."""

import math

from tools.art.games.hopper.brushes import TILE
from tools.art.games.hopper.palette import FUR, GOLD, PINK, drawn
from tools.art.pixels import Sprite, layered, sheet

BUTTERFLY = ("33.33 34043 .202. .2.2.", "..... .303. .404. .2.2.")
FIREFLY = ("4", "4", ".3. 3w3 .3.", ".4. 4w4 .4.", ".3. 3w3 .3.", "4", "3", "2")
GULL = ("1.......1 .33...33. ...343...", "......... 1333.3331 ...343...", "......... ..33433.. 13.....31")


def _circling(frames: list[Sprite], reach: float) -> list[Sprite]:
    """Along a figure of eight."""
    cells = []
    for step, frame in enumerate(frames):
        angle = step / len(frames) * math.tau
        x, y = round(math.sin(angle) * reach), round(math.sin(angle * 2) * reach / 2)
        cells.append(layered((TILE, TILE), (frame, 8 + x - frame.width // 2, 8 + y - frame.height // 2)))
    return cells


def critters() -> Sprite:
    butterfly = _circling([drawn(text, PINK) for text in BUTTERFLY * 4], 3)
    firefly = _circling([drawn(text, GOLD) for text in FIREFLY], 2)
    gull = _circling([drawn(GULL[pose], FUR) for pose in (0, 1, 2, 1, 0, 1, 1, 1)], 1)
    return sheet([*butterfly, *firefly, *gull], 8)
