"""Rules: `when` an event happens, `if` some comparisons hold, `do` some effects."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from ecs_games.components.outcome import Result
from ecs_games.components.values import CounterName, Selector, Target
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import OneOf
from ecs_games.errors import Place


@dataclass(frozen=True)
class Condition:
    """Comparisons, all of which must hold."""

    at_least: dict[CounterName, int] = field(default_factory=dict)
    """Counters, and the least that each must be."""
    at_most: dict[CounterName, int] = field(default_factory=dict)
    """Counters, and the most that each may be."""
    exactly: dict[CounterName, int] = field(default_factory=dict)
    """Counters, and what each must be."""
    none: tuple[Selector, ...] = ()
    """Templates or tags of which no entity is left."""
    some: tuple[Selector, ...] = ()
    """Templates or tags of which there is at least one entity."""
    all: dict[Selector, Selector] = field(default_factory=dict)
    """`{crate: placed}`: every crate has the tag `placed`. It holds when there are none."""
    has: dict[Target, Selector] = field(default_factory=dict)
    """`{self: mighty}`: that entity, or one of those, has the tag."""
    lacks: dict[Target, Selector] = field(default_factory=dict)
    """The opposite of `has`."""
    turn: Selector | None = None
    """In a turn game that is not over, this seat is to move."""
    outcome: tuple[Result, ...] = ()
    """The game has ended in one of these ways."""


@dataclass(frozen=True)
class Trigger:
    """An event's type, and what it must be about."""

    event: type
    filters: tuple[str, ...] = ()
    """Selectors for its `entity` and its `other`; or, for an event about no entity, its `name`."""


@dataclass(frozen=True)
class Rule:
    """One rule. Rules run in the order written, for each event in turn."""

    do: tuple[Annotated[Any, OneOf("effects")], ...]
    """The effects, in order."""
    when: Annotated[Trigger, OneOf("events")] | None = None
    """The event that sets it off. Without one, it runs each time that `if` becomes true."""
    if_: Condition | None = None
    """What must hold."""
    place: Internal[Place | None] = None

    def __post_init__(self) -> None:
        if self.when is None and self.if_ is None:
            raise ValueError('a rule needs "when" or "if"\nfor one that runs once, write "when: start"')


@dataclass(frozen=True, eq=False)
class Rules:
    """The game's rules, then the level's."""

    rules: tuple[Rule, ...] = ()

    @cached_property
    def by_event(self) -> dict[type, list[tuple[Rule, Trigger]]]:
        found: dict[type, list[tuple[Rule, Trigger]]] = {}
        for rule in self.rules:
            if rule.when:
                found.setdefault(rule.when.event, []).append((rule, rule.when))
        return found

    @cached_property
    def standing(self) -> list[tuple[int, Rule]]:
        """Those with no `when`, and their numbers."""
        return [(index, rule) for index, rule in enumerate(self.rules) if rule.when is None]


@dataclass(slots=True)
class RuleProgress:
    """How far the rules have got."""

    holding: frozenset[int] = frozenset()
    """The rules without a `when` whose condition held when last tested."""
    events_read: int = 0
    """How many of this tick's events they have seen."""


@dataclass(frozen=True, slots=True)
class Cause:
    """The entities that an effect knows as `self` and `other`."""

    entity: int | None = None
    other: int | None = None


@dataclass(slots=True)
class Start:
    """The level has begun."""
