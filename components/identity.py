"""What an entity is, and what can be made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_games.components.values import NewTag

FAMILY = "+"
"""After a template's name in a selector, it covers the heirs too. The loader puts it there; content cannot."""


@dataclass(frozen=True, slots=True)
class Template:
    """The template that the entity was made from, or has become."""

    name: str


@dataclass(slots=True)
class Tags:
    """Names a family of templates, for rules and other selectors."""

    names: tuple[NewTag, ...] = ()
    """The tags: `Tags: [enemy, ghost]`."""

    bare = "names"


@dataclass(frozen=True, slots=True)
class Removed:
    """The entity goes at the end of this tick, once rules have seen its events."""


@dataclass(frozen=True, eq=False)
class Blueprints:
    """Each template's components, from which systems spawn copies."""

    by_name: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Families:
    """For each template, the selectors of the families that it belongs to."""

    of: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Maker:
    """The `self` of the rule that spawned the entity."""

    entity: int


@dataclass(slots=True)
class Spawned:
    """An effect or a system has made the entity. Those that the level starts with do not count."""

    entity: int
