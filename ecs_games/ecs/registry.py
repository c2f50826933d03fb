"""What a game's content can name, and the order in which systems run."""

import dataclasses
import graphlib
import heapq
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ecs_games.ecs.fields import snake_name
from ecs_games.ecs.processors import System, name_of
from ecs_games.errors import error_at, suggest

PHASES = ("start", "input", "decide", "move", "contact", "rules", "clean-up")

_AT_START = " (at the start)"

Kind = TypeVar("Kind", bound=type)
Function = TypeVar("Function", bound=Callable[..., None])
Neighbours = str | Callable[..., None] | Iterable[str | Callable[..., None]]


@dataclasses.dataclass(frozen=True)
class MoveSource:
    """One mechanic's moves in a turn game."""

    pattern: str
    legal: Callable[[Any], list[str]] | None
    needs: type
    examples: tuple[str, ...]
    strict: bool


class Registry:
    """Everything that Python offers to one game's YAML. A later entry shadows an earlier one's name."""

    def __init__(self) -> None:
        self.components: dict[str, type] = {}
        self.events: dict[str, type] = {}
        self.effects: dict[str, type] = {}
        self.generators: dict[str, type] = {}
        self.actions: list[str] = []
        self.move_sources: list[MoveSource] = []
        self.visual_sources: list[Callable[[Any], None] | str] = []
        self._systems: dict[str, System] = {}
        self._order: dict[str, tuple[list[str], list[str]]] = {}

    def component(self, kind: Kind) -> Kind:
        """Add a dataclass that templates can hold, under its class name."""
        self.components[_checked(kind, "component").__name__] = kind
        return kind

    def event(self, kind: Kind) -> Kind:
        """Add a dataclass that rules can wait for, under its class name in snake case."""
        self.events[snake_name(_checked(kind, "event"))] = kind
        return kind

    def effect(self, kind: Kind) -> Kind:
        """Add a dataclass with a method `apply(world, cause)`, which rules can `do`."""
        self.effects[snake_name(_checked(kind, "effect", "apply"))] = kind
        return kind

    def generator(self, kind: Kind) -> Kind:
        """Add a dataclass with a method `generate(random)`, which levels can name under `generate`."""
        self.generators[snake_name(_checked(kind, "generator", "generate"))] = kind
        return kind

    def action(self, *names: str) -> None:
        """Add actions that `controls` can bind and that systems read from `Actions`."""
        self.actions.extend(names)

    def moves(
        self,
        pattern: str,
        legal: Callable[[Any], list[str]] | None,
        *,
        needs: type,
        examples: Iterable[str] = (),
        strict: bool = True,
    ) -> None:
        """Add words, matching a regular expression, to turn games that start with the component `needs`.

        `legal(world)` lists those that can be played now. A system reads the word from `Input.move`, and emits
        `Moved` if it is legal. With `strict` an illegal one is an error, and otherwise it does nothing.
        """
        self.move_sources.append(MoveSource(pattern, legal, needs, tuple(examples), strict))

    def visuals(self, source: Callable[[Any], None] | str) -> None:
        """Say how a mechanic looks: a function `add_visuals(visuals)`, or the name of a module that has one.

        Neither is called or imported until something draws.
        """
        self.visual_sources.append(source)

    def system(
        self,
        function: Function,
        *,
        phase: str | None = None,
        before: Neighbours = (),
        after: Neighbours = (),
        needs: Iterable[type] = (),
    ) -> Function:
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
        # A start system stands apart from the tick's, so that one function can be both.
        mark = _AT_START if phase == "start" else ""
        self._systems[name + mark] = System(function, name, phase, tuple(needs))
        self._order[name + mark] = (
            [other + mark for other in _names(before)],
            [other + mark for other in _names(after)],
        )
        return function

    def schedule(self) -> list[System]:
        """The systems in running order. Raises ContentError if `before` and `after` cannot be met."""
        systems = self._systems
        rank = {name: (PHASES.index(systems[name].phase), float(index)) for index, name in enumerate(systems)}
        graph: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter(dict.fromkeys(systems, ()))
        for name, (before, after) in self._order.items():
            for first, second in [(name, other) for other in before] + [(other, name) for other in after]:
                self._check_pair(name, first, second)
                graph.add(second, first)
            # Move the newcomer to its neighbour, so that the systems already there keep their order.
            near = [(rank[other], -0.5) for other in before] or [(rank[other], 0.5) for other in after]
            near = [item for item in near if item[0][0] == rank[name][0]]
            if near:
                (phase, index), shift = min(near) if before else max(near)
                rank[name] = (phase, index + shift)
        try:
            graph.prepare()
        except graphlib.CycleError as error:
            raise error_at(None, f"systems wait for each other: {' -> '.join(error.args[1])}") from None
        ready: list[tuple[tuple[int, float], str]] = []
        ordered = []
        while graph.is_active():
            for name in graph.get_ready():
                heapq.heappush(ready, (rank[name], name))
            ordered.append(systems[name := heapq.heappop(ready)[1]])
            graph.done(name)
        return ordered

    def _check_pair(self, asker: str, first: str, second: str) -> None:
        for name in (first, second):
            if name not in self._systems:
                message = f'system "{asker}": there is no system "{name}"'
                raise error_at(None, message, suggest(name, self._systems))
        early, late = self._systems[first].phase, self._systems[second].phase
        if PHASES.index(early) > PHASES.index(late):
            message = f'"{first}" (phase {early}) cannot run before "{second}" (phase {late})'
            raise error_at(None, message, f'give "{asker}" another phase')


@dataclasses.dataclass(frozen=True, eq=False)
class Mechanics:
    """The resource through which a world finds the registry of its game."""

    registry: Registry = dataclasses.field(default_factory=Registry)


def _names(neighbours: Neighbours) -> list[str]:
    items = [neighbours] if isinstance(neighbours, str) or callable(neighbours) else neighbours
    return [item if isinstance(item, str) else name_of(item) for item in items]


def _checked(kind: Any, what: str, method: str = "") -> type:
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        raise error_at(None, f"the {what} {name_of(kind)} is not a dataclass", "put @dataclass above it")
    if method and not hasattr(kind, method):
        raise error_at(None, f'the {what} {kind.__name__} has no method "{method}"')
    return kind
