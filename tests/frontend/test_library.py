import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from ecs_games.cli import run
from ecs_games.frontend.library.covers import Covers, find_games
from ecs_games.frontend.library.library import Library
from ecs_games.frontend.renderer import Renderer
from ecs_games.loading.folder import shipped_folder, shipped_games
from ecs_games.runtime.loaded_game import LoadedGame
from tests.frontend.games import SIZE, start_session, write_game
from tests.frontend.playing import press
from tests.machine import wait_for


@pytest.fixture
def renderer(opengl):
    with opengl:
        renderer = Renderer(opengl, samples=0)
        yield renderer
        renderer.release()


@pytest.fixture
def library(game, tmp_path):
    broken = write_game(tmp_path / "broken")
    (broken / "levels/first.yaml").write_text('map: ["P?"]')
    return Library([game, broken], Covers(tmp_path / "covers"), start_session, LoadedGame(game).texts, lambda: "en")


def test_the_games_in_the_working_directory_come_before_the_shipped_ones(game, tmp_path):
    (tmp_path / "notes/levels").mkdir(parents=True)
    expected = [path.resolve() for path in (game, *map(shipped_folder, shipped_games()))]
    assert find_games(tmp_path) == find_games(game) == expected


def test_a_cover_shows_the_game_and_is_kept_until_that_changes(game, tmp_path, renderer):
    covers = Covers(tmp_path / "covers")
    taken = covers.take(game, renderer)
    assert (taken.titles["en"], tuple(taken.picture.array()[2, 2])) == ("Corridor", (0, 255, 0, 255))
    assert covers.kept(game).picture.pixels == taken.picture.pixels
    os.utime(game / "levels/first.yaml", (4e9, 4e9))
    assert covers.kept(game) is None


def test_a_cover_that_cannot_be_kept_or_is_damaged_is_only_taken_again(game, tmp_path, renderer):
    assert Covers(game / "game.yaml").take(game, renderer).picture
    covers = Covers(tmp_path / "covers")
    covers.take(game, renderer)
    (file,) = (tmp_path / "covers").iterdir()
    file.write_bytes(file.read_bytes()[:-200])
    assert covers.kept(game) is None


def test_a_broken_game_is_marked_and_shows_its_mistake(library, renderer):
    for _ in range(2):
        library.overlay((1280, 720))
        library.take_a_picture(renderer)
    assert [(item.label, item.value) for item in library.items()[:2]] == [("Corridor", ""), ("broken", "Has a mistake")]
    press(library, "RIGHT", "ENTER")
    assert (library.session, "first.yaml:1:" in library.error) == (None, True)


def test_a_double_click_on_a_game_does_not_reach_into_it(library):
    item = next(item for item in library.overlay(SIZE) if item.command)
    library.tap(item.x + 5, item.y + 5)
    library.session.tap(item.x + 5, item.y + 5)
    assert library.session.shows_card


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--level one", "--level needs a GAME"),
        ("coins --resume --players 1", "--resume cannot go with --players"),
        ("coins --resume --record take.yaml", "--resume cannot go with --record"),
    ],
)
def test_flags_that_make_no_sense_together_are_refused(arguments, words):
    result = CliRunner().invoke(run.command, arguments)
    assert (result.exit_code, words in result.output) == (2, True)


@pytest.mark.slow
def test_leaving_a_game_comes_back_to_the_games(display, game, tmp_path, saves_home):
    def named(name):
        return display.xdotool("search", "--sync", "--onlyvisible", "--name", name).split()[0]

    env = os.environ | {"DISPLAY": display.name}
    process = subprocess.Popen([sys.executable, "-m", "ecs_games", "run"], env=env, cwd=tmp_path)
    display.callback(process.wait)
    display.callback(process.kill)
    display.xdotool("windowfocus", "--sync", named("ecs-games"))
    wait_for(lambda: list(saves_home.glob("covers/*.png")))
    display.xdotool("key", "Return")
    named("Corridor")
    display.xdotool("key", "Escape", "Up", "Return")
    named("ecs-games")
    display.xdotool("key", "Up", "Return")
    assert process.wait(60) == 0
