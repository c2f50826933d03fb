"""All that the picture remembers between frames. None of it is in a snapshot."""

from dataclasses import dataclass, field

import numpy as np

from ecs_games.components.appearance import Particles
from ecs_games.systems.rendering.actors import Actors
from ecs_games.systems.rendering.lens import Lens, Rect
from ecs_games.systems.rendering.space import Array, Space
from ecs_games.systems.rendering.sparks import Sparks


@dataclass
class Stance:
    """How each actor is drawn in this frame."""

    feet: Array
    yaw: Array
    scale: Array
    gaze: Array
    """Its pupils' turn to the side and up, and how open its eyes are."""


@dataclass
class View:
    space: Space
    actors: Actors
    sparks: Sparks = field(default_factory=Sparks)
    clock: float = 0.0
    """Seconds of animation."""
    blend: float = 1.0
    """How far the picture has got from the tick before the last (0) to the last (1)."""
    shake: float = 0.0
    focus: Rect | None = None
    """The part of the map that the camera frames."""
    insets: tuple[float, float] = (0.0, 0.0)
    """The pixels that the HUD takes at the top and the bottom."""
    lens: Lens | None = None
    stance: Stance = field(default_factory=lambda: Stance(*[np.zeros((0, 3))] * 4))
    cues: dict[int, tuple[Particles, Array, Array]] = field(default_factory=dict)
    """Each entity's bursts, middle and colour a tick ago, since it may be gone when its event is read."""

    def middle_of(self, entity: int) -> Array | None:
        row = self.actors.row_of.get(entity)
        return None if row is None else self.actors.now[row] + self.actors.centre[row]
