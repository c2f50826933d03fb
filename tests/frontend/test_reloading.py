import contextlib
import shutil
import sys

import pytest

from ecs_games.frontend.reloading import Reloader
from ecs_games.frontend.session import Session
from ecs_games.loading.folder import SHIPPED
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.machine import wait_for
from tests.slow import slow_after

LEVEL = "map: |\n  {}\n  {}\nentities: [{{template: player, at: [{}, 0]}}]\n"


@pytest.fixture
def level(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(LEVEL.format("......", "######", 0))
    return path


@pytest.fixture
def watched(level):
    session = Session(LoadedGame("ladders"), Choice(level, 1), "en")
    with contextlib.closing(Reloader(session)) as reloader:
        yield session, reloader


def reloaded(watched):
    """Waits for the real file watcher."""
    session, reloader = watched
    before = (session.round, session.error)
    wait_for(lambda: reloader.poll() or (session.round, session.error) != before)
    return session.round.simulation.state()


def x_of(state):
    return round(state["entities"][0]["Position"]["x"], 2)


def test_a_save_reloads_and_the_player_stays(watched, level):
    watched[0].round.simulation.run("right*30")
    level.write_text(LEVEL.format(".......", "#######", 0))
    state = reloaded(watched)
    assert (state["map"][1], x_of(state)) == ("#######", 2.5)


@pytest.mark.slow
def test_saves_by_renaming_reload_again_and_again(watched, level):
    for floor in ("#####.", "####.."):
        (draft := level.with_name("draft.tmp")).write_text(LEVEL.format("......", floor, 0))
        draft.replace(level)
        assert reloaded(watched)["map"][1] == floor


@pytest.mark.parametrize("rows", slow_after(2, [("..#...", "######"), ("......", "##.###"), ("..", "##")]))
def test_a_player_with_no_room_or_footing_goes_back_to_the_start(watched, level, rows):
    watched[0].round.simulation.run("right*30")
    level.write_text(LEVEL.format(*rows, 0))
    assert x_of(reloaded(watched)) == 0.5


@pytest.mark.slow
def test_a_player_who_never_moved_follows_the_start(watched, level):
    level.write_text(LEVEL.format("......", "######", 4))
    assert x_of(reloaded(watched)) == 4.5


def test_a_broken_save_shows_its_error_and_loses_nothing(watched, level):
    session = watched[0]
    session.round.simulation.run("right*30")
    before = session.round.simulation.state()
    level.write_text(LEVEL.format("..?...", "######", 0))
    assert reloaded(watched) == before
    assert "mine.yaml:2:5" in session.error
    level.write_text(LEVEL.format("......", "######", 0))
    assert (x_of(reloaded(watched)), session.error) == (2.5, None)


def test_a_rule_that_runs_away_in_mid_play_stops_the_world_until_it_is_mended(watched, level):
    session = watched[0]
    runaway = "rules: [{when: fired, do: {sound: shoot.wav}}, {when: sound, do: {sound: shoot.wav}}]\n"
    level.write_text(LEVEL.format("......", "######", 0) + runaway)
    reloaded(watched)
    session.key("SPACE", 1.0)
    session.update(0.1)
    assert "keeps setting itself off" in session.error
    level.write_text(LEVEL.format("......", "######", 0))
    reloaded(watched)
    session.update(0.1)
    assert session.error is None and session.round.simulation.state()["tick"] > 0


PLUGIN = """\
from ecs_games.components import Counters

def mark(world):
    world.resource(Counters).values["mark"] = {}

def register(registry):
    registry.system(mark, phase="start")
"""


def wait_until_shown(session, reloader, condition):
    wait_for(
        lambda: reloader.poll() or (not session.error and condition(session.round.simulation.state())),
        lambda: session.error,
    )


def delete(folder):
    shutil.rmtree(folder)


def move_away(folder):
    folder.rename(folder.with_name("old"))


def move_its_parent_away(folder):
    if sys.platform == "win32":
        pytest.skip("Windows cannot move the parent of a watched folder")
    move_away(folder.parent)


@pytest.mark.parametrize("take_away", slow_after(1, [delete, move_away, move_its_parent_away]))
@pytest.mark.parametrize("part", [".", "levels"])
def test_a_games_folder_that_is_put_back_is_watched_again(game, tmp_path, take_away, part):
    mine = shutil.copytree(game, tmp_path / "games/mine")
    session = Session(LoadedGame(mine), Choice("first", 1), "en")
    with contextlib.closing(Reloader(session)) as reloader:
        take_away(mine / part)
        (game / "levels/first.yaml").write_text('map: [".P.", "###"]')
        shutil.copytree(game, mine, dirs_exist_ok=True)
        wait_until_shown(session, reloader, lambda state: state["map"][1] == "###")
        (mine / "levels/first.yaml").write_text('map: [".P..", "####"]')
        wait_until_shown(session, reloader, lambda state: state["map"][1] == "####")


def test_a_folder_that_is_moved_into_a_game_is_noticed(game, tmp_path):
    (draft := tmp_path / "draft").mkdir()
    (draft / "more.yaml").write_text("rock: {Tile: {}}")
    session = Session(LoadedGame(game), Choice("first", 1), "en")
    with contextlib.closing(Reloader(session)) as reloader:
        draft.rename(game / "templates")
        wait_for(lambda: reloader.poll() or "rock" in session.game.sources.templates)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete the working folder")
def test_a_game_that_was_run_from_its_own_folder_comes_back_too(game, tmp_path, monkeypatch):
    monkeypatch.chdir(mine := shutil.copytree(game, tmp_path / "mine"))
    session = Session(LoadedGame("."), Choice("first", 1), "en")
    with contextlib.closing(Reloader(session)) as reloader:
        shutil.rmtree(mine)
        wait_for(lambda: reloader.poll() or session.error)
        (game / "levels/first.yaml").write_text('map: [".P.", "###"]')
        shutil.copytree(game, mine)
        wait_until_shown(session, reloader, lambda state: state["map"][1] == "###")


@pytest.mark.slow
def test_the_folders_of_a_level_and_a_plugin_are_watched_again(tmp_path):
    level, plugin = tmp_path / "maps/mine.yaml", tmp_path / "code/mark.py"

    def save(path, text):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)

    save(level, LEVEL.format(".", "#", 0))
    save(plugin, PLUGIN.format(0))
    session = Session(LoadedGame("ladders", [plugin]), Choice(level, 1), "en")
    with contextlib.closing(Reloader(session)) as reloader:
        for path in (level, plugin):
            shutil.rmtree(path.parent)
        wait_for(lambda: reloader.poll() or session.error)
        save(plugin, PLUGIN.format(0))
        for width in (2, 3):
            save(level, LEVEL.format("." * width, "#" * width, 0))
            wait_until_shown(session, reloader, lambda state, width=width: state["map"][1] == "#" * width)
            save(plugin, PLUGIN.format(width))
            wait_until_shown(session, reloader, lambda state, width=width: state["counters"]["mark"] == width)


