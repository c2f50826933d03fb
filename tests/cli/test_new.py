import json
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.loading.sample import GAME, write_game
from tests.slow import slow_after, slow_rows_after


def assert_clean(cli, folder):
    for command in ("check", "test"):
        result = cli(command, folder)
        assert (result.status, result.err) == (0, "")


def test_a_new_game_checks_and_tests_clean(cli):
    assert cli("new", "games/mine").status == 0
    assert_clean(cli, "games/mine")


@pytest.mark.slow
def test_each_file_names_a_schema_that_accepts_it_and_no_stray_key(cli):
    cli("new", ".")
    files = list(Path().rglob("*.yaml"))
    assert len(files) == 5
    for path in files:
        name = path.read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        schema, data = Draft7Validator(json.loads((path.parent / name).read_text())), yaml.safe_load(path.read_text())
        assert schema.is_valid(data)
        assert not schema.is_valid(data | {"stray": 1})


@pytest.mark.parametrize("target", ["mine", "mine/game.yaml"])
def test_nothing_is_overwritten(cli, target):
    Path("mine").mkdir()
    Path("mine/game.yaml").write_text("precious")
    result = cli("new", target)
    assert (result.status, "already exists" in result.err) == (2, True)
    assert [path.read_text() for path in Path("mine").iterdir()] == ["precious"]


def test_a_folder_that_cannot_be_made_is_a_plain_error(cli):
    Path("file").touch()
    result = cli("new", "file/mine")
    assert (result.status, "cannot make" in result.err) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize("game", slow_after(1, ["crates", "ladders"]))
def test_a_copy_with_a_shipped_name_is_told_apart(cli, game):
    assert f"ecs-games run ./{game}" in cli("new", game, "--from", game).out
    assert_clean(cli, f"./{game}")


@pytest.mark.parametrize(("original", "words"), [("laders", 'did you mean "ladders"'), ("common", "no levels")])
def test_a_wrong_original_makes_nothing(cli, original, words):
    result = cli("new", "mine", "--from", original)
    assert (result.status, words in result.err, Path("mine").exists()) == (2, True, False)


@pytest.mark.slow
def test_a_copy_keeps_its_includes_and_gets_a_scenario(cli, tmp_path):
    game = GAME.replace("[common]", "[common, 'parts', ../parts]").replace("P: hero", "P: hero, x: parts/rock")
    write_game(
        tmp_path, {"../parts/game.yaml": "{}", "../parts/templates.yaml": "rock: {}"}, game=game.encode("utf-16")
    )
    cli("new", "far/away/mine", "--from", "hunt")
    assert_clean(cli, "far/away/mine")


@pytest.mark.parametrize(
    ("folder", "brings_them"), slow_rows_after(1, [("mine", False), ("far/mine", True), ("hunt/mine", True)])
)
def test_included_folders_come_along_only_if_the_copy_cannot_reach_them(cli, tmp_path, folder, brings_them):
    includes = json.dumps(["common", str(tmp_path / "kit"), "../hunt/maze", "parts/near"])
    files = {
        "../kit/game.yaml": f"include: [{json.dumps(str(tmp_path / 'base'))}]",
        "../kit/templates.yaml": "rock: {extends: base/stone}",
        "../base/game.yaml": "{}",
        "../base/templates.yaml": "stone: {}",
        "maze/game.yaml": "{}",
        "maze/templates.yaml": "own: {}",
        "parts/near/game.yaml": "include: [../../../base]",
    }
    game = GAME.replace("[common]", includes).replace("P: hero", "P: hero, x: kit/rock, y: maze/own")
    write_game(tmp_path, files, game=game)
    assert cli("new", folder, "--from", "hunt").status == 0
    assert_clean(cli, folder)
    assert sorted(path.name for path in Path(folder).glob("included/*")) == ["base", "kit"] * brings_them


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs a right to make symbolic links")
def test_a_copy_of_a_copy_is_the_same_but_for_links_out_of_it(cli):
    cli("new", "a")
    Path("secret").touch()
    Path("a/link").symlink_to("../secret")
    cli("new", "b", "--from", "a")
    assert Path("b/game.yaml").read_text() == Path("a/game.yaml").read_text()
    assert not Path("b/link").exists()
