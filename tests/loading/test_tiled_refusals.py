"""Files from Tiled that are damaged, too large, unsupported, or that reach out of the game."""

import os
import shutil
import tracemalloc

import pytest

import ecs_games
from ecs_games.errors import ContentError
from ecs_games.loading.importers import elements, links, tiled_cells
from ecs_games.loading.importers.editors import read_editor_level
from tests.loading.tiled_maps import chunks, level, make_game, objects, packed, properties, save, tile_set, tiles

ONE = tiles([[1, 0], [0, 0]])
BASE64 = ONE | {"encoding": "base64"}
WRONG = {
    **{name: (level(ONE, orientation=name), f"the map is {name}") for name in ("isometric", "staggered", "hexagonal")},
    "blend mode": (level(ONE | {"mode": "multiply"}), 'the layer "Ground" has the mode "multiply"'),
    "compression": (level(BASE64 | {"compression": "lzma"}), 'the compression "lzma", which is not supported'),
    "too few": (level(ONE | {"data": [1]}), 'the layer "Ground" should have 2 by 2 tiles here, but has 1'),
    "too many": (level(ONE | {"data": [1] * 9}), "but has more"),
    "negative": (level(ONE | {"data": [1, -1, 0, 0]}), 'the tiles of the layer "Ground" are damaged'),
    "not zlib": (level(BASE64 | {"data": "AAAA", "compression": "zlib"}), "are damaged"),
    "not zstd": (level(BASE64 | {"data": "AAAAAAAA", "compression": "zstd"}), "are damaged"),
    "no such tile": (level(ONE | {"data": [25, 0, 0, 0]}), 'number 25, but the tile set "set" has no tile 24'),
    "no set": (level(ONE, sets=[tile_set(firstgid=5)]), "no set has it"),
    "no image": (level(ONE, sets=[tile_set("gone.png")]), 'there is no image "gone.png"'),
    "no picture": (level(ONE, sets=[tile_set("../game.yaml")]), 'the image "../game.yaml" cannot be read'),
    "not a number": (level(objects({"x": "nan", "y": 0})), '"x" of the object 1 must be a number'),
    "no tile size": (level(ONE, tilewidth=0), '"tilewidth" of the map must be a number from 1'),
    "colour": (level(ONE | {"tintcolor": "red"}), "must be a colour"),
    "front": (level(ONE | {"properties": properties(front="maybe")}), 'the front "maybe"'),
    "too large": (level(size=(1025, 2)), "the map is 1025 by 2 tiles"),
    "a layer too large": (level(ONE | {"width": 90000, "height": 90000}), "90000 by 90000"),
    "chunks far apart": (level(chunks((0, 0, [[1]]), (900000, 0, [[1]])), infinite=True), "the map is 900016 by 16"),
    "too many cells": (level(*[ONE] * 17, size=(1024, 1024)), "17 layers of 1024 by 1024"),
    "too many layers": (level(*[objects()] * 257), "257 layers"),
}
FORMS = pytest.mark.parametrize("form", ["tmx", "tmj"])


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path / "game")


def refusal(path, game):
    with pytest.raises(ContentError) as caught:
        read_editor_level(path, 0, game)
    (problem,) = caught.value.problems
    return problem


@FORMS
@pytest.mark.parametrize("case", WRONG)
def test_it_says_what_is_wrong_and_where(game, case, form):
    problem = refusal(save(WRONG[case][0], game / f"levels/a.{form}"), game)
    assert WRONG[case][1] in problem.message
    assert problem.place.line
    assert problem.place.source.name.endswith(f"a.{form}")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tmx", '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>', "its own entities"),
        ("a.tmx", "<map>" + "<group>" * 99, "nesting"),
        ("a.tmx", "<map><layer></map>", "not valid XML"),
        ("a.tmx", "\n", "the file is empty"),
        ("a.tmx", "<tileset/>", "not a Tiled map"),
        ("a.tmj", '{"layers": [' * 99, "nesting"),
        ("a.tmj", "[" * 200_000, "nests too deeply"),
        ("a.tmj", '{"layers": [}', "not valid JSON"),
        ("a.tmj", '{"layers": 3}', '"layers" must be a list'),
        ("a.tmj", "[]", "not a Tiled map"),
    ],
    ids=lambda value: value[:24],
)
def test_what_tiled_would_never_save(game, name, text, message):
    (path := game / "levels" / name).write_text(text)
    assert message in refusal(path, game).message


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_unpacked_no_further_than_its_size(game, compression, monkeypatch):
    monkeypatch.setattr(links, "LARGEST_EDITOR_FILE", 100_000)  # reading makes room for that much
    layer = BASE64 | {"compression": compression, "data": packed(bytes(8_000_000), compression)}
    path = save(level(layer), game / "levels/a.tmx")
    refusal(path, game)
    tracemalloc.start()
    message, peak = refusal(path, game).message, tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "but has more" in message
    assert peak < 4_000_000


