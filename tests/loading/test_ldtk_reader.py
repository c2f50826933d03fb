"""From LDtk's JSON to the form that all editors share."""

import json

import pytest

from ecs_games.errors import ContentError
from ecs_games.loading.importers import ldtk, ldtk_tiles
from ecs_games.loading.importers.links import Links
from ecs_games.loading.nodes import to_python
from tests.loading.ldtk_sample import ICONS, busy_project, cutout, entity, field, layer, level, project, save, tile
from tests.machine import make_link


@pytest.fixture
def read(tmp_path):
    def read(data, index=0):
        path = save(tmp_path / "game", data)
        return ldtk.read_level(path, index, Links(path, path.parent))

    return read


@pytest.fixture
def thing(read):
    return lambda one, **keys: read(project(level(layer("A", "Entities", entities=[one], **keys)))).layers[0].things[0]


def refusal(read, data):
    """The line that the error points at, and the error."""
    with pytest.raises(ContentError) as caught:
        read(data)
    [problem] = caught.value.problems
    return problem.place.source.lines[problem.place.line - 1].strip(), str(problem)


def names(marks, columns):
    text = "".join("." if not cell else (marks.meanings[cell - 1].name or "?")[0] for cell in marks.cells)
    return " ".join(text[start : start + columns] for start in range(0, len(text), columns))


def test_values_are_known_by_identifier_number_and_layer(read):
    imported = read(project(level(layer("Ground", "IntGrid", values="1020 0003 1111"))))
    marks = imported.layers[0].marks
    assert (imported.size, imported.tile, imported.background) == ((4, 3), (8, 8), "#10203a")
    assert names(marks, 4) == "W.?. ...C WWWW"
    assert marks.meanings[1].aliases == ("2", "Ground")


def test_the_finest_int_grid_is_the_maps_and_a_coarser_one_covers_several_tiles(read):
    fine, coarse = layer("A", "IntGrid", values="0000 0000 0000"), layer("B", "IntGrid", values="01 30", grid=16)
    imported = read(project(level(fine, coarse | {"__pxTotalOffsetX": -8}, size=(30, 20))))
    assert names(imported.layers[1].marks, 4) == ".WW. .WW. C..."


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"grid": 12}, "8-pixel grid"),
        ({"offset": (0, 3)}, "8-pixel grid"),
        ({"definition": {"parallaxFactorY": 1}}, "parallax"),
    ],
)
def test_values_that_are_off_the_grid_are_left_out_with_a_warning(read, keys, cause):
    imported = read(project(level(layer("A", "IntGrid", values="0"), layer("B", "IntGrid", values="1", **keys))))
    [warning] = imported.warnings
    assert imported.layers[1].marks is None
    assert '"B"' in warning.message
    assert cause in warning.message


def test_an_enum_tag_is_a_tiles_class(read):
    tiles = [tile(0, 0, 7), tile(0, 0, 1), tile(8, 0, 1)]
    tags = {"enumTags": [{"enumValueId": "Spikes", "tileIds": [6, 7]}]}
    imported = read(project(level(layer("A", "Tiles", tiles=tiles)), tile_set=tags))
    assert names(imported.layers[0].marks, 4) == "S?.. .... ...."


@pytest.mark.parametrize(("own_tiles", "pictured"), [([], [True, True, True]), ([tile(0, 0)], [False, True, True])])
def test_auto_layers_picture_their_source_unless_they_lie_under_its_own_tiles(read, own_tiles, pictured):
    auto = layer("Auto", "AutoLayer", tiles=[tile(0, 0)], definition={"autoSourceLayerDefUid": 101})
    layers = read(project(level(auto, layer("Ground", "IntGrid", values="1", tiles=own_tiles), auto))).layers
    assert [item.marks is layers[1].marks for item in layers] == pictured


@pytest.mark.parametrize(("scaling", "anchor", "size"), [(True, (0, 0), 0.75), (False, (2, 1.5), 1)])
def test_parallax_is_as_the_editor_shows_it(read, scaling, anchor, size):
    definition = {"parallaxFactorX": 0.25, "parallaxFactorY": -0.5, "parallaxScaling": scaling}
    art = read(project(level(layer("A", "Tiles", tiles=[tile(16, 0)], definition=definition)))).layers[0].art
    assert (art.parallax, art.anchor, art.stamps[0].size) == ((0.75, 1.5), anchor, (size, size))
    assert [decal.x for decal in art.decals] == [1.5] * scaling


