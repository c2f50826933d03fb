"""Tells what a tap is on, and whether it was meant."""

import math
from collections.abc import Sequence

from ecs_games.systems.rendering.widgets import OverlayItem

_SECONDS = 0.5
_REACH = 40
"""In CSS pixels, how far a finger strays between the two taps."""
_LONGEST_FRAME = 0.1
"""A second tap waits out a slow frame, such as one that starts a level, so that counts for little."""


def command_at(overlay: Sequence[OverlayItem], x: float, y: float) -> str | None:
    """Empty on a part of a menu that does nothing, and None on the scene."""
    return next((item.command for item in reversed(overlay) if item.command is not None and item.contains(x, y)), None)


class DoubleTaps:
    """When the screen changes between two quick taps, the second must not hit whatever is there now."""

    def __init__(self) -> None:
        self._at, self._left = (0.0, 0.0), 0.0
        self._showing: object = None

    @property
    def watching(self) -> bool:
        return self._left > 0

    def update(self, seconds: float) -> None:
        self._left -= min(seconds, _LONGEST_FRAME)

    def is_meant(self, x: float, y: float, density: float, showing: object) -> bool:
        """For every tap. `showing` is any value that differs whenever the buttons are others."""
        if self.watching and showing != self._showing and math.dist(self._at, (x, y)) < _REACH * density:
            return False
        self._at, self._left, self._showing = (x, y), _SECONDS, showing
        return True
