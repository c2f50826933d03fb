"""A game comes out the same with another maths library, and with other hashes."""

import math
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ecs_games
from ecs_games.components import Explorer, Heading, Position, Solid
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.slow import slow_after

SCRIPTS = {
    "coins": "right:0.03+down:0.01*5 left:0.7+up:0.2*20",
    "maze": "turn:33.3 forward*20 turn:-101.7+left forward*20",
    "ladders": "right+fire*60",
}
PLAY_EVERY_GAME = """
from ecs_games.loading.folder import shipped_games
from ecs_games import load
for game in shipped_games():
    play = load(game).start(seed=3, players=1)
    play.run(play.moves()[-1] if play.moves() else "right*60 wait*200")
    print(play.state())
"""


def components_after(game, script):
    simulation = LoadedGame(game).start(Choice(seed=3, players=1))
    simulation.run(script)
    return simulation.state(), repr(simulation.world.query(Heading, Position))


def nudge(monkeypatch, towards):
    for name in ("sin", "cos", "atan2"):
        exact = getattr(math, name)
        monkeypatch.setattr(math, name, lambda *xs, exact=exact: exact(*xs) and math.nextafter(exact(*xs), towards))


@pytest.mark.parametrize("game", slow_after(2, SCRIPTS))
def test_the_last_bit_of_a_sine_or_an_arc_tangent_changes_nothing(game, monkeypatch):
    expected = components_after(game, SCRIPTS[game])
    for towards in (math.inf, -math.inf):
        with monkeypatch.context() as patch:
            nudge(patch, towards)
            assert components_after(game, SCRIPTS[game]) == expected


def test_only_the_angles_module_and_drawing_use_trigonometry():
    package = Path(ecs_games.__file__).parent
    folders = ("algorithms", "components", "ecs", "loading", "runtime", "solver", "systems")
    paths = [path for folder in folders for path in (package / folder).rglob("*.py") if "rendering" not in path.parts]
    use = re.compile(r"(math\.|from math import .*\b)a?(sin|cos|tan2?)\b")
    assert [path.name for path in paths if use.search(path.read_text("utf-8"))] == ["angles.py"]


def test_an_explorer_remembers_the_doors_themselves_and_not_their_hash():
    world = LoadedGame("maze").start(Choice(seed=3, level="tutorial")).world
    ((_, explorer),) = world.query(Explorer)
    doors = tuple(entity for entity, _ in world.query(Solid))
    assert doors
    assert explorer.last_look[1] == doors


@pytest.mark.slow
def test_every_shipped_game_plays_the_same_under_any_hash_seed():
    printed = {
        subprocess.check_output([sys.executable, "-c", PLAY_EVERY_GAME], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2", "3")
    }
    assert len(printed) == 1