@pytest.mark.parametrize(("pivot", "centre"), [((0, 0), (3, 3.5)), ((0.5, 1), (2, 0.5)), ((1, 0.5), (1, 2))])
def test_an_entity_hangs_from_its_pivot(thing, pivot, centre):
    found = thing(entity("Hero", 12, 16, size=(16, 24), pivot=pivot), offset=(4, 0))
    assert ((found.x, found.y), found.size, found.is_resized) == (centre, (2, 3), False)


def test_fields_become_properties_and_points_a_path(thing):
    fields = [
        *(field("a", "Int", 3), field("b", "Float", 0.5), field("c", "Bool", False), field("d", "Multilines", "x\ny")),
        *(field("e", "LocalEnum.Item", "Key"), field("f", "Color", "#FF0000"), field("g", "String", None)),
        *(field("h", "Array<Int>", [1, None, 2]), field("i", "Array<Point>", []), field("j", "EntityRef", None)),
        field("patrol", "Array<Point>", [{"cx": 3, "cy": 1}, None, {"cx": 0, "cy": 2}]),
    ]
    found = thing(entity("Mob", 12, 16, *fields, pivot=(0.5, 1), resizableX=True))
    properties = {name: to_python(node) for name, node in found.meaning.properties.items()}
    assert properties == {"a": "3", "b": "0.5", "c": "false", "d": "x\ny", "e": "Key", "f": "#FF0000", "h": ["1", "2"]}
    assert (found.points, found.is_resized) == (((2, 0), (-1, 1)), True)


def test_fields_that_cannot_be_used_are_named_once(read):
    point = {"cx": 1, "cy": 1}
    fields = [field("to", "Point", point), field("home", "Point", point), field("key", "EntityRef", {"entityIid": "a"})]
    imported = read(project(level(layer("A", "Entities", entities=[entity("Door", 0, 0, *fields)] * 2))))
    assert imported.layers[0].things[0].points == ((1, 1),)
    assert [warning.message.split('"')[1] for warning in imported.warnings] == ["home", "key"]
    assert "EntityRef" in imported.warnings[1].message


@pytest.mark.parametrize(
    ("mode", "rect", "size", "offset"),
    [
        ("Stretch", (8, 0, 16, 8), (1, 2), (0, 0)),
        ("NineSlice", (8, 0, 16, 8), (1, 2), (0, 0)),
        ("FitInside", (8, 0, 16, 8), (1, 0.5), (0, 0.75)),
        ("Cover", (14, 0, 4, 8), (1, 2), (0, 0)),
        ("FullSizeCropped", (12, 0, 8, 8), (1, 1), (0, 0.5)),
        ("FullSizeUncropped", (8, 0, 16, 8), (2, 1), (0, 0.5)),
    ],
)
def test_an_entitys_tile_fills_it_by_its_mode(thing, mode, rect, size, offset):
    stamp = thing(entity("A", 0, 0, size=(8, 16), pivot=(0.5, 1), picture=cutout(8, 0, 16), tileRenderMode=mode)).stamp
    assert (stamp.frames[0][0], stamp.size, stamp.offset) == (rect, size, offset)


def test_a_built_in_icon_is_no_picture(thing):
    assert thing(entity("Hero", 0, 0, picture=cutout(uid=ICONS))).stamp is None


def test_the_levels_of_all_worlds_follow_one_another(tmp_path, read):
    data = project(level(name="Start"), level(name="Cave"), level(name="Start", size=(8, 8)))
    data["worlds"] = [
        {"identifier": "Up", "levels": data["levels"][:2]},
        {"identifier": "Down", "levels": data["levels"][2:]},
    ]
    path = save(tmp_path, data | {"levels": []})
    assert ldtk.level_names(path, Links(path, tmp_path)) == ["Up.Start", "Cave", "Down.Start"]
    assert read(data | {"levels": []}, 2).size == (1, 1)


