"""Keeps note of the rules that events reach, and of why each ran or did not."""

import math
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from ecs_games.components.counters import Counters
from ecs_games.components.expressions import ENTITY, PLACE, TRUTH, Skipped
from ecs_games.components.identity import Template
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Cause, Condition, Rule
from ecs_games.components.turns import Turn
from ecs_games.components.variables import plain_number
from ecs_games.ecs import Clock, World
from ecs_games.ecs.fields import snake_name
from ecs_games.errors import ContentError
from ecs_games.systems.shared.effort import Effort
from ecs_games.systems.shared.selectors import matches, select

_KEPT_LINES = 5000


class Reached(NamedTuple):
    tick: int
    rule: Rule
    cause: Cause
    event: str
    """With the entities that were `self` and `other`."""
    verdict: str

    def __str__(self) -> str:
        return f"tick {self.tick}: {self.rule.place}: {self.event}: {self.verdict}"


class Trace:
    def __init__(self, most: int | None = _KEPT_LINES, listener: Callable[[Reached], None] | None = None) -> None:
        self.lines: deque[Reached] = deque(maxlen=most)
        self._listener = listener
        self._standing: dict[tuple[int, Cause], str] = {}
        """The last verdict on each rule with no `when`, which would else be skipped aloud in every tick."""

    def note(self, world: World, rule: Rule, cause: Cause, verdict: str) -> None:
        if rule.when is None:
            if self._standing.get((id(rule), cause)) == verdict:
                return
            self._standing[id(rule), cause] = verdict
        who = [
            f"{word} is {describe_entity(world, entity)}"
            for word, entity in (("self", cause.entity), ("other", cause.other))
            if entity
        ]
        event = ", ".join([describe_event(cause.event), *who])
        self.lines.append(Reached(world.resource(Clock).tick, rule, cause, event, verdict))
        if self._listener:
            self._listener(self.lines[-1])

    def last(self, count: int, entity: int | None = None) -> list[Reached]:
        """The latest line of each rule, so that a busy one hides no other. The newest comes last."""
        found: dict[int, Reached] = {}
        for line in reversed(self.lines):
            if entity is None or entity in (line.cause.entity, line.cause.other):
                found.setdefault(id(line.rule), line)
        return list(found.values())[:count][::-1]


def set_trace(world: World, trace: Trace | None) -> None:
    """From now on, or with None no longer. It changes nothing that happens."""
    world._derived[Trace] = trace


def trace_of(world: World) -> Trace | None:
    return world._derived.get(Trace)


def describe_entity(world: World, entity: int) -> str:
    if not world.has(entity):
        return f"entity {entity}, which is gone" if entity else "nobody"
    return f"{(world.find(entity, Template) or Template('entity')).name} {entity}"


def deciding_values(world: World, condition: Condition | None, cause: Cause) -> str:
    """What a condition reads, as it is now."""
    if condition is None:
        return ""
    effort = world.derived(Effort).left
    counters = world.resource(Counters).values
    found = {name: str(counters.get(name, 0)) for name in (*condition.at_least, *condition.at_most, *condition.exactly)}
    found |= {f"count({name})": str(len(select(world, name))) for name in (*condition.none, *condition.some)}
    for target, tag in (*condition.all.items(), *condition.has.items(), *condition.lacks.items()):
        named = select(world, target, cause)
        found[f"{target} with {tag}"] = f"{sum(matches(world, entity, tag) for entity in named)} of {len(named)}"
    if condition.turn:
        found["turn"] = f"p{world.peek(Turn).seat}"
    if condition.outcome:
        found["outcome"] = str(world.resource(Outcome).result or "none")
    for text, kind, run in condition.that.reads.parts if condition.that else ():
        try:
            found[text] = show_value(world, kind, run(world, cause))
        except (Skipped, ContentError, ArithmeticError, ValueError):
            found[text] = "nothing"
    world.derived(Effort).left = effort
    return ", ".join(f"{text} = {value}" for text, value in found.items())


def show_value(world: World, kind: str, value: Any) -> str:
    if kind == ENTITY:
        return describe_entity(world, value)
    if kind == PLACE:
        return f"[{value[0]}, {value[1]}]"
    if kind == TRUTH:
        return "true" if value else "false"
    return str(plain_number(round(value, 2))) if isinstance(value, float) and math.isfinite(value) else str(value)


def describe_event(event: Any) -> str:
    if event is None:
        return "with no event"
    choice = getattr(event, getattr(event, "chosen_by", "name"), None)
    return snake_name(type(event)) + ("" if choice is None else f" {choice}")
