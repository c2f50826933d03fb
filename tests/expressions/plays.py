"""Starts levels of the game in `stage/`, which is loaded only once. A map's rows are separated by white space."""

import functools
import json
import shutil
import textwrap
from pathlib import Path

import pytest

from ecs_games import ContentError, Play
from ecs_games.components import Counters, Position, Template
from ecs_games.components.variables import Vars
from ecs_games.errors import Report
from ecs_games.loading.files import text_source
from ecs_games.loading.parsing import parse_document
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.scenarios.cases import only_systems

STAGE = Path(__file__).parent / "stage"


@functools.cache
def stage(*plugins):
    return LoadedGame(STAGE, plugins)


def level_text(rows, level):
    return f"{textwrap.dedent(level).strip()}\nmap: {json.dumps(rows.split())}\n"


def write_game(folder, *levels):
    shutil.copytree(STAGE, folder, dirs_exist_ok=True)
    (folder / "levels").mkdir()
    for number, text in enumerate(levels):
        (folder / f"levels/{number}.yaml").write_text(text)
    return folder


def start(rows, level="", systems=None, seed=0, players=1, plugins=(), report=None):
    """With `systems`, only those mechanics run, and the rules."""
    game, report, choice = stage(*plugins), report or Report(), Choice(seed=seed, players=players)
    node = parse_document(text_source(level_text(rows, level), "level"), report)
    chosen = game.systems if systems is None else only_systems(game.systems, ["rules", *systems])
    return Play(game.launch(*game.prepare(node, choice, report), choice, chosen))


def after(script, rows, level, systems=None, **options):
    play = start(rows, level, systems, **options)
    play.run(script)
    return play


def shown(rows, *expressions, level="", **options):
    """The value of each, as the HUD shows it."""
    hud = json.dumps([{"text": f"{{{text}}}"} for text in expressions])
    return start(rows, f"{textwrap.dedent(level)}\nhud: {hud}", **options).state()["hud"]


def assert_values(rows, expected, **options):
    assert dict(zip(expected, shown(rows, *expected, **options), strict=True)) == {
        text: json.dumps(value) if isinstance(value, bool) else str(value) for text, value in expected.items()
    }


def failure(rows, level, script="wait", **options):
    """The one problem that stops it, at load or in play."""
    with pytest.raises(ContentError) as caught:
        after(script, rows, level, **options)
    [problem] = caught.value.problems
    return problem


def counters(play):
    values = play.world.resource(Counters).values
    return values["n"], values["m"]


def all_of(play, template):
    return [entity for entity, made in play.world.query(Template) if made.name == template]


def spots(play, template):
    """In tiles, where a tile's centre is a whole number."""
    places = [play.world.get(entity, Position) for entity in all_of(play, template)]
    return [(round(at.x - 0.5, 6), round(at.y - 0.5, 6)) for at in places]


def variable(play, template, name):
    return [play.world.get(entity, Vars).values[name] for entity in all_of(play, template)]
