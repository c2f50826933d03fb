import pytest

import ecs_games
from tests.loading.sample import TEMPLATES, write_game

PLUGIN = """\
from dataclasses import dataclass

@dataclass
class Belt:
    speed: float = 1.0
    way: str = "east"
    bare = "way"

def register(registry):
    registry.component(Belt)
"""


def load(folder, lines, plugin=PLUGIN):
    folder = write_game(folder, {"belts.py": plugin}, templates=TEMPLATES + lines)
    return ecs_games.load(folder, [folder / "belts.py"])


def test_a_plugins_component_is_checked_like_ours(tmp_path):
    with pytest.raises(ecs_games.ContentError, match=r"templates.yaml:7:17: Belt.speed must be a number"):
        load(tmp_path, "  Belt: {speed: x}")


def test_a_bare_value_changes_only_its_own_field_of_what_is_inherited(tmp_path):
    game = load(tmp_path, "  extends: base\n  Belt: west\nbase: {Belt: {speed: 3}}")
    assert game.start().state()["entities"][1]["Belt"] == {"speed": 3, "way": "west"}


def test_python_in_a_games_folder_runs_only_when_named(tmp_path):
    assert ecs_games.load(write_game(tmp_path, {"plugin.py": "raise SystemExit"})).levels == ["a"]


@pytest.mark.parametrize(("plugin", "words"), [("x = 1", 'no function "register"'), ("\ndef (", r"belts.py:2:5: ")])
def test_a_file_that_is_no_plugin_is_a_plain_error(tmp_path, plugin, words):
    with pytest.raises(ecs_games.ContentError, match=words):
        load(tmp_path, "", plugin)
