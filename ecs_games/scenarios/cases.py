"""Finds a game's scenarios, and runs them."""

import contextlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ecs_games.components.terrain import TileMap
from ecs_games.components.travel import TravelSettings
from ecs_games.ecs.fields import writable_fields
from ecs_games.ecs.plain import Misfit
from ecs_games.ecs.processors import System
from ecs_games.errors import CallError, ContentError, Place, Problem, Report, ScriptError, error_at, suggest
from ecs_games.loading.files import LARGEST_SCENARIO_FILE, is_inside, is_yaml, read_source
from ecs_games.loading.folder import files_in
from ecs_games.loading.level_files.catalog import readings
from ecs_games.loading.levels import compile_level
from ecs_games.loading.names import NameBook
from ecs_games.loading.nodes import Node, merge
from ecs_games.loading.parsing import parse_document
from ecs_games.loading.reader import Invalid, Reader
from ecs_games.loading.scenario_specs import Bringing, Scenario, Totals
from ecs_games.loading.specs import LevelFile, with_mechanics
from ecs_games.runtime.arrival import Arrival, parsed
from ecs_games.runtime.loaded_game import LoadedGame, simulate
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.runtime.script import NEXT_LEVEL
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.state import describe_dialogue
from ecs_games.runtime.tracing import TracedPlay
from ecs_games.scenarios.expectations import Expectations

_TOTALS = writable_fields(Totals).keys() - {"level"}
"""Those that may stand beside `expect` too."""
_SHOWN_RULES = 8


