"""Runs the content's rules on each tick's events."""

from dataclasses import replace
from typing import Any

from ecs_games.components.rules import Cause, Rule, RuleProgress, Rules, Start, Trigger
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.errors import ContentError, error_at
from ecs_games.systems.shared.conditions import NO_CAUSE, holds
from ecs_games.systems.shared.selectors import matches

LONGEST_CHAIN = 100
"""How many times over rules may set off rules within one tick."""
MOST_EVENTS = 250_000


def apply_start_rules(world: World) -> None:
    world.emit(Start())
    apply_rules(world)


def apply_rules(world: World) -> None:
    _settle(world, 0)


def apply_late_rules(world: World) -> None:
    """Lets rules see the events of the clean-up phase, such as `respawned`, in the same tick."""
    read = world.resource(RuleProgress).events_read
    if len(world.events()) > read:
        _settle(world, read)
    world.resource(RuleProgress).events_read = 0


def _settle(world: World, read: int) -> None:
    """Run rules on the unread events, then on the events that their effects emit, until there are none."""
    book, progress = world.resource(Rules), world.resource(RuleProgress)
    for _ in range(LONGEST_CHAIN):
        events, last = world.events(), None
        for event in events[read:]:
            for rule, trigger in book.by_event.get(type(event), ()):
                if _react(world, rule, trigger, event):
                    last = rule
        read, changed = len(events), False
        for index, rule in book.standing:
            if holds(world, rule.if_) != (index in progress.holding):
                progress.holding ^= {index}
                if index in progress.holding:
                    _run(world, last := rule, NO_CAUSE)
                    changed = True
        if last is None or (len(world.events()) == read and not changed):
            progress.events_read = read
            return
        if read > MOST_EVENTS:
            break
    message = "this rule keeps setting itself off within one tick"
    culprit = _find_culprit(world, book.rules, read) or last
    raise error_at(culprit.place if culprit else None, message, 'give it an "if" that stops the chain, or use a timer')


def _find_culprit(world: World, rules: tuple[Rule, ...], read: int) -> Rule | None:
    """Take a runaway chain one step further, to tell a rule that feeds it from those that only listen."""
    unread = world.events()[read : read + LONGEST_CHAIN]
    for event in unread:
        for rule in rules:
            if rule.when and rule.when.event is type(event):
                before = len(world.events())
                if _react(world, rule, rule.when, event) and any(
                    _awaited(world, rules, emitted) for emitted in world.events()[before:]
                ):
                    return rule
    return None


def _awaited(world: World, rules: tuple[Rule, ...], event: Any) -> bool:
    return any(rule.when and rule.when.event is type(event) and _match(world, rule.when, event) for rule in rules)


def _react(world: World, rule: Rule, trigger: Trigger, event: Any) -> bool:
    cause = _match(world, trigger, event)
    if cause is None or not holds(world, rule.if_, cause):
        return False
    _run(world, rule, cause)
    return True


def _run(world: World, rule: Rule, cause: Cause) -> None:
    try:
        for effect in rule.do:
            effect.apply(world, cause)
    except ContentError as error:
        raise ContentError(*(replace(item, place=item.place or rule.place) for item in error.problems)) from None


def _match(world: World, trigger: Trigger, event: Any) -> Cause | None:
    if not hasattr(event, "entity"):
        return NO_CAUSE if not trigger.filters or event.name in trigger.filters else None
    entity, other = event.entity, getattr(event, "other", None)
    if not trigger.filters:
        return Cause(entity, other)
    orders = [(entity, other), (other, entity)] if getattr(event, "symmetric", False) else [(entity, other)]
    for pair in orders:
        named = zip(pair, trigger.filters, strict=False)
        if all(item is not None and matches(world, item, selector) for item, selector in named):
            return Cause(*pair)
    return None


def register(registry: Registry) -> None:
    registry.mechanic("rules", solver=EVERY_PLANNER)
    registry.resource(RuleProgress)
    registry.event(Start)
    registry.system(apply_start_rules, phase="start")
    registry.system(apply_rules, phase="rules", needs=[Rules])
    registry.system(apply_late_rules, phase="clean-up", needs=[Rules])
