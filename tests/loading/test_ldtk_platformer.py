"""The platformer that comes with LDtk is a game with a page of YAML."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import ecs_games
from tests.loading.ldtk_picture import composed, drawn
from tests.loading.sample import problems_of, write_game
from tests.machine import python

DATA = Path(__file__).parents[2] / ".." / "shared" / "data" / "ldtk"
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not DATA.is_dir(), reason="LDtk's samples are not beside this checkout"),
]

GAME = """\
title: Caves
include: [common, parts]
controls: {left: [LEFT, A], right: [RIGHT, D], up: [UP, W], down: [DOWN, S], jump: [SPACE]}
terrain: air
camera: {tiles: [26, 15]}
entities: [{template: player, at: random}] # for the levels that have none
hud: [{text: "Health {p1.Health.points}", at: top_left}]
rules:
  - if: count(chest) + count(mob) == 0
    do: win
  - when: {died: player}
    do: lose
"""
TEMPLATES = """\
air: {Tile: {}}
dirt: {Tile: {solid: true}}
stone: {Tile: {solid: true}}
ladder: {Tile: {}, Ladder: {}}
player:
  extends: [parts/walker, parts/knight]
  Walk: {speed: 7}
  Gravity: {acceleration: 45}
  Jump: {height: 4.4, cut: 0.5, coyote: 0.1}
  Climb: {speed: 5, anywhere: true}
  rules:
    - when: {touched: mob}
      if: event.side == 'bottom'
      do: [{kill: other}, {set: {self.Velocity.y: -12}}]
      else: damage
    - when: {bumped: edge}
      if: event.side == 'bottom'
      do: kill
mob:
  extends: parts/slime
  Hitbox: {size: 0.9}
  Velocity: {} # a body keeps its own size, however large it is drawn in LDtk
  Health: {max: 1}
  Path: {speed: 2}
chest:
  extends: parts/gold
  Gravity: {}
  Goal: {}
door:
  Hitbox: {size: [0.75, 2, 1]}
  Platform: {}
  Vars: {locked: 0}
  Appearance: {shape: box, color: "#8b5a3c"}
  rules:
    - when: {touched: player}
      if: not self.locked or count(mob) == 0
      do: {remove: self}
"""


def write_platformer(folder, sample="Typical_2D_platformer_example", **texts):
    game = write_game(folder, **{"game": GAME, "templates": TEMPLATES, "level": None} | texts)
    shutil.copytree(
        DATA, game / "levels", ignore=lambda _, names: [n for n in names if n == "LICENSE" or n.endswith(".ldtk")]
    )
    shutil.copy(DATA / f"{sample}.ldtk", game / "levels" / "caves.ldtk")
    return game


@pytest.mark.parametrize("index", range(4))
def test_each_level_is_drawn_as_its_json_says(tmp_path, opengl, index):
    terrain = TEMPLATES.partition("player:")[0].replace("true}", "true}, Appearance: {color: red}")
    folder = write_platformer(tmp_path, game="terrain: air", templates=terrain)
    game, project = ecs_games.load(folder), json.loads((folder / "levels" / "caves.ldtk").read_bytes())
    due = composed(project, index, folder / "levels")
    assert np.abs(drawn(game.start(game.levels[index], players=0), opengl, due.shape[1::-1]) - due).max() <= 2


def test_levels_in_separate_files_open(tmp_path):
    walls = "air: {Tile: {}}\nwalls: {Tile: {solid: true}}"
    folder = write_platformer(tmp_path, "SeparateLevelFiles", game="terrain: air", templates=walls)
    game = ecs_games.load(folder)
    assert len(game.levels) == 3
    for number, name in enumerate(game.levels):
        data = json.loads((folder / f"levels/SeparateLevelFiles/World_Level_{number}.ldtkl").read_bytes())
        tiles = "".join(game.start(name, players=0).state()["map"])
        assert [int(char == "w") for char in tiles] == data["layerInstances"][0]["intGridCsv"]


def test_check_warns_only_of_what_the_game_does_not_use(tmp_path):
    unused = ('"items"', '"content"', '"loot"', 'the Path of "mob" has no points')
    found = [problem.partition("\n")[0] for problem in problems_of(write_platformer(tmp_path))]
    assert found
    assert [line for line in found if "warning" not in line or not any(word in line for word in unused)] == []


def test_the_solvers_script_wins_as_a_scenario(tmp_path):
    folder = write_platformer(tmp_path)
    solved = python("-m", "ecs_games", "solve", folder, "--level", "caves#4", "--seed", 1)
    scenario = {"name": "won", "level": "caves#4", "seed": 1, "script": solved.stdout, "expect": {"outcome": "win"}}
    (tmp_path / "won.yaml").write_text(json.dumps({"scenarios": [scenario]}), "utf-8")
    tested = python("-m", "ecs_games", "test", folder, tmp_path / "won.yaml")
    assert (solved.returncode, tested.returncode) == (0, 0), solved.stderr + tested.stdout + tested.stderr


def test_the_first_level_is_won_with_real_keys_and_its_recording_plays_the_same(tmp_path, display):
    folder, recording = write_platformer(tmp_path), tmp_path / "played.yaml"
    window = display.run(folder, "--record", recording, "--set", "player.Health.max=99")
    window.hold("Right")
    window.until(lambda frame: frame.state["outcome"] == "win")
    window.release("Right")
    assert window.close() == 0
    assert "outcome: win" in recording.read_text("utf-8")
    assert python("-m", "ecs_games", "test", folder, recording).returncode == 0
