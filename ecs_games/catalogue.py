"""A loaded game's levels and difficulties, and the stages compiled from them."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ecs_games.components.hud import Texts
from ecs_games.ecs.processors import System
from ecs_games.errors import CallError, ContentError, Problem, Report, suggest, unknown_in_call
from ecs_games.loading.checks import check_layout
from ecs_games.loading.files import is_yaml, plain_name, read_source, top_of
from ecs_games.loading.folder import Library, files_in, find_game
from ecs_games.loading.layout import Layout, lay_out
from ecs_games.loading.maps import bare_level
from ecs_games.loading.nodes import Node
from ecs_games.loading.overrides import overrides_from_python
from ecs_games.loading.parsing import parse_document
from ecs_games.loading.plugins import Plugin, build_registry
from ecs_games.loading.stage import Stage, compile_stage
from ecs_games.simulation import Simulation
from ecs_games.turn_simulation import TurnSimulation


@dataclass(frozen=True)
class Choice:
    """What to start."""

    level: str | Path | None = None
    seed: int | None = None
    players: int = 1
    difficulty: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


class Catalogue:
    """Raises ContentError if the game is wrong, unless given a report to put the mistakes in."""

    def __init__(self, game: str | Path, plugins: Iterable[Plugin] = (), report: Report | None = None) -> None:
        self.path = find_game(game)
        self.name = self.path.resolve().name
        self.plugins = tuple(plugins)
        self.registry = build_registry(self.plugins)
        self.systems = self.registry.schedule()
        found = report or Report()
        self.library = Library(self.path, found)
        self.base = compile_stage(self.library, self.registry, None, (), found)
        self.texts: Texts = next(item for item in self.base.resources if isinstance(item, Texts))
        self.levels = self._find_levels(found)
        self.difficulties: Mapping[str, Any] = self.base.setup.difficulties
        self.default_difficulty = self._default_difficulty(found)
        self._compiled: dict[tuple[str, str | None], tuple[Stage, Layout]] = {}
        if report is None:
            found.raise_errors()

    def start(self, choice: Choice) -> Simulation:
        """Raises CallError if the choice is wrong, and ContentError if the level is."""
        level = self.default_level() if choice.level is None else choice.level
        choice = replace(choice, seed=fresh_seed() if choice.seed is None else choice.seed)
        key = (str(level), choice.difficulty)
        reusable = level in self.levels and not choice.overrides
        if reusable and key in self._compiled:
            stage, layout = self._compiled[key]
            layout = layout if stage.drawing else lay_out(stage, choice.seed or 0)
        else:
            report = Report()
            node = self.read_level(self.level_path(level), report)
            stage, layout = self.prepare(node, choice, report)
            if reusable:
                self._compiled[key] = stage, layout
        return self.launch(stage, layout, choice, self.systems)

    def launch(self, stage: Stage, layout: Layout, choice: Choice, systems: Iterable[System]) -> Simulation:
        kind = TurnSimulation if stage.setup.turns else Simulation
        return kind(stage, layout, systems, choice.seed or 0, choice.players)

    def prepare(self, level: Node, choice: Choice, report: Report) -> tuple[Stage, Layout]:
        """Compile and check a level. Raises all that is wrong with it; warnings stay in the report."""
        difficulty = self.default_difficulty if choice.difficulty is None else choice.difficulty
        if difficulty is not None and difficulty not in self.difficulties:
            raise unknown_in_call("difficulty", difficulty, self.difficulties)
        layers = [
            *([self.difficulties[difficulty]] if difficulty else []),
            overrides_from_python(choice.overrides),
        ]
        stage = compile_stage(self.library, self.registry, level, layers, report)
        layout = None
        drawn = stage.drawing and stage.symbols.keys() >= set().union(*stage.drawing.rows)
        if drawn or (stage.setup.generate and not report.errors):
            try:
                check_layout(stage, layout := lay_out(stage, choice.seed or 0))
            except ContentError as error:
                report.add(*error.problems)
        report.raise_errors()
        assert layout is not None
        return stage, layout

    def default_level(self) -> str:
        if not self.levels:
            raise ContentError(
                Problem(self.library.main.settings.place, f'"{self.name}" has no levels', "put one in levels/")
            )
        return next(iter(self.levels))

    def level_path(self, level: str | Path, base: Path | None = None) -> Path:
        """The file of a level's name or path. Raises CallError."""
        if isinstance(level, str) and level in self.levels:
            return self.levels[level]
        try:
            if (path := (base or Path()) / Path(level).expanduser()).is_file():
                return path
        except (OSError, RuntimeError, ValueError):
            pass
        if len(Path(level).parts) > 1 or Path(level).suffix:
            raise CallError(Problem(None, f'there is no level file "{level}"', suggest(Path(level).stem, self.levels)))
        raise unknown_in_call("level", str(level), self.levels)

    def read_level(self, path: Path, report: Report) -> Node:
        source = read_source(path)
        return parse_document(source, report) if is_yaml(path) else bare_level(source)

    def _find_levels(self, report: Report) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in self.library.main.own_files(files_in(self.path / "levels"), report):
            if (name := plain_name(path.stem)) in found:
                report.error(top_of(path), f'the level "{name}" is also in {found[name].name}', "rename one of them")
            found.setdefault(name, path)
        order = self.base.settings.entries.get("levels")
        for node in order.items if order else ():
            if isinstance(node.value, str) and node.value not in found:
                report.error(node.place, f'there is no level "{node.value}" in levels/', suggest(node.value, found))
        return {name: found[name] for name in self.base.setup.levels if name in found} | found

    def _default_difficulty(self, report: Report) -> str | None:
        chosen = self.base.setup.difficulty
        if chosen is not None and chosen not in self.difficulties:
            place = self.base.settings.entries["difficulty"].place
            report.error(place, f'there is no difficulty "{chosen}"', suggest(chosen, self.difficulties))
        return next((name for name in (chosen, "normal", *self.difficulties) if name in self.difficulties), None)
