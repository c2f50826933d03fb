"""For your own pytest suite: a world from a few lines of YAML, and your scenario files as tests."""

import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ecs_games.ecs import World
from ecs_games.ecs.processors import System, name_of
from ecs_games.errors import Report, error_at, unknown_in_call
from ecs_games.loading.files import text_source
from ecs_games.loading.parsing import parse_document
from ecs_games.loading.plugins import Plugin
from ecs_games.runtime.game import Play
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.scenarios.cases import Case, only_systems, read_cases, scenario_files

__all__ = ["collect_scenarios", "make_play", "make_world"]

_BLANK = Path(__file__).parent / "loading" / "blank"


def make_play(
    level: str,
    *,
    game: str | Path | None = None,
    systems: Iterable[str | Callable[[World], None]] | None = None,
    plugins: Iterable[Plugin] = (),
    seed: int = 0,
    players: int = 1,
) -> Play:
    """Start a level given as YAML text, which may bring its own `templates`. Raises ContentError.

    Without a `game` it is seen from the side, and its legend knows `#` for a wall and `.` for air.
    With `systems`, only those run: functions, or the names of systems or mechanics. Input is always read.
    """
    loaded, report, choice = LoadedGame(game or _BLANK, plugins), Report(), Choice(seed=seed, players=players)
    node = parse_document(text_source(textwrap.dedent(level), "<level>"), report)
    chosen = loaded.systems if systems is None else _choose(loaded.systems, list(systems))
    return Play(loaded.launch(*loaded.prepare(node, choice, report), choice, chosen))


def make_world(level: str, **options: Any) -> World:
    """The world of `make_play(level, **options)`, to `tick` and look into."""
    return make_play(level, **options).world


def collect_scenarios(game: str | Path, plugins: Iterable[Plugin] = ()) -> Any:
    """A pytest test that runs each scenario in the game's `tests/`. Give it a name that starts with `test_`."""
    import pytest

    loaded = LoadedGame(game, plugins)
    cases = [case for path in scenario_files(loaded) for case in read_cases(loaded, path)]
    if not cases:
        raise error_at(None, f'"{game}" has no scenarios', "write some in tests/*.yaml")

    def test(scenario: Case) -> None:
        if failure := scenario.run():
            pytest.fail(failure, pytrace=False)

    return pytest.mark.parametrize("scenario", cases, ids=lambda case: f"{case.path.stem}: {case.name}")(test)


def _choose(scheduled: list[System], wanted: list[str | Callable[[World], None]]) -> list[System]:
    """Registered systems keep the schedule's order, and other functions follow them."""
    known = [name for system in scheduled for name in (system.name, system.mechanic)]
    names = [item for item in wanted if isinstance(item, str)]
    for name in names:
        if name not in known:
            raise unknown_in_call("system", name, known)
    registered = {system.run: system.name for system in scheduled}
    functions = [item for item in wanted if not isinstance(item, str)]
    names += [registered[function] for function in functions if function in registered]
    others = [System(function, name_of(function)) for function in functions if function not in registered]
    return [*only_systems(scheduled, names), *others]
