"""A loaded game's levels and difficulties, and what is compiled from them."""

import importlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Any

from ecs_games.components.hud import Texts
from ecs_games.ecs.processors import System
from ecs_games.errors import CallError, ContentError, Problem, Report, suggest, unknown_in_call
from ecs_games.loading.checks import check_level
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.folder import GameSources, find_game, shipped_folder, shipped_name
from ecs_games.loading.level_files.catalog import Catalog
from ecs_games.loading.levels import compile_level
from ecs_games.loading.nodes import Node
from ecs_games.loading.overrides import overrides_from_python
from ecs_games.loading.plugins import Plugin, build_registry
from ecs_games.loading.starting import StartingState, starting_state
from ecs_games.runtime.origin import Choice, Origin, fresh_seed
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation


@dataclass(frozen=True)
class _Imported:
    """Unpickles as the module of this name."""

    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.name,)


@dataclass(frozen=True)
class _Shipped:
    """Unpickles as the folder of our game of this name, whatever games the working directory holds."""

    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return shipped_folder, (self.name,)


def simulate(origin: Origin) -> Simulation:
    return TurnSimulation(origin) if origin.level.settings.turns else Simulation(origin)


class LoadedGame:
    """Raises ContentError if the game is wrong, unless given a report to put the mistakes in."""

    def __init__(self, game: str | Path, plugins: Iterable[Plugin] = (), report: Report | None = None) -> None:
        self.path = find_game(game)
        self.full_path = self.path.resolve()
        self.name = shipped_name(self.full_path) or self.full_path.name
        self.plugins = tuple(plugins)
        self._plugins_anywhere = [
            Path(item).resolve() if isinstance(item, str | Path) else item for item in self.plugins
        ]
        self.registry = build_registry(self.plugins)
        self.systems = self.registry.schedule()
        found = report or Report()
        self.sources = GameSources(self.path, found)
        self.base = compile_level(self.sources, self.registry, None, (), found)
        self.texts: Texts = next(item for item in self.base.resources if isinstance(item, Texts))
        self.catalog = Catalog(self.sources.main, self.base, found)
        self.levels = self.catalog.levels
        self.difficulties: Mapping[str, Any] = self.base.settings.difficulties
        self.default_difficulty = self._default_difficulty(found)
        self._compiled: dict[tuple[str, str | None], tuple[CompiledLevel, StartingState]] = {}
        if report is None:
            found.raise_errors()

    def __deepcopy__(self, memo: Any) -> "LoadedGame":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads it again, from its files."""
        plugins = [
            _Imported(item.__name__) if isinstance(item, ModuleType) else item for item in self._plugins_anywhere
        ]
        return LoadedGame, (_Shipped(self.name) if shipped_name(self.full_path) else self.full_path, plugins)

    def start(self, choice: Choice, systems: Iterable[System] | None = None) -> Simulation:
        """Raises CallError if the choice is wrong, and ContentError if the level is."""
        return simulate(self.origin_of(choice, systems))

    def origin_of(self, choice: Choice, systems: Iterable[System] | None = None) -> Origin:
        """Raises as `start` does."""
        level = self.catalog.find(self.default_level() if choice.level is None else choice.level)
        choice = replace(choice, level=level.address, seed=fresh_seed() if choice.seed is None else choice.seed)
        key = (level.name, choice.difficulty)
        reusable = level.address in self.levels and not choice.overrides
        if reusable and key in self._compiled:
            compiled, starting = self._compiled[key]
            starting = starting if compiled.drawing else starting_state(compiled, choice.seed or 0)
        else:
            report = Report()
            compiled, starting = self.prepare(level.read(report), choice, report)
            if reusable:
                self._compiled[key] = compiled, starting
        return self._origin(
            compiled, starting, choice, self.systems if systems is None else systems, level.name, level.path
        )

    def launch(
        self,
        compiled: CompiledLevel,
        starting: StartingState,
        choice: Choice,
        systems: Iterable[System],
        name: str | None = None,
        file: Path | None = None,
    ) -> Simulation:
        return simulate(self._origin(compiled, starting, choice, systems, name, file))

    def _origin(
        self,
        compiled: CompiledLevel,
        starting: StartingState,
        choice: Choice,
        systems: Iterable[System],
        name: str | None,
        file: Path | None,
    ) -> Origin:
        difficulty = self.default_difficulty if choice.difficulty is None else choice.difficulty
        settled = replace(choice, seed=choice.seed or 0, difficulty=difficulty)
        return Origin(self, settled, compiled, starting, tuple(systems), name, file)

    def prepare(self, level: Node, choice: Choice, report: Report) -> tuple[CompiledLevel, StartingState]:
        """Compile and check a level. Raises all that is wrong with it; warnings stay in the report."""
        difficulty = self.default_difficulty if choice.difficulty is None else choice.difficulty
        if difficulty is not None and difficulty not in self.difficulties:
            raise unknown_in_call("difficulty", difficulty, self.difficulties)
        layers = [
            *([self.difficulties[difficulty]] if difficulty else []),
            overrides_from_python(choice.overrides),
        ]
        compiled = compile_level(self.sources, self.registry, level, layers, report)
        self._check_destinations(compiled)
        starting = None
        drawn = compiled.drawing and compiled.symbols.keys() >= set().union(*compiled.drawing.rows)
        if drawn or (compiled.settings.generate and not report.errors):
            try:
                check_level(compiled, starting := starting_state(compiled, choice.seed or 0))
            except ContentError as error:
                report.add(*error.problems)
        report.raise_errors()
        assert starting is not None
        return compiled, starting

    def default_level(self) -> str:
        if not self.levels:
            raise ContentError(
                Problem(self.sources.main.settings.place, f'"{self.name}" has no levels', "put one in levels/")
            )
        return next(iter(self.levels))

    def _check_destinations(self, compiled: CompiledLevel) -> None:
        for destination in compiled.destinations:
            try:
                if not self.catalog.own(destination.level):
                    raise unknown_in_call("level", destination.level, self.levels)
            except CallError as error:
                compiled.report.add(*(replace(problem, place=destination.place) for problem in error.problems))

    def _default_difficulty(self, report: Report) -> str | None:
        chosen = self.base.settings.difficulty
        if chosen is not None and chosen not in self.difficulties:
            place = self.base.written.entries["difficulty"].place
            report.error(place, f'there is no difficulty "{chosen}"', suggest(chosen, self.difficulties))
        return next((name for name in (chosen, "normal", *self.difficulties) if name in self.difficulties), None)
