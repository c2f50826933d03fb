"""Going from one level to another, and what comes along."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_games.components.values import BoxSide, CounterName, Number
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Names
from ecs_games.errors import Place

Landing = tuple[Number, Number] | Annotated[str, Names("far selector")]
"""A tile, or a selector, of another level."""
CARRIED_TEMPLATE = "Template"
"""In `carry`, it stands for what a player has `become`."""


@dataclass(frozen=True)
class Destination:
    """A place in some level."""

    level: str
    """The level's name."""
    at: Landing | None = None
    """A template or tag of that level, whose first entity the players arrive on; or a tile as `[column, row]`."""
    place: Internal[Place | None] = field(default=None, compare=False)

    bare = "level"


@dataclass(frozen=True)
class TravelSettings:
    """The keys of a game or a level."""

    keep: tuple[CounterName, ...] = ()
    """Counters that last from one level to the next."""
    carry: tuple[Annotated[str, Names("carried")], ...] = ()
    """Components of the players that last too. `Template` keeps what they have `become`."""
    remember: bool = False
    """Whether the level is as it was left when the players come back."""
    edges: dict[BoxSide, Destination] = field(default_factory=dict)
    """Where each edge of the map leads. Without `at`, the players arrive in line, at the opposite edge."""


@dataclass(slots=True)
class Edges:
    """Who is clear of which edge. A player who starts at one must step away before it leads anywhere."""

    clear: frozenset[tuple[int, BoxSide]] = frozenset()


@dataclass(frozen=True)
class Crossing:
    """How a player went over an edge."""

    side: BoxSide
    along: float
    """Its x at the top or the bottom, and else its y."""
    velocity: tuple[float, float] = (0.0, 0.0)


@dataclass(frozen=True)
class Departure:
    """The players are leaving, and this level has stopped."""

    level: str
    at: Landing | None = None
    crossing: Crossing | None = None


@dataclass(frozen=True)
class Elapsed:
    """The ticks of the play that were spent in other levels."""

    ticks: int = 0


@dataclass(frozen=True)
class Doorstep:
    """The players were put somewhere on arriving, which may be on the way back, and is now their home."""


@dataclass(slots=True)
class Arrived:
    """The player has come from another level. Unlike `start`, it also comes on returning to a remembered level."""

    entity: int
