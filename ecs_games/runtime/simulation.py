"""A level being played: its world, and how scripts drive it. The public face of this is `Play`."""

from collections.abc import Callable, Iterable
from typing import Any

from ecs_games.components.contacts import Contacts
from ecs_games.components.counters import Counters, Timers
from ecs_games.components.hud import Texts
from ecs_games.components.identity import Template
from ecs_games.components.input import Input, Seat
from ecs_games.components.messages import Notice
from ecs_games.components.outcome import Outcome
from ecs_games.components.rules import RuleProgress
from ecs_games.components.space import Position
from ecs_games.components.turns import Turn
from ecs_games.ecs import Clock, World
from ecs_games.ecs.processors import System
from ecs_games.ecs.streams import Randomness
from ecs_games.errors import CallError, Problem, unknown_in_call
from ecs_games.loading.levels import CompiledLevel
from ecs_games.loading.starting import StartingState, populate
from ecs_games.runtime.script import Held, read_held, split_steps
from ecs_games.runtime.state import draw_text, event_data, world_data
from ecs_games.systems.counters import timer_ticks


class Simulation:
    """A real-time game."""

    def __init__(
        self, compiled: CompiledLevel, starting: StartingState, systems: Iterable[System], seed: int, players: int
    ) -> None:
        self.level = compiled
        self.registry = compiled.reader.registry
        settings = compiled.settings
        self.actions = tuple(
            dict.fromkeys(name.rpartition(".")[2] for name in settings.controls or self.registry.actions)
        )
        timers = Timers({name: timer_ticks(seconds) for name, seconds in settings.timers.items()})
        state = [
            Input(players),
            Outcome(),
            Counters(dict(settings.counters)),
            *([timers] if settings.timers else []),
        ]
        state += [Notice(), Contacts(), RuleProgress(), *([settings.turns, Turn()] if settings.turns else [])]
        self.world = World(systems, resources=[*compiled.resources, starting.tilemap, *state], seed=seed)
        self.world._wake({kind for terrain in starting.tilemap.tiles.values() for kind in terrain})
        populate(self.world, starting)
        self.seats = len(self.world.query(Seat))
        if not 0 <= players <= max(1, self.seats):
            message = f"there cannot be {players} players: this level has {self.seats} seat{'s' * (self.seats != 1)}"
            raise CallError(Problem(None, message))
        self.world.start()
        self.starts = {entity: (at.x, at.y) for entity, _, at in self.world.query(Seat, Position)}
        self.unreported = [event_data(event, 0) for event in self.world.events()]
        """Events of tick 0, which the first run returns."""
        self.observers: list[Callable[[], None]] = []
        """Each is called after every tick."""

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
        given = self.world.resource(Input)
        given.held = held
        self.world.tick()
        given.held = {}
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

    def save(self) -> Any:
        return self.world.snapshot(), tuple(self.unreported)

    def load(self, saved: Any) -> None:
        self.world.restore(saved[0])
        self.unreported = [dict(event) for event in saved[1]]

    def language(self, lang: str | None) -> str:
        """The game's own language, or the one asked for. Raises CallError if it has no such texts."""
        known = self.world.resource(Texts).languages
        if lang is not None and lang not in known:
            raise unknown_in_call("language", lang, known)
        return lang or known[0]

    def state(self, lang: str | None = None) -> dict[str, Any]:
        return world_data(self.world, self.registry, self.language(lang))

    def text(self) -> str:
        """The map with its entities, as `sim` and a failed scenario show it."""
        symbols = self.level.symbols
        bare = {
            id(symbol.terrain.get(Template)): char for char, symbol in reversed(symbols.items()) if not symbol.entities
        }
        floors = {
            char: bare.get(id(symbol.terrain.get(Template)), " ") for char, symbol in symbols.items() if symbol.entities
        }
        alone = [(symbol.entities[0], char) for char, symbol in reversed(symbols.items()) if len(symbol.entities) == 1]
        marks = {part.name: char for prototype, char in alone for part in prototype if isinstance(part, Template)}
        return draw_text(self.world, marks, floors)
