from pathlib import Path

import pytest

from tests.frontend.games import write_game


@pytest.fixture
def game(tmp_path):
    folder = write_game(tmp_path / "corridor")
    (folder / "tests").mkdir()
    return folder


def scenario(name, expect="{hero.Position: {x: 5.5}}"):
    return f"scenarios:\n  - {{name: {name}, script: right*15, expect: {expect}}}\n"


def test_passing_scenarios_are_named_and_counted(cli, game):
    for name in ("one", "two"):
        (game / f"tests/{name}.yaml").write_text(scenario(f"walk {name}"))
    result = cli("test", game)
    assert (result.status, result.err) == (0, "")
    assert all(text in result.out for text in ("walk one", "walk two", "2 passed, 0 failed"))


def test_a_failure_shows_both_values_and_the_map_and_the_rest_still_run(cli, game):
    (game / "tests/a.yaml").write_text(scenario("too far", "{hero.Position: {x: 9.25}}"))
    (game / "tests/b.yaml").write_text(scenario("walks"))
    result = cli("test", game)
    assert result.status == 1
    assert "1 passed, 1 failed" in result.out
    assert all(text in result.err for text in ("a.yaml:2:", "9.25", "5.5", "T....P..F.."))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (scenario("idle", "{}"), "expects nothing"),
        (scenario("typo", "{hero.Positon: {x: 1}}"), "Position"),
        ("[", ":1:"),
    ],
)
def test_a_scenario_that_cannot_be_judged_fails(cli, game, text, said):
    (game / "tests/a.yaml").write_text(text)
    result = cli("test", game)
    assert result.status == 1
    assert said in result.err


def test_named_files_run_in_place_of_the_games(cli, game):
    (game / "tests/a.yaml").write_text(scenario("too far", "{hero.Position: {x: 9}}"))
    Path("mine.yaml").write_text(scenario("walks"))
    assert cli("test", game, "mine.yaml").status == 0


def test_a_game_without_scenarios_does_not_pass(cli, game):
    result = cli("test", game)
    assert result.status == 1
    assert "no scenarios" in result.err
