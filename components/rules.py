"""Rules: `when` an event happens, `if` some comparisons hold, `do` some effects."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from ecs_games.components.expressions import TRUTH, Expression
from ecs_games.components.outcome import Result
from ecs_games.components.values import CounterName, Selector, Target
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Mark, Means, OneOf, visible_fields
from ecs_games.errors import Place


@dataclass(frozen=True)
class Condition:
    """An expression, or comparisons all of which must hold."""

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
    that: Annotated[Annotated[Expression, Means(TRUTH)] | None, Mark.UNREPORTED] = None
    """An expression. It may stand alone: `if: self.ammo > 0`."""

    bare = "that"


@dataclass(frozen=True)
class Trigger:
    """An event's type, and what it must be about."""

    event: type
    filters: tuple[Any, ...] = ()
    """Selectors for its `entity` and its `other`; or the values of the field that it is chosen by."""


def chooser_of(event: type) -> str | None:
    """The field whose values a rule lists after the event's name, if it does not list entities."""
    fields = visible_fields(event)
    return getattr(event, "chosen_by", "name" if "name" in fields and "entity" not in fields else None)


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
    else_: tuple[Annotated[Any, OneOf("effects")], ...] = ()
    """The effects for when `if` does not hold. Without a `when`, for each time that it stops holding."""
    each: Selector | None = None
    """Runs it once for each such entity, in id order, as `self`. The event's own entity becomes `other`."""
    owners: Internal[frozenset[str] | None] = None
    """For a template's rule, that template and the heirs that keep its rules."""

    def __post_init__(self) -> None:
        if self.when is None and self.if_ is None:
            raise ValueError('a rule needs "when" or "if"\nfor one that runs once, write "when: start"')
        if self.else_ and self.if_ is None:
            raise ValueError('"else" needs an "if"\nadd one, or move these effects to "do"')

    @property
    def effects(self) -> tuple[Any, ...]:
        return *self.do, *self.else_

    def waits_for(self, *events: type) -> bool:
        return self.when is not None and self.when.event in events


@dataclass(frozen=True, eq=False)
class Rules:
    """The templates' rules, then the game's, then the level's."""

    rules: tuple[Rule, ...] = ()

    @cached_property
    def by_event(self) -> dict[type, list[tuple[Rule, Trigger]]]:
        """Those with a `when`, by its event. This and `standing` are released, though only plug-ins use them."""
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
    holding_for: frozenset[tuple[int, int, int]] = frozenset()
    """As `holding`, of those that run for each of some entities: the rule, its `self` and its `other`."""


@dataclass(slots=True, unsafe_hash=True)
class Cause:
    """The entities that an effect knows as `self` and `other`."""

    entity: int | None = None
    other: int | None = None
    event: Any = field(default=None, compare=False)
    swapped: bool = False
    """Whether `self` is the event's `other`."""


@dataclass(slots=True)
class Start:
    """The level has begun."""