@pytest.mark.slow
def test_the_window_plays_on_while_its_games_folder_is_gone(display, game, tmp_path):
    mine = shutil.copytree(game, tmp_path / "mine")
    window = display.run(".", "--watch", cwd=mine)
    shutil.rmtree(mine)
    window.until(lambda frame: frame.error)
    window.press("Right")
    window.until(lambda frame: frame.tick > 5)
    (game / "levels/first.yaml").write_text('map: [".P.", "###"]')
    shutil.copytree(game, mine)
    window.until(lambda frame: frame.error is None and frame.state["map"][1] == "###")
    assert window.close() == 0


@pytest.mark.slow
def test_run_watch_reloads_a_games_templates_in_the_window(display, tmp_path):
    game = shutil.copytree(SHIPPED / "coins", tmp_path / "mine")
    window = display.run(game, "--watch")
    window.until(lambda frame: frame.seat()["Walk"]["speed"] != 9)
    (game / "templates.yaml").write_text("hero: [")
    window.until(lambda frame: frame.error and "templates.yaml" in frame.error)
    written = (SHIPPED / "coins" / "templates.yaml").read_text()
    (game / "templates.yaml").write_text(written.replace("Walk: {speed: 5", "Walk: {speed: 9"))
    window.until(lambda frame: frame.error is None and frame.seat()["Walk"]["speed"] == 9)
    assert window.close() == 0


def test_the_levels_warnings_are_printed_at_the_start_and_once_on_each_reload(level, capsys):
    level.write_text(
        LEVEL.format("......", "######", 0) + "rules: [{when: start, do: {animate: {name: wave, target: player}}}]"
    )
    with contextlib.closing(Reloader(Session(LoadedGame("ladders"), Choice(level, 1), "en"))) as reloader:
        assert capsys.readouterr().err.count('warning: no look has an animation "wave"') == 1
        reloader.reload()
        reloader.poll()
        assert capsys.readouterr().err.count('warning: no look has an animation "wave"') == 1
