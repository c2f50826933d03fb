import pytest

from ecs_games.cli import main
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.scenarios.cases import read_cases
from tests.loading.sample import GAME, TEMPLATES, assert_only, places, problems, write_game
from tests.slow import slow_rows_after


def scenario(*lines):
    return {"tests/a.yaml": "scenarios:\n  - name: it\n" + "".join(f"    {line}\n" for line in lines)}


def run(folder, *lines, **texts):
    folder = write_game(folder, scenario(*lines), **texts)
    return read_cases(LoadedGame(folder), folder / "tests" / "a.yaml")[0].run()


@pytest.mark.parametrize(
    ("right", "wrong"),
    slow_rows_after(
        5,
        [
            ("hero.Position: {y: 1.509}", "hero.Position: {y: 1.52}"),
            ("p1.Walk.speed: 5", "p1.Walk.speed: 4"),
            ("hero.Health: null", "hero.Health: {}"),
            ("hero.Walk: {}", "coin.Hitbox: {}"),
            ("outcome: null", "outcome: win"),
            ("count: {coin: 0}", "count: {coin: 1}"),
            ("counters: {score: 10}", "counters: {score: 0}"),
            ('hud: "Score: 10"', 'hud: "Score: 2"'),
            ("events: {touched: 1}", "events: {touched: 2}"),
            ("events: [start, touched]", "events: [touched, start]"),
        ],
    ),
)
def test_each_kind_of_expectation_passes_and_fails(tmp_path, right, wrong):
    assert run(tmp_path, "script: right*60", f"expect: {{{right}}}") is None
    assert "expected" in run(tmp_path, "script: right*60", f"expect: {{{wrong}}}")


def test_only_the_fields_given_are_compared_at_any_depth(tmp_path):
    templates = TEMPLATES + "  Tags: [loot]\n  Particles: {touched: {count: 3, speed: 9}}\n"
    assert (
        run(tmp_path, "expect: {coin.Tags: [loot], coin.Particles: {touched: {count: 3}}}", templates=templates) is None
    )


def test_a_failure_shows_expected_actual_and_the_map(tmp_path):
    failure = run(tmp_path, "script: right*12", "expect:", "  hero.Position: {x: 1.5}")
    assert "a.yaml:5:23: hero.Position.x: expected 1.5, but got 2.5" in failure
    assert "#####\n#.Po#\n#####" in failure


def test_a_scenario_can_run_chosen_systems_only(tmp_path):
    assert run(tmp_path, "systems: [rules]", "script: right*60", "expect: {hero.Position.x: 1.5}") is None


@pytest.mark.parametrize("lines", [[], ["expect:"], ["expect: {}"], ["expect: {count: {}, events: []}"]])
def test_a_scenario_that_expects_nothing_is_a_mistake(tmp_path, lines):
    assert_only(problems(tmp_path, scenario(*lines)), "tests/a.yaml:2:5:", "expects nothing")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("expcet: {outcome: win}", '"expect"?'),
        ("expect: {outcom: win}", '"outcome"?'),
        ("expect: {heor.Position.x: 1}", '"hero"?'),
        ("expect: {hero.Positon.x: 1}", '"Position"?'),
        ("expect: {hero.Walk: {sped: 1}}", '"speed"?'),
        ("expect: {hero.Position: }", "mapping of fields"),
        ("expect: {count: {coins: 1}}", '"coin"?'),
        ("expect: {count: {coin: null}}", "whole number"),
        ("expect: {counters: {scor: 1}}", '"score"?'),
        ("expect: {events: [tuched]}", '"touched"?'),
        ("expect: {events: [{type: sound, name: common/wim.wav}]}", '"win.wav"?'),
        ("expect: {outcome: }", "no value"),
        ('expect: {hud: [""]}', "empty text"),
        ("expect: win", "must be a mapping"),
    ],
)
def test_a_wrong_expectation_is_one_mistake(tmp_path, line, words):
    assert_only(problems(tmp_path, scenario(line)), "tests/a.yaml:3:", words)


@pytest.mark.parametrize(
    "line", ["level: b", "difficulty: b", "lang: xx", "players: 5", "seed: x", "systems: [wlaking]", "set: {a.B.c: 1}"]
)
def test_a_wrong_setting_is_one_mistake_at_its_line(tmp_path, line):
    assert_only(problems(tmp_path, scenario(line, "expect: {outcome: win}")), "tests/a.yaml:3:")


def test_a_wrong_step_is_shown_where_it_stands(tmp_path):
    files = scenario("script: >", "  right*3", "  right rihgt*2", "expect: {outcome: win}")
    assert_only(problems(tmp_path, files), "tests/a.yaml:5:13:", '"right"?')


def test_all_the_mistakes_of_a_scenario_come_in_one_pass(tmp_path):
    files = scenario("seed: x", "lang: xx", "script: fly", "systems: [a]", "expect: {a.Walk: {b: 1, c: 2}}")
    assert [place.split(":")[1] for place in places(problems(tmp_path, files))] == list("3456777")


