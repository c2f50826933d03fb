"""Runs the content's rules on each tick's events."""

from collections.abc import Iterator
from typing import Any

from ecs_games.components.identity import FAMILY
from ecs_games.components.rules import Cause, RuleProgress, Rules, Start, chooser_of
from ecs_games.components.terrain import Tile
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.errors import error_at
from ecs_games.systems.shared.conditions import NO_CAUSE
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.moves import EndTurn
from ecs_games.systems.shared.rulebook import Rulebook, Runner, is_about_the_other, rulebook_of
from ecs_games.systems.shared.trace import trace_of

LONGEST_CHAIN = 100
"""How many times over rules may set off rules within one tick."""
MOST_EVENTS = 250_000


def apply_start_rules(world: World) -> None:
    world.emit(Start())
    apply_rules(world)


def apply_rules(world: World) -> None:
    begin_counting(world)
    _settle(world, 0)


def apply_rules_to_the_move(world: World) -> None:
    """Lets rules see the `moved` that `end_turn` brings, as early as that of any other move."""
    _settle_the_rest(world)


def apply_late_rules(world: World) -> None:
    """Lets rules see the events of the clean-up phase, such as `respawned`, in the same tick."""
    _settle_the_rest(world)
    world.resource(RuleProgress).events_read = 0


def _settle_the_rest(world: World) -> None:
    if len(world._events) > (read := world.resource(RuleProgress).events_read):
        _settle(world, read)


def _settle(world: World, read: int) -> None:
    """Run rules on the unread events, then on the events that their effects emit, until there are none."""
    book, progress = rulebook_of(world), world.resource(RuleProgress)
    for _ in range(LONGEST_CHAIN):
        unread, last = world._events[read:], None
        for event in unread:
            for runner in book.by_event.get(type(event), ()):
                for cause in runner.causes(world, event):
                    if runner.react(world, cause):
                        last = runner
        read, changed = read + len(unread), False
        for runner in book.standing:
            if (_watch_each if runner.is_for_several else _watch)(world, runner, progress):
                last, changed = runner, True
        if last is None or (len(world._events) == read and not changed):
            progress.events_read = read
            return
        if read > MOST_EVENTS:
            break
    culprit = _find_culprit(world, book, read) or last
    message = "this rule keeps setting itself off within one tick"
    limit = f"{MOST_EVENTS:,} events" if read > MOST_EVENTS else f"{LONGEST_CHAIN} rounds"
    remedy = f'give it an "if" that stops the chain, or use a timer; the limit is {limit}'
    raise error_at(culprit.rule.place if culprit else None, message, remedy)


def _watch(world: World, runner: Runner, progress: RuleProgress) -> bool:
    """A rule with no `when` acts when its condition changes. Whether it did."""
    holds = runner.test(world, NO_CAUSE)
    if holds is None or holds == (runner.number in progress.holding):
        return False
    progress.holding ^= {runner.number}
    return _act_on_change(world, runner, NO_CAUSE, holds)


def _watch_each(world: World, runner: Runner, progress: RuleProgress) -> bool:
    """Likewise, for each entity by itself."""
    acted, holding = False, set()
    for cause in runner.for_all(world):
        key = (runner.number, cause.entity or 0, cause.other or 0)
        held, holds = key in progress.holding_for, runner.test(world, cause)
        if holds or (held and holds is None):
            holding.add(key)
        if holds is not None and holds != held:
            acted |= _act_on_change(world, runner, cause, holds)
    progress.holding_for = frozenset(holding.union(key for key in progress.holding_for if key[0] != runner.number))
    return acted


def _act_on_change(world: World, runner: Runner, cause: Cause, holds: bool) -> bool:
    if trace := trace_of(world):
        runner.note(world, trace, cause, holds)
    return runner.run(world, cause, holds)


def _find_culprit(world: World, book: Rulebook, read: int) -> Runner | None:
    """Take a runaway chain one step further, to tell a rule that feeds it from those that only listen."""
    for event in world.events()[read : read + LONGEST_CHAIN]:
        for runner, cause in _reached_by(world, book, event):
            before = len(world.events())
            if runner.react(world, cause) and any(
                any(_reached_by(world, book, new)) for new in world.events()[before:]
            ):
                return runner
    return None


def _reached_by(world: World, book: Rulebook, event: Any) -> Iterator[tuple[Runner, Cause]]:
    return ((runner, cause) for runner in book.by_event.get(type(event), ()) for cause in runner.causes(world, event))


def _rules_can_run(level: Level) -> None:
    for rule in level.rules:
        test, owners = rule.if_ and rule.if_.that, sorted(rule.owners or ())
        if test and test.reads.is_constant and not rule.else_ and not test.value(None, NO_CAUSE):
            level.warn(rule, 'this rule can never run: its "if" is never true')
        parts = [level.templates[name] for name in owners if name in level.templates]
        if parts and all(Tile in template for template in parts):
            remedy = "give the rule to those who meet it, and ask for the terrain with at(self, ...)"
            level.warn(rule, f'this rule can never run: "{owners[0]}" is terrain, and no entity', remedy)
        if parts and rule.when and rule.when.filters and not (chooser_of(rule.when.event) or is_about_the_other(rule)):
            first = rule.when.filters[0].removesuffix(FAMILY)
            if first in level.templates and not level.heirs_of(first) & set(owners):
                message = (
                    f'this rule can never run: its first name stands for self, and a "{owners[0]}" is no "{first}"'
                )
                level.warn(rule, message, f"write [{owners[0]}, {first}]")


def register(registry: Registry) -> None:
    registry.mechanic("rules", solver=EVERY_PLANNER)
    registry.resource(RuleProgress)
    registry.event(Start)
    registry.system(apply_start_rules, phase="start")
    registry.system(apply_rules, phase="rules", needs=[Rules])
    registry.system(apply_rules_to_the_move, phase="rules", needs=[EndTurn])
    registry.system(apply_late_rules, phase="clean-up", needs=[Rules])
    registry.check(_rules_can_run)
