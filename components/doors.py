"""Walls that can go away."""

from dataclasses import dataclass

from ecs_games.components.terrain import Solid


@dataclass(slots=True)
class Door:
    """Fills its tile while it is closed. Told to close, it waits until nobody is in the way."""

    key_color: str | None = None
    """The key that opens it on touch, and is kept. With none, only a rule opens it."""
    open: bool = False
    """Whether it is open."""

    brings = (Solid,)

    @property
    def opens_with(self) -> str | None:
        """Bots and the solver plan through a `Solid` one of whose components has this, once they hold that key."""
        return self.key_color


@dataclass(slots=True)
class Opened:
    """The door has opened."""

    entity: int


@dataclass(slots=True)
class Closed:
    """The door has closed."""

    entity: int


@dataclass(slots=True)
class Locked:
    """The door has been tried by `other`, who lacks its key."""

    entity: int
    other: int
