"""An editor's file as a level: listed, watched, saved and recorded."""

import contextlib
import io
import json
import pickle
import shutil

import pytest
from PIL import Image

import ecs_games
from ecs_games.authoring.checking import check_game
from ecs_games.authoring.scaffold import create_game
from ecs_games.components.appearance import Appearance
from ecs_games.components.map_art import MapArt
from ecs_games.components.terrain import TileMap
from ecs_games.frontend.recording import Recorder, Replay
from ecs_games.frontend.reloading import Reloader
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.scenarios.cases import read_cases
from tests.loading.sample import GAME, assert_only, problems, write_game
from tests.machine import wait_for
from tests.slow import slow_rows_after

WIDTH = 130
"""Wider than a line of a recording."""
TILES = """\
<tileset name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="tiles.png" width="16" height="8"/>
 <tile id="0" type="wall"/><tile id="1" type="coin"/>
</tileset>
"""
CAVE = f"""\
<map orientation="orthogonal" width="{WIDTH}" height="3" tilewidth="8" tileheight="8">
 <properties><property name="title" value="Deep"/></properties>
 <tileset firstgid="1" source="sets/tiles.tsx"/>
 <layer name="ground" width="{WIDTH}" height="3"><data encoding="csv">
  {",".join("0" * WIDTH + "0" * (WIDTH - 1) + "1" + "1" * WIDTH)}
 </data></layer>
 <objectgroup name="things">
  <object id="1" type="hero" x="12" y="12"><properties><property name="Walk.speed" value="7"/></properties></object>
  <object id="2" gid="2" x="24" y="16" width="8" height="8"/>
  <object id="3" gid="2" x="83" y="3" width="8" height="8" rotation="90"/>
 </objectgroup>
</map>
"""
PLAYED = GAME.replace("terrain: common/floor\n", "").replace('".": common/floor, ', "") + "controls: {right: RIGHT}\n"


