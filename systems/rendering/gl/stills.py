"""Finds what a frame begins with that the one before began with too: under a camera at rest, terrain and sky."""

from collections import deque
from collections.abc import Hashable
from itertools import takewhile

from ecs_games.systems.rendering.frame import Command, DrawMesh, DrawRectangle, Frame, PixelSize

_SETTLED = 3
"""After this many frames alike. Keeping a picture takes time, which a camera that only hesitates would waste."""


class Stills:
    def __init__(self) -> None:
        self._setting: object = None
        self._openings: deque[list[Hashable]] = deque(maxlen=_SETTLED)
        self._still: list[Hashable] = []

    def count(self, frame: Frame, commands: list[Command], size: PixelSize) -> tuple[int, bool]:
        """How many of the first commands have stayed the same, and whether they are those of the last answer."""
        if (setting := (size, frame.clear_color, frame.uniforms)) != self._setting:
            self._setting = setting
            self._openings.clear()
        self._openings.append(_opening(commands))
        alike = takewhile(lambda versions: len(set(versions)) == 1, zip(*self._openings, strict=False))
        before, self._still = self._still, [first for first, *_ in alike] if len(self._openings) == _SETTLED else []
        return len(self._still), self._still == before


def _opening(commands: list[Command]) -> list[Hashable]:
    """All that decides what they draw, up to the first with rows of its own. A key never names other data."""
    found: list[Hashable] = []
    for command in commands:
        if isinstance(command, DrawMesh) and command.instances is None:
            found.append((command.program, command.state, command.texture, command.mesh))
        elif isinstance(command, DrawRectangle):
            found.append(
                (command.program, command.state, command.texture, command.rectangle, command.opacity, command.depth)
            )
        else:
            break
    # A sky alone is as quick to draw as to copy.
    return found if any(isinstance(command, DrawMesh) for command in commands[: len(found)]) else []
