"""All that the picture remembers between frames. None of it is in a snapshot."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from ecs_games.components.appearance import Particles
from ecs_games.components.input import Seat
from ecs_games.components.scenery import Camera
from ecs_games.ecs import World
from ecs_games.systems.hud import Line
from ecs_games.systems.rendering.actors import Actors
from ecs_games.systems.rendering.lens import Lens, Rect
from ecs_games.systems.rendering.space import Array, Space
from ecs_games.systems.rendering.sparks import Sparks
from ecs_games.systems.shared.seats import is_player

T = TypeVar("T")
HEADING, PITCH = 3, 4
"""Columns of `View.head`."""


@dataclass
class Stance:
    """How each actor is drawn in this frame."""

    feet: Array
    yaw: Array
    scale: Array
    gaze: Array
    """Its pupils' turn to the side and up, and how open its eyes are."""
    squash: Array
    """The share by which it is flatter and wider. That of several causes adds up."""
    flash: Array
    """How far toward white it is."""
    periods: Array | None = None
    """Along the map's x and y, the length after which it comes round again, or 0. None if no actor does."""


@dataclass
class View:
    space: Space
    actors: Actors
    turn_based: bool = False
    flat: bool = False
    seat: int | None = None
    """The number of the one seat that this picture is for. With none, it is for all the players."""
    density: float = 1.0
    """The picture's pixels to a CSS pixel, the measure of what a finger can hit and an eye make out."""
    tile_pixels: tuple[int, int] = (16, 16)
    """How many pixels of an image make a tile, across and down."""
    sparks: Sparks = field(default_factory=Sparks)
    opening: bool = True
    """Whether the scene is taking its first look at the world, which is shown as it is and not eased to."""
    teleports: list[Any] = field(default_factory=list)
    """The last tick's events that put their entity somewhere else at once."""
    clock: float = 0.0
    """Seconds of animation."""
    blend: float = 1.0
    """How far the picture has got from the tick before the last (0) to the last (1)."""
    shake: float = 0.0
    focus: Rect | None = None
    """The part of the map that the camera frames."""
    fitted: tuple[int, int] | None = None
    """The size of the picture that the camera was last fitted to."""
    most_tiles: tuple[float, float] = Camera().tiles
    """The most columns and rows that it frames on this screen."""
    angles: tuple[float, float] = Camera().angles
    """From above, its yaw and pitch on this screen."""
    insets: tuple[float, float] = (0.0, 0.0)
    """The pixels that the HUD takes at the top and the bottom."""
    lens: Lens | None = None
    stance: Stance = field(default_factory=lambda: Stance(*[np.zeros((0, 3))] * 6))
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
    _states: dict[type, Any] = field(default_factory=dict)

    def state(self, kind: type[T]) -> T:
        """What a mechanic remembers for its picture, made with its defaults when first asked for."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: T = self._states[kind]
        return state

    def teleport(self, event: Any) -> None:
        """Show the event's entity popping up where it is, and not travelling there."""
        self.teleports.append(event)
        if (row := self.actors.row_of.get(event.entity)) is not None:
            self.actors.before[row], self.actors.age[row] = self.actors.now[row], 0

    def has_teleported(self, entity: int | None) -> bool:
        return any(event.entity == entity for event in self.teleports)

    def is_own(self, world: World, entity: int) -> bool:
        """Whether someone who looks at this picture plays the entity."""
        seat = world.find(entity, Seat)
        return is_player(world, entity) if self.seat is None else seat is not None and seat.number == self.seat

    def middle_of(self, entity: int) -> Array | None:
        row = self.actors.row_of.get(entity)
        return None if row is None else self.actors.now[row] + self.actors.centre[row]
