"""A player's data folder as an earlier version left it, with the game that it is of, and what held an editor's map."""

import json
import shutil
from pathlib import Path

import pytest

import ecs_games
from ecs_games.components.map_art import MapArt
from ecs_games.frontend.keeping.disk import player_keeper
from ecs_games.frontend.recording import Replay
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.scenarios.cases import read_cases

STORED = Path(__file__).parent / "kept" / "format-1"


@pytest.fixture(scope="module")
def isle():
    return LoadedGame(STORED / "isle")


@pytest.fixture
def folder(isle, saves_home):
    """The name of a user's game's folder depends on where the game is."""
    shutil.copytree(STORED / "home", saves_home)
    return (saves_home / "games/isle").rename(saves_home / player_keeper(isle).folder)


@pytest.fixture
def keeper(isle, folder):
    yield (made := player_keeper(isle))
    assert made.take_notices() == []


def test_the_preferences(keeper):
    expected = {
        "music_volume": 0.25,
        "sound_volume": 0.5,
        "muted": True,
        "language": "pl",
        "fullscreen": True,
        "mouse_sensitivity": 2.0,
        "mouse_inverted": True,
        "difficulty": "easy",
        "players": 1,
        "bindings": {"left": ("J", "pad.x")},
    }
    assert {key: getattr(keeper.preferences, key) for key in expected} == expected


def test_the_progress(keeper, isle):
    progress = keeper.progress
    assert {level: progress.has_won(level) for level in progress.reached()} == {"shore": 0, "cave": 0, "hill": 1}
    assert progress.bests("hill", "easy", {"gems": "most", "time": "least"}) == {"gems": 0, "time": 0.25}
    assert isle.start(Choice("hill", 1, arrival=progress.arrival("hill"))).state()["counters"] == {"gems": 2}


def test_a_game_in_mid_dialogue_that_remembers_two_levels(keeper):
    assert [play.level for play in keeper.all_under_way()] == ["hill", "reef"]
    resumed = keeper.resume()
    assert (resumed.notice, resumed.simulation.state()["tick"]) == (None, 171)
    paying = Playthrough(resumed.simulation.fork())
    paying.run("/choose:1 wait")
    assert paying.simulation.state()["outcome"] == "win"
    (leaving := Playthrough(resumed.simulation)).run("/choose:2 left*40")
    state = leaving.simulation.state()
    assert (state["level"], state["counters"]) == ("shore", {"gems": 2})
    assert [entity["template"] for entity in state["entities"]] == ["hero", "cave_mouth"]


@pytest.mark.parametrize("has_art", [False, True])
def test_a_game_in_an_editors_level_from_outside(isle, folder, has_art):
    for file in folder.glob("play-*") if has_art else ():
        file.write_text(file.read_text().replace("/home/player", json.dumps(str(STORED))[1:-1]))
    keeper = player_keeper(isle)
    resumed = keeper.resume(keeper.all_under_way()[1])
    resumed.simulation.run("right*60")
    state = resumed.simulation.state()
    assert (resumed.notice, state["tick"], state["counters"]) == (None, 90, {"gems": 2})
    assert bool(resumed.simulation.world.resource(MapArt).layers) == has_art


def test_a_shipped_game_finds_its_saves_and_can_undo(folder):
    keeper = player_keeper(game := LoadedGame("crates"))
    simulation = keeper.resume().simulation
    assert (keeper.progress.reached(), simulation.state()["tick"]) == (["delivery"], 3)
    simulation.run("undo*3")
    assert simulation.text() == game.start(Choice("delivery", 1)).text()


def test_a_save_that_holds_an_editors_map():
    play = ecs_games.load(STORED / "isle").resume(json.loads((STORED / "held-map.json").read_text()))
    play.run("right*60")
    state = play.state()
    assert (state["tick"], state["counters"], state["map"][0]) == (90, {"gems": 2}, "########")


def test_a_recording_that_names_its_art(isle):
    assert read_cases(isle, STORED / "recording.yaml")[0].run() is None
    replay = Replay(isle, STORED / "recording.yaml", "en", True, lambda played: None)
    assert replay.round.simulation.world.resource(MapArt).layers
