"""Checks all of a game in one pass: its settings, templates, levels, difficulties and scenarios."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ecs_games.authoring.coverage import missing_characters
from ecs_games.authoring.links import bad_landings, walled_edges
from ecs_games.components.travel import Destination
from ecs_games.errors import CallError, ContentError, Problem, Report
from ecs_games.loading.assets import decode_fully
from ecs_games.loading.files import LARGEST_FILE, LARGEST_SCENARIO_FILE, is_inside, is_yaml, read_source
from ecs_games.loading.folder import files_in, find_game
from ecs_games.loading.levels import compile_level
from ecs_games.loading.parsing import parse_document
from ecs_games.loading.plugins import Plugin
from ecs_games.loading.usage import Usage
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.scenarios.cases import Case, read_cases, scenario_files


def check_game(game: str | Path, plugins: Iterable[Plugin], level: str | None = None) -> tuple[list[Problem], str]:
    """Every mistake and warning, and a few words on what was checked. Raises CallError."""
    report = Report()
    try:
        checked = _check(game, plugins, level, report)
    except CallError:
        raise
    except ContentError as error:
        return list(dict.fromkeys([*report.problems, *error.problems])), ""
    return report.problems, checked


def _check(game: str | Path, plugins: Iterable[Plugin], level: str | None, report: Report) -> str:
    try:
        loaded = LoadedGame(game, plugins, report)
    except CallError:
        raise
    except ContentError as error:
        report.add(*error.problems)
        if level is None:
            _check_syntax(find_game(game), report)
        return ""
    assets = dict(loaded.base.reader.names.asset_places)
    report.add(*missing_characters(loaded.base))
    usage = Usage()
    usage.add(loaded.base.reader.names.usage)
    levels = list(loaded.levels.values()) if level is None else loaded.catalog.find_all(level)
    difficulties: Sequence[str | None] = [None] if level else list(loaded.difficulties) or [None]
    destinations: dict[object, Destination] = {}
    for one in levels:
        with _collecting(report) as found:
            node = one.read(found)
            # Compiled by itself first, since a level with a mistake still has assets to decode.
            compiled = compile_level(loaded.sources, loaded.registry, node, (), Report())
            assets = compiled.reader.names.asset_places | assets
            usage.add(compiled.reader.names.usage)
            report.add(*missing_characters(compiled))
            for difficulty in difficulties:
                with _collecting(report) as found:
                    choice = Choice(seed=0, players=0, difficulty=difficulty)
                    started = loaded.launch(*loaded.prepare(node, choice, found), choice, loaded.systems, one.name)
                    found.add(*walled_edges(started))
                    Playthrough(started)
            destinations |= {(item.level, item.at): item for item in compiled.destinations}
    for destination in () if report.errors else destinations.values():
        with _collecting(report):
            report.add(*bad_landings(loaded, destination))
    for overrides in () if levels else loaded.difficulties.values():
        compile_level(loaded.sources, loaded.registry, None, [overrides], report)
    report.add(*filter(None, itertools.starmap(decode_fully, assets.items())))
    # The one use of a name may be in what is wrong, in another level, or with no levels, in a game that includes this.
    if levels and level is None and not report.errors:
        report.add(*usage.warnings(loaded.registry))
    checked = _count(len(levels), "level")
    return checked if level else f"{checked}, {_count(_check_scenarios(loaded, report), 'scenario')}"


def _check_syntax(game: Path, report: Report) -> None:
    """All that can be said of levels and scenarios while game.yaml cannot be read."""
    for folder, largest in (("levels", LARGEST_FILE), ("tests", LARGEST_SCENARIO_FILE)):
        for path in files_in(game / folder):
            if is_yaml(path) and is_inside(path, game):
                with _collecting(report) as found:
                    parse_document(read_source(path, largest=largest), found)


def _check_scenarios(loaded: LoadedGame, report: Report) -> int:
    cases: list[Case] = []
    for path in scenario_files(loaded, report):
        with _collecting(report) as found:
            cases += read_cases(loaded, path, found)
    for case in cases:
        with _collecting(report):
            case.prepare(must_expect=True)
    return len(cases)


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


@contextlib.contextmanager
def _collecting(report: Report) -> Iterator[Report]:
    """Gives one piece of work a report of its own, and adds what it finds or raises to the whole."""
    found = Report()
    try:
        yield found
    except ContentError as error:
        report.add(*error.problems)
    report.add(*found.problems)