def picture(color):
    Image.new("RGB", (16, 8), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


DRAWN = {"cave.tmx": CAVE.encode(), "sets/tiles.tsx": TILES.encode(), "sets/tiles.png": picture("red")}
IN_LEVELS = {f"levels/{name}": data for name, data in DRAWN.items()}


def write_drawn(folder):
    (folder / "sets").mkdir(parents=True)
    for name, data in DRAWN.items():
        (folder / name).write_bytes(data)
    return folder / "cave.tmx"


@pytest.fixture
def hunt(tmp_path):
    return write_game(tmp_path, game=PLAYED, level="map: P")


@pytest.fixture(params=["cave.tmx", "cave.yaml"])
def outside(request, tmp_path):
    cave = write_drawn(tmp_path / "drawn")
    cave.with_suffix(".yaml").write_text("map: cave.tmx\nlegend: {wall: common/wall}\ncounters: {score: 5}\n")
    return cave.with_name(request.param)


def test_what_editors_leave_beside_a_level_is_no_level(tmp_path):
    litter = "a.tsx a.tsj a.tx a.tj a.png a.world a.tiled-project a.tiled-session types.json a.backup.ldtk auto.tmx"
    files = {f"levels/{name}": "?" for name in [*litter.split(), "world/Level_0.ldtkl", "world/backups/1/world.ldtk"]}
    files |= {"levels/rules.txt": "# walls\n[cave*]\nauto.tmx\n"}
    assert problems(tmp_path, IN_LEVELS | files) == []
    assert ecs_games.load(tmp_path / "hunt").levels == ["a", "cave"]


def test_a_bare_map_may_be_called_rules(tmp_path):
    assert ecs_games.load(write_game(tmp_path, IN_LEVELS | {"levels/rules.txt": "#P#"})).levels == [
        "a",
        "cave",
        "rules",
    ]


def test_yaml_levels_in_a_subfolder_are_still_warned_of(tmp_path):
    assert_only(problems(tmp_path, IN_LEVELS | {"levels/sets/b.yaml": "map: P"}), "levels/sets:", "never read")


@pytest.mark.parametrize(
    ("name", "text", "levels"),
    [("cave", "map: cave.tmx", ["a", "cave"]), ("b", "map: cave.tmx", ["a", "b"]), ("cave", "map: [", ["a", "cave"])],
)
def test_a_map_that_a_yaml_level_names_is_no_level_of_its_own(tmp_path, name, text, levels):
    assert ecs_games.load(write_game(tmp_path, IN_LEVELS | {f"levels/{name}.yaml": text})).levels == levels


def test_a_namesake_that_is_not_named_clashes(tmp_path):
    assert_only(problems(tmp_path, IN_LEVELS | {"levels/cave.yaml": "map: P"}), "levels/cave.yaml", "also in cave.tmx")


def test_a_copy_of_a_game_has_its_maps_and_their_scenarios_pass(tmp_path):
    scenario = "scenarios: [{level: cave, script: right*30, counters: {score: 10}}]"
    original = write_game(tmp_path, IN_LEVELS | {"tests/a.yaml": scenario}, game=PLAYED, level="map: P")
    create_game(copy := tmp_path / "copy", original)
    shutil.rmtree(original)
    assert check_game(copy, ()) == ([], "2 levels, 1 scenario")
    assert read_cases(LoadedGame(copy), copy / "tests/a.yaml")[0].run() is None


def assert_resumes(game, play):
    again = game.resume(json.loads(json.dumps(play.save(), sort_keys=True)))
    for other in (again, game.resume(again.save()), pickle.loads(pickle.dumps(play))):
        assert (other.digest(), other.state()["map"]) == (play.digest(), play.state()["map"])
    assert (again.run("right*30"), again.digest()) == (play.run("right*30"), play.digest())


def test_a_save_of_a_games_own_map_resumes(hunt):
    write_drawn(hunt / "levels")
    (play := (game := ecs_games.load(hunt)).start("cave", seed=0)).run("right*3")
    assert_resumes(game, play)


def test_a_save_of_an_outside_map_needs_no_file(hunt, outside):
    (play := (game := ecs_games.load(hunt)).start(outside, seed=0)).run("right*3")
    shutil.rmtree(outside.parent)
    assert_resumes(game, play)


def test_a_wall_with_no_look_of_its_own_still_shows_without_its_art(tmp_path, hunt):
    (cave := write_drawn(tmp_path / "drawn").with_suffix(".yaml")).write_text(
        "map: cave.tmx\ntemplates: {wall: {Tile: {solid: true}}}"
    )
    tilemap = (game := ecs_games.load(hunt)).resume(game.start(cave).save()).world.resource(TileMap)
    assert tilemap.tiles[tilemap.characters["wall"]][Appearance] == Appearance()


@pytest.mark.parametrize(
    ("change", "words"),
    [({"rows": ["#", "##"]}, "rectangle"), ({"terrain": {"#": "coin"}}, "its terrain"), ({"entities": [3]}, "mapping")],
)
def test_a_damaged_map_in_a_save_is_refused(hunt, tmp_path, change, words):
    data = (game := ecs_games.load(hunt)).start(write_drawn(tmp_path / "drawn")).save()
    data["level"] = json.loads(data["level"]["!"])
    data["level"]["map"] |= change
    with pytest.raises(ecs_games.ContentError, match=words):
        game.resume(data)


@pytest.mark.parametrize(
    ("fate", "has_art"), slow_rows_after(3, [("kept", True), ("repainted", True), ("moved", False), ("gone", False)])
)
def test_a_recording_replays_whatever_becomes_of_its_map(hunt, outside, tmp_path, capsys, fate, has_art):
    (hunt / "levels/a.yaml").unlink()
    recorder = Recorder(take := tmp_path / "take.yaml")
    session = Session(LoadedGame(hunt), Choice(outside, 1), "en", on_round=recorder.follow)
    session.key("RIGHT", 1)
    for _ in range(5):
        session.update(0.1)
    recorder.save()
    if fate == "repainted":
        (outside.parent / "sets/tiles.png").write_bytes(picture("blue"))
    elif fate == "moved":
        outside.with_suffix(".tmx").write_text(CAVE.replace('x="24"', 'x="64"'))
    elif fate == "gone":
        shutil.rmtree(outside.parent)
    assert read_cases(LoadedGame(hunt), take)[0].run() is None
    replay = Replay(LoadedGame(hunt), take, "en", True, lambda played: None)
    for _ in range(6):
        replay.update(0.1)
    shown = replay.round.simulation
    assert shown.state()["counters"]["score"] == session.round.simulation.state()["counters"]["score"] >= 10
    assert (bool(shown.world.resource(MapArt).layers), shown.level.settings.title) == (has_art, "Deep")
    assert ("without the art" in capsys.readouterr().err) != has_art


@contextlib.contextmanager
def watching(game, level):
    session = Session(LoadedGame(game), Choice(level, 1), "en")
    with contextlib.closing(Reloader(session)) as reloader:

        def save(path, data):
            before = (session.round, session.error)
            path.write_bytes(data)
            wait_for(lambda: reloader.poll() or (session.round, session.error) != before)
            return session.error

        yield save


@pytest.mark.slow
@pytest.mark.parametrize("inside", [True, False])
def test_saving_the_map_or_what_it_links_to_reloads(hunt, tmp_path, inside):
    cave = write_drawn(hunt / "levels" if inside else tmp_path / "drawn")
    with watching(hunt, "cave" if inside else cave) as save:
        for name, data in DRAWN.items():
            assert save(cave.parent / name, data) is None
        assert "new.tsx" in save(cave, CAVE.replace("tiles.tsx", "new.tsx").encode())
        assert save(cave.parent / "sets/new.tsx", TILES.encode()) is None


@pytest.mark.slow
def test_saving_a_sound_a_sheet_or_a_font_reloads(hunt):
    with watching(hunt, "a") as save:
        for ending in ("ogg", "mp3", "flac", "json", "ttf"):
            assert save(hunt / f"any.{ending}", b"") is None
