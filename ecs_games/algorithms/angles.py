"""Angles in degrees, clockwise from east. The simulation takes no sine, cosine or arc tangent from anywhere else.

Maths libraries differ in the last bit of these. Rounding hides that, and keeps a direction along an axis exactly on it.
"""

import math


def direction(degrees: float) -> tuple[float, float]:
    """The x and y of a step of length 1."""
    angle = math.radians(degrees)
    return round(math.cos(angle), 9), round(math.sin(angle), 9)


def bearing(dx: float, dy: float) -> float:
    """The angle of a step, from 0 up to 360."""
    return round(math.degrees(math.atan2(dy, dx)), 6) % 360