@pytest.mark.parametrize("level", ["../../private.txt", "ABSOLUTE", "~/private.txt"])
def test_a_games_scenario_cannot_name_a_file_outside_it(tmp_path, level):
    files = scenario(f"level: {level.replace('ABSOLUTE', str(tmp_path / 'private.txt'))}", "expect: {outcome: win}")
    assert_only(problems(tmp_path, files | {"../private.txt": "secret"}), "tests/a.yaml:3:12:", "outside the game")


def test_a_scenario_kept_elsewhere_may_name_a_level_beside_it(tmp_path):
    text = "scenarios: [{level: mine.txt, count: {coin: 2}}]"
    folder = write_game(tmp_path, {"../mine.txt": "Poo", "../mine.yaml": text})
    assert read_cases(LoadedGame(folder), tmp_path / "mine.yaml")[0].run() is None


def test_a_file_without_its_list_is_one_mistake(tmp_path):
    assert_only(problems(tmp_path, {"tests/a.yaml": "name: a\nscript: up\n"}), "tests/a.yaml:1:1:", '"scenarios:"')


def test_the_command_goes_on_past_failures_and_counts_them(tmp_path, capsys):
    files = {"tests/a.yaml": "[", "tests/b.yaml": "scenarios: [{outcome: win}, {name: b}, {outcome: null}]"}
    with pytest.raises(SystemExit) as stop:
        main(["test", str(write_game(tmp_path, files))])
    assert (stop.value.code, capsys.readouterr().out.splitlines()[-1]) == (1, "1 passed, 3 failed")


BUILDER = TEMPLATES.replace(
    "  Seat: {}\n",
    """\
  Seat: {}
  Vars: {ammo: 3, fuel: 1}
  rules:
    - when: {pressed: up}
      if: self.ammo > 2 and self.fuel
      do: [{add: {self.ammo: -1, self.fuel: 1 / 3}}, {set_tile: {at: [2, 1], to: common/wall}}]
""",
)


@pytest.mark.parametrize(
    ("expected", "failure"),
    [
        ("hero.ammo: 2", "hero.Vars.ammo: expected 2.0, but got 3"),
        ("p1.Vars: {fuel: 1.33}", "p1.Vars.fuel: expected 1.33, but got 1"),
        ("hero.Vars.ammo: 2", "hero.Vars.ammo: expected 2.0, but got 3"),
        ("tiles: [{at: [2, 1], terrain: common/wall}]", 'at [2, 1]: expected "common/wall", but got "common/floor"'),
    ],
)
def test_variables_and_terrain_can_be_expected(tmp_path, expected, failure):
    assert run(tmp_path, "script: up", f"expect: {{{expected}}}", templates=BUILDER) is None
    assert failure in run(tmp_path, f"expect: {{{expected}}}", templates=BUILDER)


def test_a_variable_that_the_entity_lacks_is_a_failure(tmp_path):
    assert "but got null" in run(tmp_path, "expect: {coin.ammo: 0}", templates=BUILDER)


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        ("hero.amo: 2", '"ammo"?'),
        ("hero.Vars: {amo: 2}", '"ammo"?'),
        ("hero.ammo: many", "number"),
        ("hero.Vars: {ammo: null}", "number"),
        ("hero.position: {x: 1}", '"Position"?'),
        ("tiles: [{at: [1, 1], terrain: common/wal}]", '"common/wall"?'),
        ("tiles: [{at: [1, 1], terrain: coin}]", "has no Tile"),
        ("tiles: [{at: [5, 1], terrain: common/wall}]", "its last tile is [4, 2]"),
        ("tiles: [{at: [1, 1]}]", '"terrain"'),
    ],
)
def test_a_wrong_variable_or_tile_is_a_mistake(tmp_path, expected, words):
    found = problems(tmp_path, scenario(f"expect: {{{expected}}}"), templates=BUILDER)
    assert_only(found, "tests/a.yaml:3:", words)


def test_a_failure_shows_the_last_of_each_rule_and_those_never_reached(tmp_path):
    failure = run(tmp_path, "script: up wait up wait up", "expect: {hero.ammo: 0}", templates=BUILDER)
    last, never = (block.splitlines() for block in failure.split("\n\n")[1:3])
    assert last[0] == "The last rules reached:" and len(last) == 2
    assert last[1].startswith("tick 5: ")
    assert last[1].endswith("5:7: pressed up, self is hero 2: did not run: self.ammo = 2, self.fuel = 1.33")
    assert never[1].endswith('game.yaml:8:5: no "touched" event came')


def test_a_failure_says_when_rules_were_left_out(tmp_path):
    failure = run(tmp_path, "systems: [walking]", "script: right*60", "counters: {score: 10}")
    assert """the scenario's "systems" leaves out "rules\"""" in failure


def test_a_failure_says_when_a_step_was_put_back(tmp_path):
    game = GAME + "  - {when: {pressed: dig}, if: score > 5, do: end_turn}\nturns: {}\ncontrols: {dig: X}\n"
    templates = "hero: {Seat: {}, Hitbox: {}}\ncoin: {Hitbox: {}}\n"
    failure = run(tmp_path, "script: dig", "counters: {score: 1}", game=game, templates=templates)
    assert 'tick 1: the step "dig" was put back' in failure
