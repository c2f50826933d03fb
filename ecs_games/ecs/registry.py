"""All that Python offers to one game. Our mechanics and plug-ins add to it by the same calls."""

import contextlib
import dataclasses
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from ecs_games.ecs.declarations import Declaration, Exceptions, Function, Planners, read_planners
from ecs_games.ecs.fields import snake_name, writable_fields
from ecs_games.ecs.ordering import PHASES, in_running_order
from ecs_games.ecs.processors import System, name_of
from ecs_games.errors import error_at, suggest

_AT_START = " (at the start)"

Kind = TypeVar("Kind", bound=type)
Routine = TypeVar("Routine", bound=Callable[..., Any])
Neighbours = str | Callable[..., None] | Iterable[str | Callable[..., None]]
Thought = Generator[None, None, str]
"""Works out a move a slice at a time, and returns it. Between slices the world may go on without it."""


class MoveSource(NamedTuple):
    """One mechanic's moves in a turn game."""

    pattern: str
    legal: Callable[[Any], list[str]] | None
    needs: type
    examples: tuple[str, ...]
    strict: bool
    forced: tuple[str, ...]
    every: Callable[[Any], Iterable[str]] | None


class Registry:
    """A later entry shadows an earlier one's name."""

    def __init__(self) -> None:
        self.components: dict[str, type] = {}
        self.events: dict[str, type] = {}
        self.effects: dict[str, type] = {}
        self.generators: dict[str, type] = {}
        self.functions: dict[str, Function] = {}
        self.actions: list[str] = []
        self.move_sources: list[MoveSource] = []
        self.resources: dict[type, Callable[[Any], Any] | None] = {}
        self.setting_keys: dict[str, type] = {}
        self.checks: list[Callable[[Any], None]] = []
        self.bots: dict[type, Callable[[Any, Any, Any], Thought]] = {}
        self.carriers: list[Callable[[Any, int, Any], bool]] = []
        self.visual_sources: list[Callable[[Any], None] | str] = []
        self.declarations: dict[type, Declaration] = {}
        """Of every class that was added, shadowed or not."""
        self.replaced: list[System] = []
        """The systems that namesakes have taken the place of."""
        self._systems: dict[str, System] = {}
        self._wishes: dict[str, tuple[list[str], list[str]]] = {}
        self._mechanic = Declaration()
        self._unique = False

    @property
    def is_all_built_in(self) -> bool:
        """Whether no plug-in has added a class, a function or a system."""
        parts: list[Function | System] = [*self.functions.values(), *self._systems.values()]
        return all(item.built_in for item in (*self.declarations.values(), *(part.declared for part in parts)))

    def mechanic(self, name: str, *, solver: Planners = ()) -> None:
        """Name the mechanic whose parts follow. `solver` stands for those of them that do not give their own."""
        self._mechanic = Declaration(name, read_planners(solver))

    def component(
        self, kind: Kind, *, solver: Planners | None = None, unless: Exceptions | None = None, internal: bool = False
    ) -> Kind:
        """Add a dataclass that templates can hold, under its class name. Only systems give an `internal` one."""
        self._declare(_checked(kind, "component"), solver, unless)
        if not internal:
            self._enter(self.components, kind.__name__, kind, "component")
        return kind

    def event(self, kind: Kind) -> Kind:
        """Add a dataclass that rules can wait for, under its class name in snake case."""
        self._declare(_checked(kind, "event"))
        self._enter(self.events, snake_name(kind), kind, "event")
        return kind

    def effect(
        self,
        kind: Kind,
        *,
        solver: Planners | None = None,
        unless: Exceptions | None = None,
        adds: Iterable[type] = (),
        reads: Iterable[type] = (),
    ) -> Kind:
        """Add a dataclass with a method `apply(world, cause)`, which rules can `do`."""
        self._declare(_checked(kind, "effect", "apply"), solver, unless, adds, reads)
        self._enter(self.effects, snake_name(kind), kind, "effect")
        return kind

    def generator(self, kind: Kind) -> Kind:
        """Add a dataclass with a method `generate(random)`, which levels can name under `generate`."""
        self._enter(self.generators, snake_name(_checked(kind, "generator", "generate")), kind, "generator")
        return kind

    def function(
        self,
        function: Routine,
        *,
        name: str | None = None,
        solver: Planners | None = None,
        uses_chance: bool = False,
        reads: Iterable[type] = (),
    ) -> Routine:
        """Add an annotated function that expressions can call. It may take `world` first, and must change nothing.

        One that draws on `world.random` says `uses_chance`, and can then stand only in a rule.
        """
        entry = Function(name or name_of(function), function, self._declaration(solver, None, (), reads), uses_chance)
        self._enter(self.functions, entry.name, entry, "function")
        return function

    def action(self, *names: str) -> None:
        """Add actions that `controls` can bind and that systems read from `Actions`."""
        self.actions.extend(name for name in names if name not in self.actions)

    def resource(self, kind: Kind, make: Callable[[Any], Any] | None = None, *, solver: Planners | None = None) -> Kind:
        """Add a dataclass of which every world has one from the start: its defaults, or `make(world)` unless None."""
        self._declare(_checked(kind, "resource"), solver)
        self.resources[kind] = make
        return kind

    def settings(self, kind: Kind) -> Kind:
        """Add a dataclass whose fields, all with defaults, are keys of games and levels. It becomes a resource."""
        for key, item in writable_fields(_checked(kind, "settings class")).items():
            if item.required:
                raise error_at(None, f'the setting "{key}" has no default', "give it one, for games that leave it out")
            if not self._unique and self.setting_keys.get(key, kind) is not kind:
                raise error_at(None, f'a plug-in adds the setting "{key}", which is taken', "give it another name")
            self._enter(self.setting_keys, key, kind, "setting")
        self._declare(kind)
        return kind

    def check(self, function: Routine) -> Routine:
        """Add a function of a `Level`, which reports what is wrong with it before it starts."""
        self.checks.append(function)
        return function

    def moves(
        self,
        pattern: str,
        legal: Callable[[Any], list[str]] | None,
        *,
        needs: type,
        examples: Iterable[str] = (),
        strict: bool = True,
        forced: Iterable[str] = (),
        every: Callable[[Any], Iterable[str]] | None = None,
    ) -> None:
        """Add words, matching a regular expression, to turn games that have the component `needs`.

        `legal(world)` lists those that can be played now. A system reads the word from `Input.move`, and emits
        `Moved` if it is legal. With `strict` an illegal one is an error, and otherwise it does nothing.
        On a screen, one of the `forced` words plays itself when it is the only move.
        `every(world)` lists all that could ever be legal in the level, so that each has a fixed number for agents.
        """
        self.move_sources.append(MoveSource(pattern, legal, needs, tuple(examples), strict, tuple(forced), every))

    def bot(self, kind: type, think: Callable[[Any, Any, Any], Thought]) -> None:
        """In a turn game, `think(world, component, random)` moves for a seat with this component and no player."""
        self.bots[kind] = think

    def carry_over(self, function: Callable[[Any, int, Any], bool]) -> None:
        """When a game reloads, `function(world, entity, past)` says whether a player may stay put.

        The entity is at its old place already, and the function may bring more of its `Past` along.
        """
        self.carriers.append(function)

    def visuals(self, source: Callable[[Any], None] | str) -> None:
        """Say how a mechanic looks: a function `add_visuals(visuals)`, or the name of a module that has one.

        Neither is called or imported until something draws.
        """
        self.visual_sources.append(source)

    def system(
        self,
        function: Routine,
        *,
        phase: str | None = None,
        before: Neighbours = (),
        after: Neighbours = (),
        needs: type | Iterable[type] = (),
        solver: Planners | None = None,
        adds: Iterable[type] = (),
        reads: Iterable[type] = (),
    ) -> Routine:
        """Add a function of the world. It runs last in its phase, unless `before` or `after` say otherwise.

        The phase is by default that of those neighbours, or else `move`.
        With `needs`, it is skipped until the world has held one of those components.
        """
        name = name_of(function)
        if phase is None:
            known = [self._systems.get(other) for other in _names(after) or _names(before)]
            phases = sorted((system.phase for system in known if system), key=PHASES.index) or ["move"]
            phase = phases[-1 if _names(after) else 0]
        phase = {"cleanup": "clean-up", "clean_up": "clean-up"}.get(phase, phase)
        if phase not in PHASES:
            raise error_at(None, f'system "{name}": there is no phase "{phase}"', suggest(phase, PHASES))
        key = _key(name, phase)
        self.replaced += [self._systems[key]] if key in self._systems else []
        needs = [needs] if isinstance(needs, type) else needs
        system = System(function, name, phase, tuple(needs), self._declaration(solver, None, adds, reads))
        self._enter(self._systems, key, system, "system")
        self._wishes[key] = (
            [_key(other, phase) for other in _names(before)],
            [_key(other, phase) for other in _names(after)],
        )
        return function

    def schedule(self) -> list[System]:
        """The systems in running order. Raises ContentError if `before` and `after` cannot be met."""
        return in_running_order(self._systems, self._wishes)

    @contextlib.contextmanager
    def _built_in(self, order: Mapping[str, Iterable[str]]) -> Iterator[None]:
        """While our own mechanics are added: no name may repeat, and afterwards their systems take this order."""
        self._unique = True
        yield
        self._unique = False
        listed = [_key(name, phase) for phase, names in order.items() for name in names]
        self._systems = {key: self._systems[key] for key in listed if key in self._systems} | self._systems

    def _enter(self, table: dict[str, Any], name: str, entry: Any, what: str) -> None:
        if self._unique and name in table:
            raise error_at(None, f'two built-in mechanics have the {what} "{name}"', "rename one of them")
        table[name] = entry

    def _declare(
        self,
        kind: type,
        solver: Planners | None = None,
        unless: Exceptions | None = None,
        adds: Iterable[type] = (),
        reads: Iterable[type] = (),
    ) -> None:
        self.declarations.setdefault(kind, self._declaration(solver, unless, adds, reads))

    def _declaration(
        self, solver: Planners | None, unless: Exceptions | None, adds: Iterable[type], reads: Iterable[type]
    ) -> Declaration:
        planners = self._mechanic.planners if solver is None else read_planners(solver)
        return Declaration(self._mechanic.mechanic, planners, unless or {}, tuple(adds), tuple(reads), self._unique)


@dataclasses.dataclass(frozen=True, eq=False)
class Mechanics:
    """The resource through which a world finds the registry of its game."""

    registry: Registry = dataclasses.field(default_factory=Registry)


def _key(name: str, phase: str) -> str:
    """A start system stands apart from the tick's, so that one function can be both."""
    return name + _AT_START if phase == "start" else name


def _names(neighbours: Neighbours) -> list[str]:
    items = [neighbours] if isinstance(neighbours, str) or callable(neighbours) else neighbours
    return [item if isinstance(item, str) else name_of(item) for item in items]


def _checked(kind: Any, what: str, method: str = "") -> type:
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        raise error_at(None, f"the {what} {name_of(kind)} is not a dataclass", "put @dataclass above it")
    if method and not hasattr(kind, method):
        raise error_at(None, f'the {what} {kind.__name__} has no method "{method}"')
    return kind
