"""Rules made ready to run: whom each is about, and what it does for them."""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from ecs_games.components.expressions import Assignable, Computed, Run, Skipped
from ecs_games.components.identity import FAMILY, Template
from ecs_games.components.rules import Cause, Condition, Rule, Rules, chooser_of
from ecs_games.ecs import Registry, World
from ecs_games.ecs.fields import snake_name
from ecs_games.ecs.registry import Mechanics
from ecs_games.errors import ContentError, error_at
from ecs_games.systems.shared.census import Census
from ecs_games.systems.shared.conditions import check_condition
from ecs_games.systems.shared.effort import spend
from ecs_games.systems.shared.mentions import expressions_in, values_in
from ecs_games.systems.shared.selectors import matches
from ecs_games.systems.shared.trace import Trace, deciding_values, trace_of

Apply = Callable[[World, Cause], None]
_NAMES_A_STEP = 8
_SCANNED_A_STEP = 16
_STEPS_AN_EFFECT = 4
"""Unless its class gives its own `_effort`."""


class Runner:
    """One rule."""

    def __init__(self, number: int, rule: Rule, registry: Registry) -> None:
        self.number, self.rule = number, rule
        self._owners, self._each = rule.owners, rule.each
        self.is_for_several = rule.owners is not None or rule.each is not None
        self._filters = rule.when.filters if rule.when else ()
        self._chosen_by = chooser_of(rule.when.event) if rule.when else None
        self._symmetric = getattr(rule.when and rule.when.event, "symmetric", False)
        self._orders = (False, True) if self._symmetric else (is_about_the_other(rule),)
        """Whether `self` is the event's `other`, for each way in which it can fit."""
        self._registry, self._is_ready = registry, False

    def _get_ready(self) -> None:
        """When it is first tested, since most of a large game's rules never are in any one level."""
        rule = self.rule
        self._test = _test_of(rule.if_)
        self._do, self._else = (
            [
                (*_prepare(effect, self._registry), getattr(effect, "_effort", _STEPS_AN_EFFECT), _selectors_in(effect))
                for effect in part
            ]
            for part in (rule.do, rule.else_)
        )
        size = sum(expression.reads.size for expression in set(expressions_in(rule)))
        self._steps = 2 + size // _NAMES_A_STEP if size or self.is_for_several else 0
        """To test it. A rule with no expression, for one entity, is bounded by the limits on events and entities."""
        self._scans = len(_selectors_in(rule.if_))
        self._is_ready = True

    def causes(self, world: World, event: Any) -> Iterable[Cause]:
        """One for each time that the event sets it off. Each is made only once those before have had their effects."""
        entity, other = getattr(event, "entity", None), getattr(event, "other", None)
        if self._chosen_by:
            if self._filters and getattr(event, self._chosen_by) not in self._filters:
                return ()
        elif self._filters or self._symmetric:
            return self._among_pairs(world, event, entity, other)
        if self._owners is None:
            return self._for_each(world, event, entity) if self._each else (Cause(entity, other, event),)
        if entity is None:
            return self.for_all(world, event, other)
        template = world.find(entity, Template)
        if template is None or template.name not in self._owners:
            return ()
        return self._for_each(world, event, entity) if self._each else (Cause(entity, other, event),)

    def for_all(self, world: World, event: Any = None, other: int | None = None) -> Iterator[Cause]:
        """For what is about nobody: once for each entity that it belongs to, or that `each` names."""
        if self._owners is None:
            yield from self._for_each(world, event, other)
            return
        for owner in owners_of(world, self.rule):
            if self._is_owner(world, owner):
                yield from self._for_each(world, event, owner) if self._each else (Cause(owner, other, event),)

    def react(self, world: World, cause: Cause) -> bool:
        """Whether any of its effects were applied."""
        if (holds := self.test(world, cause)) is None:
            return False
        if trace := trace_of(world):
            self.note(world, trace, cause, holds)
        return bool(holds or self._else) and self.run(world, cause, holds)

    def test(self, world: World, cause: Cause) -> bool | None:
        """None if it reads what is not there. It comes before any `run` or `note`."""
        if not self._is_ready:
            self._get_ready()
        try:
            if self._steps:
                spend(world, self._steps + (self._scans and self._scans * len(world._table) // _SCANNED_A_STEP))
            return self._test is None or bool(self._test(world, cause))
        except Skipped as reason:
            if trace := trace_of(world):
                trace.note(world, self.rule, cause, f"skipped: {reason}")
            return None
        except ContentError as error:
            raise self._blamed(error) from None

    def run(self, world: World, cause: Cause, holds: bool) -> bool:
        effects = self._do if holds else self._else
        for name, apply, steps, selectors in effects:
            try:
                if self._steps:
                    spend(world, steps + _cost_of_many(world, selectors, steps) if selectors else steps)
                apply(world, cause)
            except Skipped as reason:
                if trace := trace_of(world):
                    trace.note(world, self.rule, cause, f'skipped "{name}": {reason}')
            except ContentError as error:
                raise self._blamed(error) from None
        return holds or bool(effects)

    def note(self, world: World, trace: Trace, cause: Cause, holds: bool) -> None:
        verdict = "ran" if holds else 'ran its "else"' if self._else else "did not run"
        values = deciding_values(world, self.rule.if_, cause)
        trace.note(world, self.rule, cause, f"{verdict}: {values}" if values else verdict)

    def _among_pairs(self, world: World, event: Any, entity: Any, other: Any) -> Iterator[Cause]:
        """A game's rule takes the first order that fits. A template's runs for each of the two that has it."""
        for swapped in self._orders:
            first, second = (other, entity) if swapped else (entity, other)
            named = (first, second) if self._symmetric else (entity, other)
            if (self._owners is None or self._is_owner(world, first, event)) and self._fits(world, event, *named):
                if self._each:
                    yield from self._for_each(world, event, first, swapped)
                else:
                    yield Cause(first, second, event, swapped)
                if self._owners is None:
                    return

    def _fits(self, world: World, event: Any, first: int | None, second: int | None) -> bool:
        filters = self._filters
        if filters and not (first is not None and _is_named(world, event, first, filters[0])):
            return False
        if len(filters) < 2:
            return True
        if second is None:
            return filters[1] in getattr(event, "other_names", ())
        return _is_named(world, event, second, filters[1])

    def _for_each(self, world: World, event: Any, other: int | None, swapped: bool = False) -> Iterator[Cause]:
        selector = self._each or ""
        for entity in sorted(world.derived(Census).members(world, selector)):
            if matches(world, entity, selector):
                yield Cause(entity, other, event, swapped)

    def _is_owner(self, world: World, entity: int, event: Any = None) -> bool:
        if template := world.find(entity, Template):
            return template.name in (self._owners or ())
        names = _names_if_gone(world, event, entity)
        return bool(names) and names[0] in (self._owners or ())

    def _blamed(self, error: ContentError) -> ContentError:
        place = self.rule.place
        return ContentError(
            *(
                replace(item, message=f"{item.message}, in the rule at {place}")
                if item.place
                else replace(item, place=place)
                for item in error.problems
            )
        )


class Rulebook:
    """It holds no state, so the worlds of a level share one."""

    def __init__(self, rules: Rules, registry: Registry) -> None:
        self.rules = rules
        self.by_event: dict[type, list[Runner]] = {}
        self.standing: list[Runner] = []
        """Those with no `when`."""
        for number, rule in enumerate(self.rules.rules):
            runner = Runner(number, rule, registry)
            (self.by_event.setdefault(rule.when.event, []) if rule.when else self.standing).append(runner)


_shared_rulebook = functools.lru_cache(16)(Rulebook)


def rulebook_of(world: World) -> Rulebook:
    rules = world.resource(Rules)
    book: Rulebook | None = world._derived.get(Rulebook)
    if book is None or book.rules is not rules:
        book = world._derived[Rulebook] = _shared_rulebook(rules, world.peek(Mechanics).registry)
    return book


def is_about_the_other(rule: Rule) -> bool:
    """Whether a template's rule has its own name second, as a block's `{bumped: [hero, block]}` has."""
    filters = rule.when.filters if rule.when and not chooser_of(rule.when.event) else ()
    return len(filters) == 2 and filters[1].endswith(FAMILY) and not filters[0].endswith(FAMILY)


def owners_of(world: World, rule: Rule) -> list[int]:
    """The entities whose template has this rule, in id order."""
    census = world.derived(Census)
    return sorted({entity for name in rule.owners or () for entity in census.members(world, name)})


def _test_of(condition: Condition | None) -> Run | None:
    if condition is None:
        return None
    if condition.that and condition == Condition(that=condition.that):
        return condition.that.value
    return lambda world, cause: check_condition(world, condition, cause)


def _is_named(world: World, event: Any, entity: int, selector: str) -> bool:
    return matches(world, entity, selector) or selector in _names_if_gone(world, event, entity)


def _names_if_gone(world: World, event: Any, entity: int) -> tuple[str, ...]:
    """Only an event that has `last_names` reaches the rules about an entity that has been removed."""
    names = getattr(event, "last_names", None)
    return names.get(entity, ()) if names and not world.has(entity) else ()


def _cost_of_many(world: World, selectors: list[str], steps: int) -> int:
    census = world.derived(Census)
    return sum(len(world._table) // _SCANNED_A_STEP + steps * len(census.members(world, name)) for name in selectors)


def _selectors_in(thing: Any) -> list[str]:
    """Those of its names that are looked for among all the entities."""
    named = (value for value, form in values_in(thing) if form and form.names in ("target", "selector"))
    return [name for name in named if isinstance(name, str) and name not in ("self", "other")]


def _prepare(effect: Any, registry: Registry) -> tuple[str, Apply]:
    work_out, declared = _resolver(effect), registry.declarations.get(type(effect))
    apply: Apply = (lambda world, cause: work_out(world, cause).apply(world, cause)) if work_out else effect.apply
    if declared and declared.built_in:
        return snake_name(type(effect)), apply

    def apply_foreign(world: World, cause: Cause) -> None:
        apply(world, cause)
        if census := world._derived.get(Census):
            census.reset()

    return snake_name(type(effect)), apply_foreign


def _resolver(value: Any) -> Run | None:
    """Makes the value again with the result of each `Computed` in its place. None if it holds none."""
    if isinstance(value, Computed):
        return value.value
    if isinstance(value, dict | tuple | list):
        items: dict[Any, Any] = dict(value) if isinstance(value, dict) else dict(enumerate(value))
    elif dataclasses.is_dataclass(value) and not isinstance(value, type | Assignable):
        items = {item.name: getattr(value, item.name) for item in dataclasses.fields(value) if item.init}
    else:
        return None
    changing = [(key, run) for key, item in items.items() if (run := _resolver(item))]
    if not changing:
        return None
    kind: Any = type(value)

    def resolve(world: World, cause: Cause) -> Any:
        now = items.copy()
        for key, run in changing:
            now[key] = run(world, cause)
        try:
            return now if kind is dict else kind(now.values()) if kind in (tuple, list) else kind(**now)
        except ValueError as error:
            raise error_at(None, str(error)) from None

    return resolve
