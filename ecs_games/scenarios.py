"""Finds a game's scenarios, and runs them."""

import contextlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecs_games.catalogue import Catalogue, Choice
from ecs_games.ecs.fields import writable_fields
from ecs_games.ecs.processors import System
from ecs_games.errors import CallError, ContentError, Problem, Report, ScriptError, error_at, suggest
from ecs_games.expectations import Expectations
from ecs_games.loading.files import is_yaml, read_source
from ecs_games.loading.folder import files_in
from ecs_games.loading.names import NameBook
from ecs_games.loading.nodes import Node, merge
from ecs_games.loading.parsing import parse_document
from ecs_games.loading.reader import Reader
from ecs_games.loading.specs import LevelFile, Scenario, Totals
from ecs_games.simulation import Simulation

_LEVEL_KEYS = writable_fields(LevelFile).keys() - {"counters", "hud"}
_TOTALS = writable_fields(Totals).keys()


@dataclass(frozen=True)
class Case:
    """One scenario as written. Its totals may stand under `expect`, or beside it."""

    catalogue: Catalogue
    path: Path
    node: Node

    @property
    def name(self) -> str:
        name = self.node.entries.get("name")
        return name.value if name and isinstance(name.value, str) else f"the scenario on line {self.node.place.line}"

    def prepare(self, must_expect: bool) -> tuple[Simulation, Scenario, Expectations]:
        """Start the scenario's level, and check all that it names. Raises ContentError."""
        report = Report()
        spec = self._read(report)
        choice = Choice(None, spec.seed, spec.players, spec.difficulty)
        with self._blaming("level"):
            level = self._level(spec, report)
        with self._blaming("difficulty"):
            stage, layout = self.catalogue.prepare(level, choice, report)
        with self._blaming("players"):
            simulation = self.catalogue.launch(stage, layout, choice, self._systems(spec))
        with self._blaming("lang"):
            lang = simulation.language(spec.lang)
        with self._blaming("script"):
            simulation.check(spec.script)
        expect = self.node.entries.get("expect", self.node.holding({}))
        if expect.value is not None and not isinstance(expect.value, dict):
            raise error_at(expect.place, f'"expect" must be a mapping, not {expect.describe()}')
        expectations = Expectations(merge(self.node.only(_TOTALS), expect.holding(expect.entries)), simulation, lang)
        report.raise_errors()
        if must_expect and expectations.empty:
            remedy = 'add, for example, "expect: {player.Position: {x: 2.5}}"'
            raise error_at(self.node.place, f'the scenario "{self.name}" expects nothing', remedy)
        return simulation, spec, expectations

    def run(self) -> str | None:
        """None if it passes, and else what went wrong. Raises ContentError if it is itself wrong."""
        simulation, spec, expectations = self.prepare(must_expect=True)
        with self._blaming("script"):
            events = simulation.run(spec.script)
        failures = expectations.compare(events)
        return "\n".join([*map(str, failures), "", simulation.text()]) if failures else None

    def _read(self, report: Report) -> Scenario:
        reader = Reader(NameBook(self.catalogue.library, self.catalogue.registry, report))
        own = self.node.without(*_LEVEL_KEYS, *_TOTALS) if isinstance(self.node.value, dict) else self.node
        spec = reader.attempt(own, Scenario, "a scenario")
        report.raise_errors()
        assert isinstance(spec, Scenario)
        return spec

    def _level(self, spec: Scenario, report: Report) -> Node:
        inline = self.node.only(_LEVEL_KEYS)
        drawn = "map" in inline.entries or "generate" in inline.entries
        if spec.level is None and drawn:
            return inline
        path = self.catalogue.level_path(spec.level or self.catalogue.default_level(), self.path.parent)
        base = self.catalogue.read_level(path, report)
        return merge(base.without("map", "generate") if "map" in inline.entries else base, inline)

    def _systems(self, spec: Scenario) -> list[System]:
        everything = self.catalogue.systems
        if spec.systems is None:
            return everything
        known = [name for system in everything for name in (system.name, system.mechanic)]
        for node in self.node.entries["systems"].items:
            if node.value not in known:
                raise error_at(node.place, f"there is no system {node.describe()}", suggest(str(node.value), known))
        return only_systems(everything, spec.systems)

    @contextlib.contextmanager
    def _blaming(self, key: str) -> Any:
        """What would be a wrong call elsewhere is here a mistake at one of the scenario's keys."""
        place = self.node.entries.get(key, self.node).place
        try:
            yield
        except CallError as error:
            raise ContentError(*(Problem(place, item.message, item.remedy) for item in error.problems)) from None
        except ScriptError as error:
            message, _, remedy = str(error).partition("\n")
            raise error_at(place, message, remedy) from None


def only_systems(systems: Iterable[System], names: Collection[str]) -> list[System]:
    """Those named, by themselves or by their mechanic, and those that start a level or read input."""
    return [
        system
        for system in systems
        if system.name in names or system.mechanic in (*names, "input") or system.phase == "start"
    ]


def scenario_files(catalogue: Catalogue) -> list[Path]:
    report = Report()
    found = catalogue.library.main.own_files(list(filter(is_yaml, files_in(catalogue.path / "tests"))), report)
    report.raise_errors()
    return found


def read_cases(catalogue: Catalogue, path: Path) -> list[Case]:
    """The scenarios in one file. Raises ContentError."""
    report = Report()
    root = parse_document(read_source(path), report)
    for key, node in root.without("scenarios").entries.items():
        report.error(node.key, f'a scenario file has no field "{key}"', 'list the scenarios under "scenarios:"')
    listed = root.entries.get("scenarios", root.holding(None))
    if not listed.items and not report.errors:
        report.error(listed.key, "the file has no scenarios")
    report.raise_errors()
    return [Case(catalogue, path, node) for node in listed.items]
