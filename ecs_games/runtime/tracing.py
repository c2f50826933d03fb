"""Plays a level from its start while telling what its rules do, and why some do nothing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ecs_games.components.identity import FAMILY, Template
from ecs_games.components.rules import Rule, Rules, chooser_of
from ecs_games.ecs import Clock, World
from ecs_games.ecs.fields import snake_name
from ecs_games.ecs.processors import System
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.systems.shared.conditions import NO_CAUSE
from ecs_games.systems.shared.rulebook import owners_of, rulebook_of
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.trace import (
    Reached,
    Trace,
    deciding_values,
    describe_entity,
    describe_event,
    set_trace,
    trace_of,
)


class TracedPlay:
    """`say` gets each line as it happens. What bots try out while they think is left out."""

    def __init__(
        self, origin: Origin, say: Callable[[str], None] = lambda line: None, actions: tuple[str, ...] = ()
    ) -> None:
        """A script may hold the `actions`, besides the game's."""
        self.trace, self._say = Trace(listener=self._hear), say
        self.last_put_back = ""
        """The line about the last step that was no move."""
        self._ever_reached: set[int] = set()
        self._just_reached: set[tuple[int, int]] = set()
        """The identities of a rule and of an event."""
        self._reviewed: dict[int, Any] = {}
        """This tick's events, kept so that no other takes the identity of one."""
        self._misfits: dict[int, dict[object, str]] = {}
        """For each rule, one event of each sort that did not fit it."""
        self._templates: dict[int, Template] = {}
        """Of the entities seen so far, since one may be gone by the time that it is named."""
        systems = tuple(self._watched(item) if item.mechanic == "rules" else item for item in origin.systems)
        first = self._simulate(replace(origin, systems=systems))
        first.actions = actions or first.actions
        self.playthrough = Playthrough(first, self._simulate)

    @property
    def simulation(self) -> Simulation:
        return self.playthrough.simulation

    def never_reached(self) -> list[str]:
        """A line for each such rule, with the reason."""
        world = self.simulation.world
        rules = [rule for rule in world.resource(Rules).rules if id(rule) not in self._ever_reached]
        return [f"{rule.place}: {self._why_never(world, rule)}" for rule in rules]

    def _simulate(self, origin: Origin) -> Simulation:
        if origin.choice.arrival:
            self._say(f'the players arrive in "{origin.level_name}"')
        return _TellingTurns(origin, self._note_put_back) if origin.level.settings.turns else Simulation(origin)

    def _watched(self, system: System) -> System:
        def run(world: World) -> None:
            if system.phase == "start":
                set_trace(world, self.trace)
            is_played = trace_of(world) is self.trace  # and not a copy on which a move is tried
            if is_played:
                self._templates.update(world.query(Template))
            system.run(world)
            if is_played:
                self._review(world)

        return replace(system, run=run)

    def _hear(self, line: Reached) -> None:
        self._ever_reached.add(id(line.rule))
        self._just_reached.add((id(line.rule), id(line.cause.event)))
        self._say(str(line))

    def _note_put_back(self, word: str) -> None:
        tick = self.simulation.world.resource(Clock).tick + 1
        why = 'no rule did "end_turn", and no mechanic took it'
        self.last_put_back = f'tick {tick}: the step "{word}" was put back: {why}'
        self._say(self.last_put_back)

    def _review(self, world: World) -> None:
        """It follows the rules at once, since a step that is put back leaves no events."""
        events, book = {id(event): event for event in world.events()}, rulebook_of(world)
        for key, event in events.items():
            for runner in () if key in self._reviewed else book.by_event.get(type(event), ()):
                if (id(runner.rule), key) not in self._just_reached:
                    self._note_misfit(world, runner.rule, event)
        self._reviewed, self._just_reached = events, set()

    def _note_misfit(self, world: World, rule: Rule, event: Any) -> None:
        """Only once for the same templates, since most events are rightly meant for another rule."""
        entities = [entity for key in ("entity", "other") if (entity := getattr(event, key, None))]
        terrain = sorted(name for name in getattr(event, "other_names", ()) if not name.endswith(FAMILY))
        named = [self._name(world, entity) for entity in entities]
        sort = (describe_event(event), *((name, state) for name, _, state in named), *terrain)
        if sort in (known := self._misfits.setdefault(id(rule), {})):
            return
        names = [*(f"{name} {entity}{state}" for name, entity, state in named), *filter(None, [" or ".join(terrain)])]
        what = ", about ".join(filter(None, [describe_event(event), " and ".join(names)]))
        why = f"did not fit: {', '.join(_demands(world, rule))}"
        known[sort] = f"{what}: {why}"
        self._say(f"tick {world.resource(Clock).tick}: {rule.place}: {what}: {why}")

    def _name(self, world: World, entity: int) -> tuple[str, int, str]:
        template = world.find(entity, Template) or self._templates.get(entity)
        return template.name if template else "entity", entity, "" if world.has(entity) else " (removed)"

    def _why_never(self, world: World, rule: Rule) -> str:
        if misfits := self._misfits.get(id(rule)):
            return next(reversed(misfits.values()))
        if not any(item.mechanic == "rules" and item.phase != "start" for item in self.simulation.origin.systems):
            return 'the scenario\'s "systems" leaves out "rules"'
        if rule.when:
            return f'no "{snake_name(rule.when.event)}" event came'
        runner = next(item for item in rulebook_of(world).standing if item.rule is rule)
        cause = next(runner.for_all(world), None) if runner.is_for_several else NO_CAUSE
        if cause is None:
            return ", ".join(_demands(world, rule))
        who = f"self is {describe_entity(world, cause.entity)}" if cause.entity else ""
        values = ", ".join(filter(None, [who, deciding_values(world, rule.if_, cause)]))
        return 'its "if" never became true' + (f"; at the end, {values}" if values else "")


class _TellingTurns(TurnSimulation):
    def __init__(self, origin: Origin, on_put_back: Callable[[str], None]) -> None:
        super().__init__(origin)
        self._on_put_back = on_put_back

    def play(self, word: str) -> bool:
        played = super().play(word)
        if not played:
            self._on_put_back(word)
        return played


def _demands(world: World, rule: Rule) -> Iterator[str]:
    """All that a rule asks of an event, and of the world, before its `if` is tested."""
    if rule.when and rule.when.filters:
        names = [str(name).removesuffix(FAMILY) for name in rule.when.filters]
        yield "it waits for " + (" or " if chooser_of(rule.when.event) else " and ").join(names)
    if rule.owners is not None:
        yield f"it belongs to {', '.join(sorted(rule.owners))}" + " (there is none)" * (not owners_of(world, rule))
    if rule.each:
        yield f"it runs for each {rule.each.removesuffix(FAMILY)}" + " (there is none)" * (not select(world, rule.each))