def test_a_level_in_its_own_file_finds_images_from_the_projects_folder(tmp_path, read):
    data = busy_project()
    (tmp_path / "game" / "world").mkdir(parents=True)
    (tmp_path / "game" / "world" / "Cave.ldtkl").write_text(json.dumps(data["levels"][0]), "utf-8")
    data["levels"][0] |= {"layerInstances": None, "externalRelPath": "world/Cave.ldtkl"}
    imported = read(data)
    assert imported.place.source.name.endswith("Cave.ldtkl")
    assert [image.path.name for image in imported.images.values()] == ["sheet.png"]


@pytest.mark.parametrize("key", ["relPath", "bgRelPath", "externalRelPath"])
@pytest.mark.parametrize("way", ["../secret.png", "absolute", "link.png"])
def test_no_file_outside_the_game_is_read(tmp_path, read, key, way):
    (tmp_path / "secret.png").write_text("{}", "utf-8")
    (tmp_path / "game").mkdir()
    if way == "link.png":
        make_link(tmp_path / "game" / way, tmp_path / "secret.png")
    data = busy_project()
    holder = data["defs"]["tilesets"][0] if key == "relPath" else data["levels"][0]
    holder[key] = str(tmp_path / "secret.png") if way == "absolute" else way
    line, said = refusal(read, data)
    assert line.startswith(f'"{key}"')
    assert "is outside the game's folder" in said


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"1.5.3"', '"0.9.3"', '"jsonVersion"', 'files of LDtk "0.9.3" are not supported'),
        ('"relPath": "art/sheet.png"', '"relPath": "a.aseprite"', '"relPath"', "Aseprite's own files"),
        ('"relPath": "art/sheet.png"', '"relPath": null', '"relPath"', '"Sheet" has no image'),
        ('"relPath": "art/sheet.png"', '"relPath": "gone.png"', '"relPath"', 'there is no image "gone.png"'),
        ('"__tilesetDefUid": 1', f'"__tilesetDefUid": {ICONS}', '"relPath"', "built-in icons"),
        ('"__tilesetDefUid": 1', '"__tilesetDefUid": 5', '"__tilesetDefUid"', "no tile set with the uid 5"),
        ('"AutoLayer"', '"Hexagons"', '"__type"', '"__type" cannot hold "Hexagons"'),
        ('"__gridSize": 8', '"__gridSize": 0', '"__gridSize"', "greater than 0"),
        ('"__cWid": 4', '"__cWid": 5', '"intGridCsv"', "12 values for 5 by 3 cells"),
        ('"a": 0.5', '"a": NaN', '"a"', '"a" cannot hold NaN'),
        ('"cx": 2', '"x": 2', "{", '"cx" is missing'),
        ('"f": 3,', '"f": 3', '"t"', "not valid JSON"),
        ('"pxHei": 16', '"pxHei": 8', "{", "outside the image"),
        ('"pxHei": 24', '"pxHei": 16000000', "{", "4 by 2000000 tiles, outside the limit"),
        ('"f": 3', '"f": ' + "9" * 5000, "{", "too many digits"),
        ('"f": 3', '"f": ' + "[" * 200_000, "{", "nested too deeply"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_at_its_place(read, old, new, line, words):
    found, said = refusal(read, json.dumps(busy_project(), indent="\t").replace(old, new))
    assert found.startswith(line)
    assert words in said


def test_a_file_on_one_line_still_gives_the_column(read):
    text = json.dumps(busy_project(), separators=(",", ":")).replace('"f":3', '"f":4')
    column = text.index('"f":4') + len('"f":4')
    assert f"world.ldtk:1:{column}: " in refusal(read, text)[1]


def test_stacks_take_bounded_room(read, monkeypatch):
    tall = layer("A", "AutoLayer", tiles=[tile(0, 0)] * 20)
    assert [len(item.art.decals) for item in read(project(level(tall))).layers] == [0] * 7 + [12]
    assert "pass the limit" in refusal(read, project(level(tall, tall, tall, size=(8192, 8192))))[1]
    monkeypatch.setattr(ldtk_tiles, "_MOST_DECALS", 11)
    assert "limit of 11 tiles" in refusal(read, project(level(tall)))[1]