@dataclass(frozen=True)
class Case:
    """One scenario as written. Its totals may stand under `expect`, or beside it."""

    game: LoadedGame
    path: Path
    node: Node

    @property
    def name(self) -> str:
        name = self.node.entries.get("name")
        return name.value if name and isinstance(name.value, str) else f"the scenario on line {self.node.place.line}"

    @property
    def _level_keys(self) -> set[str]:
        """Those of a level that mean the same in a scenario."""
        return writable_fields(with_mechanics(LevelFile, self.game.registry)).keys() - {*_TOTALS, "set"}

    def prepare(self, must_expect: bool) -> tuple[Simulation, Scenario, Expectations]:
        """Start the scenario's level, and check all that it names. Raises ContentError."""
        if not isinstance(self.node.value, dict):
            message = f"a scenario must be a mapping, not {self.node.describe()}"
            raise error_at(self.node.place, message, 'give it a "name", a "script" and an "expect"')
        report = Report()
        spec = self._read(report)
        systems = self._systems(spec, report)
        level = simulation = None
        with self._blaming("level", report):
            level = self._level(spec, report)
        if level:
            simulation = self._start(level, spec, systems, report)
        if simulation:
            simulation.actions += tuple(name for name in spec.actions if name not in simulation.actions)
            with self._blaming("lang", report):
                simulation.language(spec.lang)
            with self._blaming("script", report):
                Playthrough(simulation).check(spec.script)
        elif level is None:
            report.raise_errors()
        sources, registry = self.game.sources, self.game.registry
        compiled = simulation.level if simulation else compile_level(sources, registry, level, (), report)
        expectations = Expectations(self._expected(report), compiled)
        expectations.check_level_is_among(self.game.levels)
        if simulation and not (simulation.has_exits or NEXT_LEVEL in spec.script):
            expectations.check_tiles_lie_on(simulation.world.resource(TileMap))
        report.add(*compiled.report.problems)
        if (
            must_expect
            and expectations.empty
            and self.node.entries.keys() <= {*writable_fields(Scenario), *self._level_keys, *_TOTALS}
        ):
            remedy = 'add, for example, "expect: {player.Position: {x: 2.5}}"'
            report.error(self.node.place, f'the scenario "{self.name}" expects nothing', remedy)
        report.raise_errors()
        assert simulation is not None
        return simulation, spec, expectations

    def run(self) -> str | None:
        """None if it passes, and else what went wrong. Raises ContentError if it is itself wrong."""
        simulation, spec, expectations = self.prepare(must_expect=True)
        report = Report()
        with self._blaming("script", report):
            playthrough = Playthrough(simulation)
            events = playthrough.run(spec.script)
        report.raise_errors()
        last = playthrough.simulation
        failures = expectations.compare(events, last, last.language(spec.lang))
        if not failures:
            return None
        account = [*_account_of_rules(simulation, spec.script), "", last.text(), *describe_dialogue(last.state())]
        return "\n".join([*map(str, failures), *account])

    def _read(self, report: Report) -> Scenario:
        """Key by key, so that one wrong value leaves the others to be checked."""
        reader = Reader(NameBook(self.game.sources, self.game.registry, report))
        values: dict[str, Any] = {}
        for key in self.node.without(*self._level_keys, *_TOTALS, "expect").entries:
            with contextlib.suppress(Invalid):
                values |= reader.read_fields(self.node.only([key]), Scenario, "a scenario")
        return Scenario(**values)

    def _level(self, spec: Scenario, report: Report) -> Node:
        inline = self.node.only(self._level_keys)
        drawn = "map" in inline.entries or "generate" in inline.entries
        if spec.level is None and drawn:
            return inline
        name = self.game.default_level() if spec.level is None else spec.level
        if not isinstance(name, str):
            base = self.node.entries["level"]
        else:
            if not self.game.catalog.is_own(name, self.path.parent):
                self._keep_inside(name)
            base = self.game.catalog.find(name, self.path.parent).read(report)
        if drawn:
            base = base.without("map", "generate") if "map" in inline.entries else base.without("map")
        return merge(base, inline)

    def _keep_inside(self, level: str) -> None:
        """A game's own scenario stays within the game. One that the user keeps elsewhere may name any file."""
        folders = self.game.sources.folders.values()
        paths = [self.path.parent / file for file, _ in readings(level)]
        stays = not level.startswith("~") and all(any(is_inside(path, one.path) for one in folders) for path in paths)
        if not stays and is_inside(self.path, self.game.path):
            raise CallError(Problem(None, f'the level "{level}" is outside the game\'s folder', "copy it into levels/"))

    def _start(self, level: Node, spec: Scenario, systems: list[System], report: Report) -> Simulation | None:
        changes = self.node.entries.get("set", self.node.holding(None))
        if changes.value is not None and not isinstance(changes.value, dict):
            report.error(
                changes.place,
                f'"set" must be a mapping, not {changes.describe()}',
                "for example {player.Walk.speed: 6}",
            )
        choice, prepared, simulation = (
            Choice(None, spec.seed, spec.players, spec.difficulty, changes.entries),
            None,
            None,
        )
        with self._blaming("difficulty", report):
            prepared = self.game.prepare(level, choice, Report())
        with self._blaming("players", report):
            simulation = self.game.launch(*prepared, choice, systems, self._level_name(spec)) if prepared else None
        if simulation is None or spec.arrival is None:
            return simulation
        with self._blaming("arrival", report):
            arrival = _arrival(spec, simulation.world.resource(TravelSettings))
            return simulate(replace(simulation.origin, choice=replace(simulation.origin.choice, arrival=arrival)))
        return None

    def _level_name(self, spec: Scenario) -> str | None:
        """If it plays one of the game's levels, on that level's own map."""
        if "map" in self.node.entries or "generate" in self.node.entries:
            return None
        name = self.game.default_level() if spec.level is None else spec.level
        is_own = isinstance(name, str) and self.game.catalog.is_own(name, self.path.parent)
        return self.game.catalog.find(str(name)).name if is_own else None

    def _systems(self, spec: Scenario, report: Report) -> list[System]:
        everything = self.game.systems
        if spec.systems is None:
            return everything
        known = [name for system in everything for name in (system.name, system.mechanic)]
        for node in self.node.entries["systems"].items:
            if node.value not in known:
                report.error(node.place, f"there is no system {node.describe()}", suggest(str(node.value), known))
        return only_systems(everything, spec.systems)

    def _expected(self, report: Report) -> Node:
        beside, expect = self.node.only(_TOTALS), self.node.entries.get("expect", self.node.holding(None))
        if expect.value is not None and not isinstance(expect.value, dict):
            message = f'"expect" must be a mapping, not {expect.describe()}'
            report.error(expect.place, message, "for example {player.Position: {x: 2.5}}")
            report.raise_errors()
        for key, node in beside.only(expect.entries).entries.items():
            report.error(node.key, f'"{key}" is given both here and under "expect"', "keep one of them")
        return expect.holding(beside.entries | expect.entries)

    @contextlib.contextmanager
    def _blaming(self, key: str, report: Report) -> Iterator[None]:
        """What would be a wrong call elsewhere is here a mistake at one of the scenario's keys."""
        node = self.node.entries.get(key, self.node)
        try:
            yield
        except CallError as error:
            report.add(*(Problem(node.place, item.message, item.remedy) for item in error.problems))
        except ContentError as error:
            report.add(*error.problems)
        except ScriptError as error:
            message, _, remedy = str(error).partition("\n")
            report.error(_place_of_step(node, error.step), message, remedy)


