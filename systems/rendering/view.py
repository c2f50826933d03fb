"""All that the picture remembers between frames. None of it is in a snapshot."""

from dataclasses import dataclass, field

import numpy as np

from ecs_games.components.appearance import Particles
from ecs_games.systems.grid_moves import Option
from ecs_games.systems.hud import Line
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


@dataclass(frozen=True)
class Ripple:
    centre: Array
    color: Array
    start: float


@dataclass
class View:
    space: Space
    actors: Actors
    turn_based: bool = False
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

    shows_hitboxes: bool = False
    wearer: int | None = None
    """In first person, the entity through whose eyes the scene is seen."""
    head: Array = field(default_factory=lambda: np.zeros((2, 5)))
    """Its x, y, z, heading and pitch, a tick ago and now."""
    lines: list[Line] = field(default_factory=list)
    """The HUD as last shown."""
    travel: float = 1.0
    """In a turn game, the seconds that bodies take to get where the last tick put them."""
    elapsed: float = 1.0
    busy: float = 0.0
    """Seconds until the last move has been shown in full; after that, minus the seconds since."""
    delays: dict[int, float] = field(default_factory=dict)
    """Seconds until the last tick's events reach each of some entities."""
    options: list[Option] = field(default_factory=list)
    ripples: list[Ripple] = field(default_factory=list)
    budding: int | None = None
    attention: tuple[int, float] = (0, 0.0)
    """Whom the pieces watch, and until when."""

    def middle_of(self, entity: int) -> Array | None:
        row = self.actors.row_of.get(entity)
        return None if row is None else self.actors.now[row] + self.actors.centre[row]
