"""Being stopped by a wall."""

from dataclasses import dataclass
from typing import Annotated

from ecs_games.components.expressions import MapPlace
from ecs_games.components.values import BoxSide
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Names

MAP_EDGE = "edge"


@dataclass(slots=True)
class Bumped:
    """The entity has begun to push against the solid `other`, terrain or the map's `edge`, on the tile `place`.

    `dx` and `dy` are the way that it pushes.
    """

    entity: int
    other: Annotated[int | None, Names("obstacle")]
    side: BoxSide
    place: MapPlace
    dx: int = 0
    dy: int = 0
    other_names: Internal[frozenset[str]] = frozenset()
    """With no `other`, the selectors that name what it has met."""


@dataclass(frozen=True, slots=True)
class Stop:
    """A body has been stopped on its way."""

    entity: int
    way: tuple[int, int]
    speed: float
    """Its own, that way. It is 0 if the body was only being carried, or squeezed."""
    met: tuple[tuple[int, tuple[int, int]], ...]
    """Each entity there, or 0 for terrain, with the tile; the nearest to the body's middle first."""
    blow: float = 0.0
    """The speed of a platform that has come against it."""


@dataclass(slots=True)
class Pushes:
    """Who pushes against what."""

    going_on: frozenset[tuple[int, str, int, str]] = frozenset()
    """The entity, its side, the solid entity there or 0, and else the terrain's template."""
    stops: tuple[Stop, ...] = ()
    """Those of the last time that bodies moved."""
    blocked: tuple[Stop, ...] = ()
    """Within a tick, those of entities that another mechanic has held back."""
