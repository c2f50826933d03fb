"""Teams, and being turned to another."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Le

from ecs_games.components.contacts import Sensor
from ecs_games.components.values import Count, Selector, TemplateName

Reach = Annotated[Count, Le(25)]
Neighbourhood = Literal["square", "diamond"]


@dataclass(frozen=True, slots=True)
class Team:
    """Whose side the entity is on."""

    name: str
    """Any word."""

    bare = "name"


@dataclass(frozen=True, slots=True)
class Infectious:
    """Turns others into its own kind. Those just turned do not pass it on in the same tick."""

    by: Literal["landing", "touch"] = "landing"
    """When it clones or jumps on a grid, or whenever its hitbox touches theirs."""
    range: Reach = 1
    """After a landing, how far it reaches, in tiles."""
    neighbourhood: Neighbourhood = "square"
    """In a `square` a diagonal step counts as one, and in a `diamond` as two."""
    targets: tuple[Selector, ...] = ()
    """Whom it turns. By default, anyone of another team."""
    into: TemplateName | None = None
    """What they become. By default, its own template."""

    brings = (Sensor,)


@dataclass(slots=True)
class Infected:
    """The entity has been turned by `other`, and has its new template already."""

    entity: int
    other: int
