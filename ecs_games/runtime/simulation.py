"""A level being played: its world, and how scripts drive it. The public face of this is `Play`."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from ecs_games.components.hud import Texts
from ecs_games.components.input import Bindings, Input, Seat
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import Rules
from ecs_games.components.space import Position
from ecs_games.ecs import Clock, World
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.streams import Randomness
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import CallError, Problem, unknown_in_call
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.starting import populate
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.script import Held, read_held, split_steps
from ecs_games.runtime.state import event_data, world_data
from ecs_games.runtime.text_map import draw_text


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
        world.start()
        self.last_held: Held = {}
        self.starts = {entity: (at.x, at.y) for entity, _, at in self.world.query(Seat, Position)}
        self.unreported = [event_data(event, 0) for event in self.world.events()]
        """Events of tick 0, which the first run returns."""
        self.observers: list[Callable[[], None]] = []
        """Each is called after every tick."""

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

    def hold(self, held: Held) -> None:
        """Run one tick with these actions held."""
        self.world.resource(Input).held = self.last_held = held
        self.world.tick()
        self.world.resource(Input).held = {}
        for observer in self.observers:
            observer()

    def check(self, script: str) -> list[tuple[Any, int]]:
        """Each step of a script, and how often it repeats. Raises ScriptError."""
        return [(read_held(step, self.actions, self.players), step.count) for step in split_steps(script)]

    def run(self, script: str) -> list[dict[str, Any]]:
        steps = self.check(script)
        events, self.unreported = self.unreported, []
        for held, count in steps:
            for _ in range(count):
                if self.over:
                    return events
                self.hold(held)
                events += self.last_events()
        return events

    def last_events(self) -> list[dict[str, Any]]:
        tick = self.world.resource(Clock).tick
        return [event_data(event, tick) for event in self.world.events()]

    def moves(self) -> list[str]:
        return []

    def snapshot(self) -> Moment:
        return Moment(self.origin, self.world.snapshot(), tuple(self.unreported))

    def can_restore(self, moment: Moment) -> bool:
        mine, theirs = self.origin, moment.origin
        return mine.game.full_path == theirs.game.full_path and bool(mine.level.settings.turns) == bool(
            theirs.level.settings.turns
        )

    def restore(self, moment: Moment) -> None:
        self.origin = moment.origin
        self.world.restore(moment.world)
        self.unreported = [dict(event) for event in moment.unreported]

    def fork(self) -> Self:
        """An independent simulation in the same state, which nobody observes."""
        twin = copy.copy(self)
        twin.world, twin.observers = World(self.world._systems), []
        twin.restore(self.snapshot())
        return twin

    def language(self, lang: str | None) -> str:
        """The game's own language, or the one asked for. Raises CallError if it has no such texts."""
        known = self.world.resource(Texts).languages
        if lang is not None and lang not in known:
            raise unknown_in_call("language", lang, known)
        return lang or known[0]

    def state(self, lang: str | None = None) -> dict[str, Any]:
        return world_data(self.world, self.registry, self.language(lang)) | {"level": self.origin.level_name}

    def text(self) -> str:
        """The map with its entities, as `sim` and a failed scenario show it."""
        return draw_text(self.world, self.level.symbols)


def _awaited(origin: Origin, rules: Rules) -> set[type]:
    """The events and effects that anything names. Some events cost time to find, and come only if awaited."""
    events = origin.game.registry.events
    kinds = {events[name] for name in origin.level.reader.names.used_events}
    kinds.update(rule.when.event for rule in rules.rules if rule.when)
    kinds.update(type(effect) for rule in rules.rules for effect in rule.effects)
    needed = {kind for system in origin.systems if not system.declared.built_in for kind in system.needs}
    return kinds | needed.intersection(events.values())
