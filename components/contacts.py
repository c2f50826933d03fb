"""Entities that touch."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_games.components.values import BoxSide
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Mark


@dataclass(frozen=True, slots=True)
class Sensor:
    """Notices what its hitbox touches. Mechanics that need one bring it, and rules need none."""


@dataclass(slots=True)
class Trail:
    """The way that a fast entity came in this tick, all of which counts as touched."""

    dx: Internal[float] = 0.0
    dy: Internal[float] = 0.0
    narrow: Internal[bool] = False
    """Whether only what the box passed over counts, and not the whole rectangle around that."""


@dataclass(slots=True)
class Contacts:
    """The pairs of entities that touch now, each with the lower id first, in order."""

    pairs: tuple[tuple[int, int], ...] = ()
    names: Internal[tuple[tuple[int, tuple[str, ...]], ...]] = ()
    """Where `touch_ended` is awaited, each of those entities with its selectors, since it may be gone by then."""

    def both_ways(self) -> list[tuple[int, int]]:
        return [pair for a, b in self.pairs for pair in ((a, b), (b, a))]


@dataclass(slots=True)
class Touched:
    """The entity and `other` have begun to touch. A rule matches them in either order."""

    entity: int
    other: int
    side: Annotated[BoxSide | None, Mark.UNREPORTED] = field(default=None, compare=False)
    """The side of `self` that met the other."""

    symmetric = True


@dataclass(slots=True)
class TouchEnded:
    """The entity and `other` no longer touch, or one of them is gone. A rule matches them in either order."""

    entity: int
    other: int
    last_names: Internal[dict[int, tuple[str, ...]]] = field(default_factory=dict, compare=False)
    """The selectors that named each of the two when they last touched, its template first."""

    symmetric = True
