"""A level being played: its world, and how scripts drive it. The public face of this is `Play`."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from ecs_games.components.dialogue import Dialogue
from ecs_games.components.hud import Texts
from ecs_games.components.input import Bindings, Input, Seat
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Rules
from ecs_games.components.sounds import Music
from ecs_games.components.space import Position
from ecs_games.components.travel import Arrived, Departure, Edges, Elapsed
from ecs_games.ecs import Clock, World
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.streams import Randomness
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import CallError, Problem, unknown_in_call
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.starting import populate
from ecs_games.runtime.arriving import start_with
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.script import CONTINUE, Held, Step, read_held, split_steps
from ecs_games.runtime.state import event_data, world_data
from ecs_games.runtime.text_map import draw_text
from ecs_games.systems.dialogue import Talk, open_page, turn_page
from ecs_games.systems.travel import GoTo

_INTERRUPTIONS = (Talk, Dialogue, GoTo, Edges, Departure)


@dataclass(frozen=True)
class Moment:
    """A simulation between two ticks."""

    origin: Origin
    world: Snapshot
    unreported: tuple[dict[str, Any], ...]
    history: tuple[Snapshot, ...] = ()
    """In a turn game, what undo goes back to, the oldest first."""
    turn_start: Snapshot | None = None


class Simulation:
    """A real-time game. Raises CallError if there are more players than seats."""

    def __init__(self, origin: Origin) -> None:
        self.origin, self.registry = origin, origin.game.registry
        players = origin.choice.players
        self.world = world = World(origin.systems, resources=origin.constants, seed=origin.choice.seed or 0)
        self.actions = world.resource(Bindings).actions
        for kind, make in self.registry.resources.items():
            if (resource := make(world) if make else kind()) is not None:
                world.add(WORLD_ENTITY, resource)
        world.resource(Input).players = players
        world._wake({kind for terrain in origin.starting.tilemap.tiles.values() for kind in terrain})
        world._wake(_awaited(origin, world.resource(Rules)))
        populate(world, origin.starting)
        self.seats = len(world.query(Seat))
        if not 0 <= players <= max(1, self.seats):
            message = f"there cannot be {players} players: this level has {self.seats} seat{'s' * (self.seats != 1)}"
            raise CallError(Problem(None, message))
        if origin.choice.arrival:
            start_with(world, origin, origin.choice.arrival)
        else:
            world.start()
        self.last_held: Held = {}
        self.starts = {entity: (at.x, at.y) for entity, _, at in self.world.query(Seat, Position)}
        self.unreported = self.last_events()
        """Events of tick 0, which the first run returns."""
        self.observers: list[Callable[[], None]] = []
        """Each is called after every tick."""
        self.on_answer: Callable[[str], None] = lambda step: None
        """It is told each step that turns a page of a dialogue."""

    @property
    def level(self) -> CompiledLevel:
        return self.origin.level

    @property
    def seed(self) -> int:
        return self.world.resource(Randomness).seed

    @property
    def players(self) -> int:
        return self.world.resource(Input).players

    @property
    def over(self) -> bool:
        return self.world.resource(Outcome).result is not None

    @property
    def dialogue(self) -> Dialogue | None:
        return self.world._resources.get(Dialogue)

    @property
    def departure(self) -> Departure | None:
        """A game that has ended goes nowhere."""
        return None if self.over else self.world.find(WORLD_ENTITY, Departure)

    @property
    def is_leaving(self) -> bool:
        """Whether the next level is due."""
        return Departure in self.world._resources and self.dialogue is None and not self.over

    @property
    def halted(self) -> bool:
        """Whether no tick can follow now."""
        resources = self.world._resources
        return Dialogue in resources or Departure in resources or self.world.resource(Outcome).result is not None

    @property
    def has_exits(self) -> bool:
        return self.world.is_awaited(GoTo) or self.world.is_awaited(Edges)

    @property
    def can_be_interrupted(self) -> bool:
        """By a dialogue or a departure."""
        return not self.world._ever_held.isdisjoint(_INTERRUPTIONS)

    @property
    def depends_on_arrival(self) -> bool:
        """Whether the level would play differently if the game began in it."""
        arrival = self.origin.choice.arrival
        return arrival is not None and (arrival.brings_anything or self.world.is_awaited(Arrived))

    @property
    def play_ticks(self) -> int:
        """Since the play began, in this level and in those before."""
        elapsed = self.world.find(WORLD_ENTITY, Elapsed)
        return self.world.resource(Clock).tick + (elapsed.ticks if elapsed else 0)

    @property
    def is_unplayed(self) -> bool:
        """Whether no tick has run since the players came."""
        arrival = self.origin.choice.arrival
        return self.play_ticks == (arrival.ticks if arrival else 0)

    @property
    def stage_ticks(self) -> int:
        """Since the players came to the origin's `stage`, counting their trips to unlisted levels."""
        arrival = self.origin.choice.arrival
        return self.play_ticks - (arrival.stage_began if arrival else 0)

    @property
    def music(self) -> str | None:
        changed = self.world.find(WORLD_ENTITY, Music)
        return changed.file if changed else self.level.settings.music

    def answer(self, choice: int = 0) -> bool:
        """Turn the open page, with this choice if it has any. Whether that took a tick.

        In real time it does not: the next tick hears the signals.
        """
        self._turn_page(choice)
        return False

    def hold(self, held: Held) -> None:
        """Run one tick with these actions held."""
        self.world.resource(Input).held = self.last_held = held
        self.world.tick()
        self.world.resource(Input).held = {}
        for observer in self.observers:
            observer()

    def check(self, script: str) -> list[tuple[Any, int]]:
        """Each step of a script, and how often it repeats. Raises ScriptError."""
        return self.check_steps(split_steps(script))

    def check_steps(self, steps: list[Step]) -> list[tuple[Any, int]]:
        return [(read_held(step, self.actions, self.players), step.count) for step in steps]

    def run(self, script: str) -> list[dict[str, Any]]:
        """Within this level, and with no commands. A `Playthrough` runs any script."""
        events: list[dict[str, Any]] = []
        for step, count in self.check(script):
            for _ in range(count):
                if not self.run_step(step, events):
                    break
        return self.take_unreported() + events

    def run_step(self, step: Any, events: list[dict[str, Any]]) -> bool:
        """Play a checked step once, and add its events. Whether it did anything, and so is worth repeating."""
        if self.halted:
            return False
        self.hold(step)
        events += self.last_events()
        return True

    def take_unreported(self) -> list[dict[str, Any]]:
        events, self.unreported = self.unreported, []
        return events

    def last_events(self) -> list[dict[str, Any]]:
        tick = self.play_ticks
        return [event_data(event, tick) for event in self.world.events()]

    def moves(self) -> list[str]:
        return []

    def snapshot(self) -> Moment:
        return Moment(self.origin, self.world.snapshot(), tuple(self.unreported))

    def can_restore(self, moment: Moment) -> bool:
        return self.origin.game.full_path == moment.origin.game.full_path

    def restore(self, moment: Moment) -> None:
        self.origin = moment.origin
        self.world.restore(moment.world)
        self.unreported = [dict(event) for event in moment.unreported]

    def fork(self) -> Self:
        """An independent simulation in the same state, which nobody observes."""
        twin = copy.copy(self)
        twin.world, twin.observers, twin.on_answer = World(self.world._systems), [], lambda step: None
        twin.restore(self.snapshot())
        return twin

    def language(self, lang: str | None) -> str:
        """The game's own language, or the one asked for. Raises CallError if it has no such texts."""
        known = self.world.resource(Texts).languages
        if lang is not None and lang not in known:
            raise unknown_in_call("language", lang, known)
        return lang or known[0]

    def state(self, lang: str | None = None) -> dict[str, Any]:
        lang = self.language(lang)
        state = world_data(self.world, self.registry, lang) | {"tick": self.play_ticks, "level": self.origin.level_name}
        if page := open_page(self.world, lang):
            state["dialogue"] = {"speaker": page.speaker, "text": page.text, "choices": list(page.choices)}
        return state

    def text(self) -> str:
        """The map with its entities, as `sim` and a failed scenario show it."""
        return draw_text(self.world, self.level.symbols)

    def _turn_page(self, choice: int) -> bool:
        """Whether it sent a signal."""
        assert self.dialogue is not None
        step = f"/choose:{choice + 1}" if self.dialogue.choices else CONTINUE
        sent = turn_page(self.world, choice)
        self.on_answer(step)
        return sent


def _awaited(origin: Origin, rules: Rules) -> set[type]:
    """The events and effects that anything names. Some events cost time to find, and come only if awaited."""
    events = origin.game.registry.events
    kinds = {events[name] for name in origin.level.reader.names.used_events}
    kinds.update(rule.when.event for rule in rules.rules if rule.when)
    kinds.update(type(effect) for rule in rules.rules for effect in rule.effects)
    needed = {kind for system in origin.systems if not system.declared.built_in for kind in system.needs}
    return kinds | needed.intersection(events.values())
