"""Where things are. `x` is the column, `y` the row (downward) and `z` the height above the map, in tiles."""

from dataclasses import dataclass, field

from ecs_games.components.values import Number, Size
from ecs_games.ecs import Internal, ReadOnly


@dataclass(slots=True)
class Position:
    """The centre of the entity on the map. Placing an entity gives it one."""

    x: ReadOnly[float] = 0.0
    """In tiles from the left edge."""
    y: ReadOnly[float] = 0.0
    """In tiles from the top edge."""
    z: Number = 0.0
    """The height of its underside above the map, in tiles."""


@dataclass(frozen=True, slots=True)
class Hitbox:
    """The box that collides with the map and touches other entities."""

    size: Size = (1.0, 1.0, 1.0)
    """Along x, y and z, in tiles."""
    rx: Internal[float] = field(init=False)
    ry: Internal[float] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rx", self.size[0] / 2)
        object.__setattr__(self, "ry", self.size[1] / 2)


@dataclass(slots=True)
class Velocity:
    """Makes an entity with a hitbox a body: it moves, walls stop it, and platforms shove and carry it."""

    x: Number = 0.0
    """In tiles per second."""
    y: Number = 0.0
    """In tiles per second, down the map."""
    z: Number = 0.0
    """In tiles per second, away from the map."""

    wants = (Hitbox,)
    mobile = True


@dataclass(frozen=True, slots=True)
class Unsettled:
    """The body may be inside a wall, and is taken out at the end of this tick."""


@dataclass(slots=True)
class Heading:
    """The way that the entity faces."""

    degrees: Number = 0.0
    """Clockwise on the map: 0 is east (+x) and 90 is south (+y)."""
