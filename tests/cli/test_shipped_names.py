"""What a name means: starters, and users' games that are called like ours. The shipped games here are stand-ins."""

import pickle
import shutil
from pathlib import Path

import pytest

import ecs_games
from ecs_games.components import Health
from ecs_games.loading import folder
from tests.slow import slow_after

LEVEL = 'map: ["P."]\nlegend: {P: hero, ".": floor}\n'
TEMPLATES = "hero: {extends: parts/body, Seat: {}}\nfloor: {Tile: {}}\n"


def write(root, files):
    for name, text in files.items():
        (path := Path(root, name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def write_game(root, title="Mine", include="parts"):
    settings = f"title: {title}\ninclude: [{include}]\n"
    write(root, {"game.yaml": settings, "templates.yaml": TEMPLATES, "levels/one.yaml": LEVEL})


def write_kit(root, health):
    write(root, {"game.yaml": "title: Kit\n", "templates.yaml": f"body: {{Health: {{max: {health}}}}}\n"})


def health_in(game):
    ((_, health),) = ecs_games.load(game).start(seed=0).world.query(Health)
    return health.max


@pytest.fixture(autouse=True)
def ours(cli, tmp_path_factory, monkeypatch):
    root = tmp_path_factory.mktemp("content")
    shutil.copy(folder.SHIPPED / "reserved.txt", root)
    write_kit(root / "parts", health=7)
    write_kit(root / "common", health=8)
    write_game(root / "maze", "Full")
    write_game(root / "starters/worm", "Worm")
    monkeypatch.setattr(folder, "SHIPPED", root)
    return root


def test_a_starter_runs_saves_and_pickles_by_its_name(cli, ours):
    assert cli("sim", "starters/worm", "--script", "wait").status == 0
    play = ecs_games.load("starters/worm").start(seed=1)
    assert play.save()["game"] == "starters/worm"
    assert ecs_games.load("starters/worm").resume(play.save()).digest() == play.digest()
    pickled = pickle.dumps(play)
    assert str(ours).encode() not in pickled
    write_game("starters/worm")
    assert pickle.loads(pickled).save()["game"] == "starters/worm"


def test_list_shows_our_starters_after_the_full_games(cli):
    write_game("starters/worm")
    full, starters = cli("list").out.split("\n\n")
    assert full.split() == ["maze", "Full", "levels:", "one"]
    assert starters.splitlines()[1].split() == ["starters/worm", "Worm"]


def test_a_starters_bare_name_suggests_its_full_one(cli):
    result = cli("sim", "worm")
    assert (result.status, '"starters/worm"' in result.err) == (2, True)


@pytest.mark.parametrize(("name", "is_mine"), [("starters/worm", True), ("parts", True), ("maze", False)])
def test_a_users_game_wins_over_all_but_the_first_release(name, is_mine):
    write_game(name)
    assert folder.find_game(name) == (Path(name) if is_mine else folder.SHIPPED / name)


def test_a_folder_that_is_no_game_hides_nothing():
    Path("starters/worm").mkdir(parents=True)
    write_game("mine")
    write("mine/parts", {"notes.md": ""})
    assert folder.find_game("starters/worm") == folder.SHIPPED / "starters/worm"
    assert health_in("mine") == 7


@pytest.mark.parametrize("place", ["mine/parts", "parts"])
def test_an_include_takes_the_users_parts_and_a_starter_takes_ours(place):
    write_game("mine")
    write_kit(place, health=2)
    assert (health_in("mine"), health_in("starters/worm")) == (2, 7)


def test_an_include_of_a_reserved_name_takes_ours():
    write_game("mine", include="common")
    write("mine", {"templates.yaml": TEMPLATES.replace("parts", "common")})
    write_kit("mine/common", health=2)
    assert health_in("mine") == 8


@pytest.mark.parametrize("name", slow_after(1, ["mine", "parts", "starters/worm"]))
def test_new_copies_a_starter(cli, name):
    assert f"ecs-games run {name} " in cli("new", name, "--from", "starters/worm").out
    assert (health_in(name), Path(name, "included").exists()) == (7, False)


def test_a_copy_beside_the_users_parts_brings_ours_along(cli):
    write_kit("parts", health=2)
    assert cli("new", "mine", "--from", "starters/worm").status == 0
    assert health_in("mine") == 7
