import os

import pytest

from ecs_games.authoring import explain as explaining
from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.loaded_game import LoadedGame
from tests.loading.sample import GAME, LEVEL, TEMPLATES, write_game
from tests.slow import slow_unless

HEIR = """\
heir:
  extends: hero
  Walk: {run: 2}
  Seat: null
"""


@pytest.fixture
def explain(cli, tmp_path):
    game = GAME + "difficulties: {normal: {}, hard: {hero.Walk.speed: 9}}"
    write_game(tmp_path, {"templates/heir.yaml": HEIR}, game=game, level=LEVEL + "set: {hero.Walk.speed: 7}")

    def lines(*arguments):
        printed = cli("explain", "hunt", *arguments).out.replace(os.sep, "/")
        return [" ".join(line.split()) for line in printed.splitlines()]

    return lines


def test_each_value_says_where_it_comes_from(explain):
    assert {
        "heir: # hunt/templates/heir.yaml:1, extends hero",
        "speed: 5.0 # hunt/templates.yaml:3",
        "run: 2.0 # hunt/templates/heir.yaml:3",
        "air_control: 0.0 # default",
        "Heading: {degrees: 0.0} # brought by Walk",
        "Seat: null # removed at hunt/templates/heir.yaml:4",
    } <= set(explain("heir"))


def test_expressions_show_as_they_are_written(cli, tmp_path):
    lurker = 'lurker:\n  extends: hero\n  Patrol: {target: "ahead(hero, 4)"}\n  Hidden: {until: "count(hero) > 1"}\n'
    write_game(tmp_path, {"templates/lurker.yaml": lurker})
    printed = cli("explain", "hunt", "lurker").out
    assert 'target: "ahead(hero, 4)"' in printed
    assert 'that: "count(hero) > 1"' in printed


@pytest.mark.parametrize("game", slow_unless(shipped_games(), lambda game: game == "maze"))
def test_every_template_of_a_shipped_game_is_explained(game, monkeypatch):
    loaded = LoadedGame(game)
    monkeypatch.setattr(explaining, "_stage", lambda *arguments: loaded.base)  # compiling for each would take long
    for name in loaded.base.templates.built:
        assert explaining.explain(loaded, name).startswith(f"{name}:")


def test_every_name_of_the_registry_is_explained(monkeypatch):
    loaded = LoadedGame("crates")
    monkeypatch.setattr(explaining, "_stage", lambda *arguments: loaded.base)
    registry = loaded.registry
    for name in (*registry.components, *registry.events, *registry.effects, *registry.functions, *registry.generators):
        assert name in explaining.explain(loaded, name)


def test_a_level_and_a_difficulty_show_their_changes(explain):
    assert "speed: 7.0 # hunt/levels/a.yaml:5" in explain("heir", "--level", "a")
    assert "speed: 9.0 # hunt/game.yaml:10" in explain("heir", "--difficulty", "hard")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Gravity", "acceleration: number >= 0; default 25.0"),
        ("Position", "x: number; read-only"),
        ("beside", "beside(place, dx=0, dy=0) (function)"),
        ("beside", "dx: integer; default 0"),
        ("random", "A whole number, both ends included. It follows the seed. Gives a number. It can stand only in a"),
        ("tapped", "place: place"),
        ("every", "So many `seconds` have passed once more: `when: {every: 0.5}`. A `when` must choose it by its"),
        ("add", "amounts: mapping of counter, variable or field to number; required"),
        ("landed", "height: number"),
        ("remove", "target: target; required"),
        ("maze", "door: template; required"),
        ("sound", "sound (event)"),
        ("sound", "sound (effect)"),
    ],
)
def test_other_names_get_their_reference_entry(explain, name, line):
    assert line in explain(name)


@pytest.mark.parametrize(("name", "meant"), [("playr", "player"), ("Gravty", "Gravity")])
def test_a_wrong_name_gets_the_nearest(cli, name, meant):
    result = cli("explain", "ladders", name)
    assert (result.status, f'did you mean "{meant}"' in result.err) == (2, True)


def test_a_broken_template_is_reported(cli, tmp_path):
    write_game(tmp_path, templates=TEMPLATES.replace("speed", "sped"))
    result = cli("explain", "hunt", "hero")
    assert (result.status, "templates.yaml:3:10" in result.err) == (1, True)


def test_a_template_shows_the_rules_that_it_has_and_inherits(cli, tmp_path):
    rules = """\
  rules: [{when: start, if: "at(self, hero)", do: {add: {score: 1}}}]
gem: {extends: coin, rules: [{when: spawned, do: win}]}
dud: {extends: coin, rules: null}
"""
    write_game(tmp_path, templates=TEMPLATES + rules)
    shown = [line.partition("#")[0].strip() for line in cli("explain", "hunt", "gem").out.splitlines()]
    inherited = ["- when: start", 'if: "at(self, hero)"', "do: {add: {score: 1}}"]
    assert shown[-6:] == ["rules:", *inherited, "- when: spawned", "do: win"]
    assert "when" not in cli("explain", "hunt", "dud").out


def test_a_plug_ins_function_is_explained_and_in_the_schema(cli, tmp_path):
    write_game(tmp_path)
    (tmp_path / "twice.py").write_text(
        'def twice(number: float) -> float:\n    "Doubled."\n    return number * 2\n'
        "def register(registry):\n    registry.function(twice)\n"
    )
    shown = cli("explain", "hunt", "twice", "--plugin", "twice.py").out
    assert shown == "twice(number) (function)\n  Doubled. Gives a number.\n  number: number; required\n"
    assert "twice(number)" in cli("schema", "--plugin", "twice.py").out
