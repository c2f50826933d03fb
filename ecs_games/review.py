"""Checks all of a game in one pass: its settings, templates, levels, difficulties and scenarios."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from ecs_games.catalogue import Catalogue, Choice
from ecs_games.errors import CallError, ContentError, Problem, Report
from ecs_games.loading.plugins import Plugin
from ecs_games.loading.stage import compile_stage
from ecs_games.scenarios import read_cases, scenario_files


def review(game: str | Path, plugins: Iterable[Plugin], level: str | None = None) -> tuple[list[Problem], str]:
    """Every mistake and warning, and a few words on what was checked. Raises CallError."""
    report = Report()
    checked = ""
    try:
        catalogue = Catalogue(game, plugins, report)
        levels = [catalogue.level_path(level)] if level else list(catalogue.levels.values())
        for path in levels:
            with _collecting(report) as found:
                choice = Choice(seed=0, players=0)
                stage, layout = catalogue.prepare(catalogue.read_level(path, found), choice, found)
                catalogue.launch(stage, layout, choice, catalogue.systems)
        checked = f"{len(levels)} level{'s' * (len(levels) != 1)}"
        if level is None:
            for overrides in catalogue.difficulties.values():
                compile_stage(catalogue.library, catalogue.registry, None, [overrides], report)
            checked += f", {_review_scenarios(catalogue, report)}"
    except CallError:
        raise
    except ContentError as error:
        return list(dict.fromkeys([*report.problems, *error.problems])), checked
    return report.problems, checked


def _review_scenarios(catalogue: Catalogue, report: Report) -> str:
    count = 0
    for path in scenario_files(catalogue):
        with _collecting(report):
            for case in read_cases(catalogue, path):
                count += 1
                with _collecting(report):
                    case.prepare(must_expect=True)
    return f"{count} scenario{'s' * (count != 1)}"


@contextlib.contextmanager
def _collecting(report: Report) -> Iterator[Report]:
    """Gives one piece of work a report of its own, and adds what it finds or raises to the whole."""
    found = Report()
    try:
        yield found
    except ContentError as error:
        report.add(*error.problems)
    report.add(*found.problems)
