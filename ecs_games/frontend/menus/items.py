"""What a menu holds, and the measures that it is drawn to."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from ecs_games.components.fonts import Faces
from ecs_games.components.hud import Hud
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import FINGER, text_unit
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene

Mark = Literal["locked", "won"]
BACKWARD, FORWARD = "<", ">"
"""After an item's command, these name its two arrows."""
_READABLE = 16
"""In CSS pixels, the least height of text."""


class Item(NamedTuple):
    """A button, which has `choose`, or a setting, which has `turn`. One with neither only shows."""

    command: str
    """Its name, which no other item of the menu has."""
    label: str
    choose: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    """Takes 1 or -1."""
    value: str = ""
    """Shown beside the label."""
    note: str = ""
    """In place of a value, a small line under the label."""
    bar: float | None = None
    """A gauge in place of a value, from 0 to 1."""
    mark: Mark | None = None
    picture: Bitmap | None = None


class Look(NamedTuple):
    size: PixelSize
    density: float = 1.0
    """Pixels to a CSS pixel."""
    faces: Faces = ()

    @classmethod
    def over(cls, scene: Scene, size: PixelSize) -> "Look":
        return cls(size, scene.view.density, scene.world.resource(Hud).faces)

    @property
    def unit(self) -> int:
        """The height of ordinary text. Only a picture too small to hold a menu makes it less than readable."""
        return max(text_unit(self.size), round(min(_READABLE * self.density, min(self.size) / 17)))

    @property
    def row(self) -> int:
        """The height of a button."""
        return math.ceil(max(self.unit * 2.3, min(FINGER * self.density, self.unit * 3)))

    @property
    def gap(self) -> int:
        return round(self.unit * 0.35)
