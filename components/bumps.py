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


@dataclass(slots=True)
class Pushes:
    """Who pushes against what: the entity, its side, and the solid entity there or 0."""

    going_on: frozenset[tuple[int, str, int]] = frozenset()
    headed: tuple[tuple[int, float, float], ...] = ()
    """Within a tick, each moving body with its velocity before it moves."""
    blocked: tuple[tuple[int, int, int], ...] = ()
    """Within a tick, each entity that another mechanic has held back, with the way that it wanted to go."""