def test_chunks_on_top_of_each_other_count_toward_the_limit(game, monkeypatch):
    monkeypatch.setattr(tiled_cells, "MOST_CELLS", 7)
    document = level(chunks(*[(0, 0, [[1, 1]])] * 4), infinite=True)
    assert "passes the limit of 7 tiles" in refusal(save(document, game / "levels/a.tmx"), game).message


def linking(kind, folder):
    """A map whose link of this kind leads into the folder, which gets the file."""
    if kind == "image":
        return level(ONE, sets=[tile_set(f"{folder}/sheet.png")])
    if kind == "image layer":
        return level({"type": "imagelayer", "image": f"{folder}/sheet.png"})
    if kind == "image of a tile set":
        return level(ONE, sets=[{"firstgid": 1, "source": tile_set(f"{folder}/sheet.png")}])
    if kind == "tile set":
        return level(ONE, sets=[{"firstgid": 1, "source": f"{folder}/set.tsx"}])
    return level(objects({"x": 0, "y": 0, "template": f"{folder}/thing.tx"}))


@pytest.fixture
def elsewhere(game):
    folder = game.parent / "elsewhere"
    folder.mkdir()
    shutil.copy(game / "images/sheet.png", folder)
    save(tile_set("sheet.png") | {"type": "tileset"}, folder / "set.tsx")
    save({"type": "template", "object": {"name": "x"}}, folder / "thing.tx")
    return folder


KINDS = pytest.mark.parametrize("kind", ["image", "image layer", "image of a tile set", "tile set", "template"])


@KINDS
@pytest.mark.parametrize("way", ["../../elsewhere", "..\\..\\elsewhere", "absolute", "link", "C:/elsewhere"])
def test_no_file_outside_the_game_is_read(game, elsewhere, kind, way):
    if way == "link":
        if os.name == "nt":
            pytest.skip("links need a privilege there")
        (game / "levels/link").symlink_to(elsewhere)
    path = save(linking(kind, elsewhere.as_posix() if way == "absolute" else way), game / "levels/a.tmx")
    assert "is outside the game's folder" in refusal(path, game).message


@KINDS
def test_a_level_from_elsewhere_reads_within_its_folder_and_no_further(game, elsewhere, kind):
    path = save(linking(kind, "."), elsewhere / "a.tmj")
    assert ecs_games.load(game).start(path, players=0).state()["map"] == ["..", ".."]
    (elsewhere / "inner").mkdir()
    assert "is outside the folders" in refusal(save(linking(kind, ".."), elsewhere / "inner/a.tmj"), game).message


def test_a_yaml_level_names_no_map_outside_the_game(game, elsewhere):
    save(level(), elsewhere / "a.tmx")
    (game / "levels/a.yaml").write_text("map: ../../elsewhere/a.tmx")
    with pytest.raises(ContentError, match="is outside the game's folder"):
        ecs_games.load(game).start("a")


def test_what_a_template_passes_on_counts_for_each_object(game, monkeypatch):
    monkeypatch.setattr(elements, "_MOST_EFFORT", 1000)
    save(
        {"type": "template", "object": {"properties": properties(**{f"p{n}": n for n in range(50)})}},
        game / "levels/a.tx",
    )
    assert read_editor_level(save(level(objects({"template": "a.tx"})), game / "levels/a.tmx"), 0, game).entries
    path = save(level(objects(*[{"template": "a.tx"}] * 9)), game / "levels/a.tmx")
    assert "the map uses too many different tiles, properties" in refusal(path, game).message