def _arrival(spec: Scenario, settings: TravelSettings) -> Arrival:
    """Raises CallError."""
    if isinstance(given := spec.arrival, Bringing):
        for name in given.counters:
            if name not in settings.keep:
                raise CallError(
                    Problem(None, f'the counter "{name}" is not under "keep"', suggest(name, settings.keep))
                )
        players = {f"p{number}": "{}" for number in range(1, max(1, spec.players) + 1)}
        return Arrival(spec.seed, 0, given.counters, players, given.at)
    try:
        return Arrival.from_data(parsed(str(given)))
    except Misfit:
        raise CallError(
            Problem(None, "this is not as a recording wrote it", "write {counters: ..., at: ...}")
        ) from None


def _account_of_rules(failed: Simulation, script: str) -> Iterator[str]:
    """It plays again, so that a scenario that passes pays nothing for tracing."""
    traced = TracedPlay(failed.origin, actions=failed.actions)
    traced.playthrough.run(script)
    if last := traced.trace.last(_SHOWN_RULES):
        yield from ("", "The last rules reached:", *map(str, last))
    if traced.last_put_back:
        yield from ("", traced.last_put_back)
    if never := traced.never_reached():
        yield from ("", "Rules that were never reached:", *never[:_SHOWN_RULES])
    if len(never) > _SHOWN_RULES:
        yield f"and {len(never) - _SHOWN_RULES} more"


def _place_of_step(script: Node, step: int) -> Place:
    """Where a script's step stands, found by following its words through the file."""
    found, source = script.place, script.place.source
    line, column = (found.line + 1, 0) if script.style in ("|", ">") else (found.line, found.column - 1)
    for word in str(script.value).split()[:step]:
        while line <= len(source.lines) and (start := source.lines[line - 1].find(word, column)) < 0:
            line, column = line + 1, 0
        if line > len(source.lines):
            return script.place
        found, column = Place(source, line, start + 1), start + len(word)
    return found


def only_systems(systems: Iterable[System], names: Collection[str]) -> list[System]:
    """Those named, by themselves or by their mechanic, and those that start a level, read input or despawn."""
    return [
        system
        for system in systems
        if system.name in names
        or system.mechanic in (*names, "input")
        or system.phase == "start"
        or system.name == "despawn_removed"
    ]


def scenario_files(loaded: LoadedGame, report: Report | None = None) -> list[Path]:
    """Raises ContentError for a link out of the game, unless given a report to put that in."""
    found = report or Report()
    paths = loaded.sources.main.own_files(list(filter(is_yaml, files_in(loaded.path / "tests"))), found)
    if report is None:
        found.raise_errors()
    return paths


def read_cases(loaded: LoadedGame, path: Path, report: Report | None = None) -> list[Case]:
    """The scenarios in one file. Raises ContentError; with a report, only if the file cannot be parsed."""
    found = report or Report()
    root = parse_document(read_source(path, largest=LARGEST_SCENARIO_FILE), found)
    listed, others = root.entries.get("scenarios", root.holding(None)), root.without("scenarios").entries
    remedy = 'list the scenarios under "scenarios:"'
    # Without "scenarios", the other keys are likely those of one scenario, which is one mistake.
    for key, node in list(others.items())[: None if listed.items else 1]:
        found.error(node.key, f'a scenario file has no field "{key}"', remedy)
    if not listed.items and not others:
        found.error(listed.key, "the file has no scenarios", remedy)
    if report is None:
        found.raise_errors()
    return [Case(loaded, path, node) for node in listed.items]
