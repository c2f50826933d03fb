"""What a map from Tiled means to a game."""

import json
import pickle

import pytest

import ecs_games
from ecs_games.authoring.checking import check_game
from ecs_games.cli import main
from ecs_games.components.appearance import Appearance
from ecs_games.components.identity import Template
from ecs_games.components.map_art import MapArt
from ecs_games.components.scenery import Assets, Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.errors import ContentError
from tests.loading.tiled_maps import chunks, level, make_game, objects, properties, save, tile_set, tiles
from tests.manual import code_blocks

FLOOR = tiles([[0] * 4] * 3 + [[1] * 4]) | {"class": "wall"}
POINT = {"point": True, "x": 12, "y": 12}


class Studio:
    def __init__(self, folder, form):
        self.folder, self.form = make_game(folder), form

    def save(self, *layers, rest=None, **options):
        path = save(level(*layers, **{"size": (4, 4)} | options), self.folder / f"levels/cave.{self.form}")
        if rest is not None:
            path.with_name("ruled.yaml").write_text(f"map: {path.name}\n{rest}")
        return path

    def start(self, *layers, rest=None, players=0, **options):
        self.save(*layers, rest=rest, **options)
        return ecs_games.load(self.folder).start("cave" if rest is None else "ruled", players=players, seed=0)

    def entity(self, item, **options):
        (found,) = self.start(FLOOR, objects(item), **options).state()["entities"]
        return found

    def problems(self, *layers, **options):
        self.save(*layers, **options)
        return [problem for problem in check_game(self.folder, ())[0] if "levels" in str(problem.place)]


@pytest.fixture(params=["tmx", "tmj"])
def studio(request, tmp_path):
    return Studio(tmp_path / "game", request.param)


@pytest.fixture
def tmx(tmp_path):
    return Studio(tmp_path / "game", "tmx")


def places(play):
    return [(one["template"], one["Position"]["x"], one["Position"]["y"]) for one in play.state()["entities"]]


def test_classes_name_terrain_and_entities_and_the_topmost_terrain_wins(studio):
    classes = {1: "WALL", 2: "Thin Ice", 3: "RedKey", 4: "Floor"}
    lower, upper = tiles([[1, 1, 9, 4]]), tiles([[9, 2, 3, 0]], "Upper")
    play = studio.start(lower, upper, size=(4, 1), sets=[tile_set(classes=classes)])
    assert play.state()["map"] == ["#t.f"]
    assert places(play) == [("red_key", 2.5, 0.5)]
    assert [cell > 0 for cell in play.world.resource(MapArt).layers[1].cells] == [True, True, False, False]


def test_a_layers_class_is_for_tiles_that_have_none(studio):
    layer = tiles([[1, 2, 0]]) | {"class": "wall"}
    assert studio.start(layer, size=(3, 1), sets=[tile_set(classes={2: "thin-ice"})]).state()["map"] == ["#t."]


@pytest.mark.parametrize(
    ("shape", "rows"),
    [
        ({"x": 8, "y": 7, "width": 17, "height": 9}, "..../.##./..../...."),
        ({"x": -80, "y": 24, "width": 800, "height": 2}, "..../..../..../####"),
        ({"x": 16, "y": 0, "width": 24, "height": 8, "rotation": 90}, ".#../.#../.#../...."),
        ({"x": 8, "y": 16, "point": True}, "..../..../.#../...."),
        ({"x": 8, "y": 16, "gid": 1}, "..../.#../..../...."),
    ],
)
def test_an_object_that_names_terrain_fills_its_tiles(tmx, shape, rows):
    assert tmx.start(objects(shape | {"type": "wall"})).state()["map"] == rows.split("/")


@pytest.mark.parametrize(
    ("item", "place"),
    [
        ({"type": "hero", "x": 8, "y": 16, "width": 8, "height": 8}, (1.5, 2.25)),
        ({"type": "hero", "x": 8, "y": 8, "width": 8, "height": 16}, (1.5, 2.25)),
        ({"type": "hero", "x": 10, "y": 20, "width": 4, "height": 4}, (1.5, 2.25)),
        ({"type": "hero", "x": 12, "y": 24, "point": True}, (1.5, 2.25)),
        ({"type": "hero", "x": 12, "y": 26, "gid": 1}, (2.0, 2.25)),
        ({"type": "hero", "x": 1, "y": 8, "point": True}, (0.375, 1.0)),
        ({"type": "red_key", "x": 10, "y": 6, "point": True}, (1.25, 0.75)),
        ({"type": "red_key", "x": 8, "y": 24, "gid": 1}, (1.5, 2.5)),
        ({"type": "red_key", "x": 8, "y": 8, "width": 4, "height": 4, "ellipse": True}, (1.25, 1.25)),
    ],
)
def test_an_object_stands_where_it_is_drawn_but_not_in_the_floor(tmx, item, place):
    at = tmx.entity(item)["Position"]
    assert (at["x"], at["y"]) == place


def test_what_keeps_to_tiles_is_put_on_one(tmx):
    rest = "templates: {red_key: {Solid: {}}}"
    found = tmx.entity({"type": "red_key", "x": 9, "y": 6, "width": 9, "height": 9}, rest=rest)
    assert (found["Position"]["x"], found["Position"]["y"], found["Hitbox"]["size"][0]) == (1.5, 1.5, 0.5)


@pytest.mark.parametrize(
    ("name", "shape", "size", "centre"),
    [
        ("lift", {"width": 24, "height": 4}, [3, 0.5], (1.5, 1.25)),
        ("lift", {"width": 16, "height": 8, "gid": 1}, [2, 1], (1, 0.5)),
        ("red_key", {"width": 16, "height": 16}, [2, 2], (1, 2)),
        ("red_key", {"width": 16, "height": 8, "rotation": -90}, [1, 2], (0.5, 0)),
        ("red_key", {"width": 8, "height": 8}, [0.5, 0.5], (0.5, 1.5)),
        ("hero", {"width": 16, "height": 16}, [0.75, 1.5], (1, 2.25)),
    ],
)
def test_a_resized_object_sizes_a_platform_or_a_zone(tmx, name, shape, size, centre):
    found = tmx.entity({"type": name, "x": 0, "y": 8} | shape)
    assert (found["Hitbox"]["size"][:2], (found["Position"]["x"], found["Position"]["y"])) == (size, centre)


def test_a_line_is_a_path(studio):
    line = [{"x": 4, "y": 0}, {"x": 20, "y": 0}, {"x": 20, "y": -8}]
    found = studio.entity({"type": "lift", "x": 0, "y": 12, "polyline": line})
    assert (found["Position"]["x"], found["Position"]["y"], found["Path"]["points"]) == (0.5, 1.5, [[2, 0], [2, -1]])


@pytest.mark.parametrize(
    ("values", "component", "field", "value"),
    [
        ({"Walk.speed": 7.5}, "Walk", "speed", 7.5),
        ({"walk.SPEED": "7"}, "Walk", "speed", 7),
        ({"Walk_speed": 7}, "Walk", "speed", 7),
        ({"Speed": 7}, "Walk", "speed", 7),
        ({"walk": {"Air Control": 0.25}}, "Walk", "air_control", 0.25),
        ({"stats": {"speed": 7}}, "Walk", "speed", 7),
        ({"Hitbox.size": "[0.5, 0.25, 1]"}, "Hitbox", "size", [0.5, 0.25, 1]),
        ({"color": "#ff102030"}, "Appearance", "color", "#102030"),
        ({"Path.pause": 2}, "Path", "pause", 2),
        ({"AMMO": 5}, "Vars", "ammo", 5),
        ({"Vars.Ammo": False}, "Vars", "ammo", 0),
    ],
)
def test_properties_set_fields_and_variables(studio, values, component, field, value):
    assert studio.entity(POINT | {"type": "hero", "properties": properties(**values)})[component][field] == value


def test_an_object_inherits_from_its_template_and_that_from_its_tile(studio):
    own = {"id": 0, "class": "hero", "properties": properties(ammo=2, speed=2, Walk={"air_control": 0.5})}
    base = {"gid": 1, "properties": properties(ammo=3, speed=3)}
    template = {"tileset": {"firstgid": 1, "source": tile_set(tiles=[own])}, "object": base}
    found = studio.entity({"x": 8, "y": 24, "template": template, "properties": properties(ammo=4)})
    assert (found["Vars"]["ammo"], found["Walk"]["speed"], found["Walk"]["air_control"]) == (4, 3, 0.5)


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ({}, 'the object 1 in the layer "Things" has no class, so it is left out'),
        ({"type": "heor", "name": "Jo"}, '"Jo" in the layer "Things" is a "heor", which names no template'),
        (
            {"type": "hero", "properties": properties(sped=1)},
            '"sped" of the object 1 in the layer "Things" is no field',
        ),
        ({"type": "guard", "properties": properties(speed=1)}, "may be Walk.speed or Path.speed"),
        ({"type": "wall", "properties": properties(solid=False)}, "terrain has none"),
        ({"type": "red_key", "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 0}]}, '"red_key" has no Path'),
        ({"type": "wall", "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 0}]}, "a line cannot be the terrain"),
    ],
)
def test_what_means_nothing_is_a_warning(studio, item, message):
    (problem,) = studio.problems(FLOOR, objects({"x": 12, "y": 12} | item))
    assert problem.warning
    assert message in problem.message


def test_a_wrong_value_names_its_line_and_its_object(studio):
    item = POINT | {"type": "hero", "name": "Jo", "properties": properties(speed="fast")}
    (problem,) = studio.problems(FLOOR, objects(item))
    assert problem.message == 'Walk.speed must be a number, not "fast" (the object "Jo" in the layer "Things")'
    lines = problem.place.source.lines
    assert '"speed"' in lines[problem.place.line - (studio.form == "tmx")]


def test_a_bare_name_that_two_included_games_have_is_a_warning(tmx):
    for name in ("one", "two"):
        (tmx.folder / name).mkdir()
        (tmx.folder / name / "game.yaml").write_text("title: x")
        (tmx.folder / name / "templates.yaml").write_text("gem: {}")
    game = tmx.folder / "game.yaml"
    game.write_text(game.read_text().replace("[common]", "[one, two]"))
    (problem,) = tmx.problems(objects(POINT | {"type": "Gem"}, POINT | {"type": "Two/Gem"}))
    assert "may be one/gem or two/gem" in problem.message


def test_the_maps_properties_are_keys_of_the_level(studio):
    values = properties(Title="Deep", **{"camera.view": "top", "counters.score": 4, "set.hero.Walk.speed": 9})
    play = studio.start(objects(POINT | {"type": "hero"}), properties=values, rest="counters: {score: 5}")
    assert not play.world.resource(TileMap).side_view
    assert (play.state()["counters"]["score"], play.state()["entities"][0]["Walk"]["speed"]) == (5, 9)
    (problem,) = studio.problems(FLOOR, properties=properties(titel="x"))
    assert (problem.warning, problem.remedy) == (True, 'did you mean "title"?')


def test_the_background_is_the_sky_unless_the_game_has_one(studio):
    assert studio.start(FLOOR, backgroundcolor="#112233").world.resource(Scenery).sky == ("#090909",)
    game = studio.folder / "game.yaml"
    game.write_text(game.read_text().replace('sky: ["#090909"]', "fog: 9"))
    assert studio.start(FLOOR, backgroundcolor="#112233").world.resource(Scenery).sky == ("#112233",)


def test_a_yaml_level_gives_meaning_to_a_map_that_was_not_drawn_for_the_game(studio):
    rest = code_blocks("docs/editors.md")[-1][1].removeprefix("map: cave.tmx")
    things = objects(POINT | {"name": "start"}, POINT | {"type": "Camera"})
    layers = tiles([[0] * 4] * 3 + [[1, 1, 1, 2]], "StoneWork"), things
    play = studio.start(*layers, sets=[tile_set(classes={2: "Chest"})], rest=rest, players=1)
    play.step()
    assert (play.state()["map"][3], play.state()["counters"]["score"]) == ("###t", 2)
    assert [name for name, *_ in places(play)] == ["red_key", "hero"]
    (problem,) = studio.problems(*layers, rest=rest)
    assert problem.message == 'nothing in the map is called "Chest"'


@pytest.mark.parametrize(("written", "message"), [("cave.tmx#2", 'no level "2"'), ("cove.tmx", 'no map "cove.tmx"')])
def test_a_yaml_level_names_what_is_not_there(tmx, written, message):
    tmx.save(FLOOR).with_name("ruled.yaml").write_text(f"map: {written}\nlegend: {{Stone: wall}}")
    with pytest.raises(ContentError, match=message) as caught:
        ecs_games.load(tmx.folder).start("ruled")
    assert len(caught.value.problems) == 1


def test_an_infinite_map_reaches_to_its_farthest_entity(studio):
    ground = chunks((-16, 16, [[1]])) | {"class": "wall"}
    play = studio.start(ground, objects(POINT | {"type": "red_key"}), infinite=True)
    rows = play.state()["map"]
    assert (len(rows[0]), len(rows), rows[16][0], places(play)) == (32, 32, "#", [("red_key", 17.5, 1.5)])


def test_it_is_saved_resumed_and_pickled_as_any_level(tmx):
    things = objects(POINT | {"type": "hero"}, {"type": "red_key", "gid": 2, "x": 24, "y": 24})
    play = tmx.start(FLOOR, things, players=1)
    play.run("right:20")
    resumed = ecs_games.load(tmx.folder).resume(json.loads(json.dumps(play.save())))
    assert resumed.digest() == pickle.loads(pickle.dumps(play)).digest() == play.digest()


@pytest.mark.slow
def test_it_is_solved_and_its_script_passes_as_a_scenario(tmx, capsys):
    rest = "rules: [{when: {touched: [hero, red_key]}, do: win}]"
    tmx.save(FLOOR, objects(POINT | {"type": "hero", "x": 4}, POINT | {"type": "red_key", "x": 28, "y": 20}), rest=rest)
    (tmx.folder / "tests").mkdir()

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([arguments[0], str(tmx.folder), *arguments[1:]])
        assert not stop.value.code
        return capsys.readouterr().out

    scenario = {
        "name": "won",
        "level": "ruled",
        "script": run("solve", "--level", "ruled"),
        "expect": {"outcome": "win"},
    }
    (tmx.folder / "tests/won.yaml").write_text(json.dumps({"scenarios": [scenario]}))
    assert "1 passed" in run("test")


CLASSED = [tile_set(classes={2: "Red Key", 3: "ThinIce"})]
SPAWN = "{spawn: {template: red_key, at: [1, 1]}}"


def cut_of(play, look):
    return look and play.world.resource(Assets).sheets[look.image].frames[look.cell].rect


def key_cuts(play):
    keys = [entity for entity, template in play.world.query(Template) if template.name == "red_key"]
    return [cut_of(play, play.world.find(entity, Appearance)) for entity in keys]


@pytest.mark.parametrize(
    ("thing", "rest"),
    [
        ("lift", f"rules: [{{when: start, do: {SPAWN}}}]"),
        ("lift", "rules: [{when: start, do: {become: {template: red_key, target: lift}}}]"),
        ("lift", "entities: [{template: red_key, at: [1, 1]}]"),
        ("red_key", ""),
    ],
)
def test_an_entity_with_no_look_takes_the_tile_of_its_class_however_it_comes(studio, thing, rest):
    play = studio.start(FLOOR, objects(POINT | {"type": thing}), sets=CLASSED, rest=rest)
    assert key_cuts(play) == [(8, 0, 8, 8)]


def test_a_hidden_object_takes_no_tile(tmx):
    assert key_cuts(tmx.start(FLOOR, objects(POINT | {"type": "red_key", "visible": False}), sets=CLASSED)) == [None]


@pytest.mark.parametrize(("is_visible", "cut"), [(True, (16, 0, 8, 8)), (False, None)])
def test_terrain_that_a_rule_lays_has_its_tile_unless_the_map_hides_it(tmx, is_visible, cut):
    ice = tiles([[3, 0, 0, 0]] + [[0] * 4] * 3, visible=is_visible)
    play = tmx.start(
        FLOOR, ice, sets=CLASSED, rest="rules: [{when: start, do: {set_tile: {at: [1, 1], to: thin_ice}}}]"
    )
    tilemap = play.world.resource(TileMap)
    assert cut_of(play, tilemap.tiles[tilemap.rows[1][1]].get(Appearance)) == cut


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_a_save_goes_on_alike_when_rules_spawn_what_has_a_tiles_look(tmx, is_elsewhere):
    tmx.save(FLOOR, objects(POINT | {"type": "red_key", "visible": False}), sets=CLASSED)
    path = tmx.folder / ("ruled.yaml" if is_elsewhere else "levels/ruled.yaml")
    path.write_text(f"map: cave.tmx\nrules: [{{when: start, do: {SPAWN}}}, {{when: {{every: 0.05}}, do: {SPAWN}}}]")
    game = ecs_games.load(tmx.folder)
    play = game.start(path if is_elsewhere else "ruled", players=0, seed=0)
    resumed = game.resume(json.loads(json.dumps(play.save())))
    for one in (play, resumed):
        one.run("wait*5")
    assert (len(key_cuts(play)), resumed.digest()) == (3, play.digest())
    assert game.resume(resumed.save()).digest() == play.digest()


@pytest.mark.parametrize(
    ("described", "layer", "count"),
    [
        ({"objectgroup": objects({"width": 8, "height": 8})}, {}, 1),
        ({"properties": properties(Solid=True)}, {}, 1),
        ({"properties": properties(solid=False)}, {}, 0),
        ({"objectgroup": objects({"width": 8, "height": 8})}, {"class": "wall"}, 0),
    ],
)
def test_tiles_that_seem_solid_but_give_no_terrain_are_warned_of_once(studio, described, layer, count):
    sets = [tile_set(tiles=[{"id": number} | described for number in (0, 1)])]
    found = studio.problems(tiles([[0] * 4] * 3 + [[1, 1, 2, 2]]) | layer, objects(POINT | {"type": "hero"}), sets=sets)
    assert [one.remedy for one in found] == ['give the tile the class of a template with "Tile: {solid: true}"'] * count


@pytest.mark.parametrize(("legend", "row"), [("{}", "...."), ("{_: air}", "____"), ('{".": thin_ice}', "aaaa")])
def test_the_games_terrain_is_a_dot_unless_the_legend_says_otherwise(tmx, legend, row):
    (tmx.folder / "game.yaml").write_text(f"terrain: air\nlegend: {legend}")
    assert tmx.start(FLOOR).state()["map"][0] == row


def test_a_misspelt_property_is_offered_the_fields_own_name(tmx):
    (problem,) = tmx.problems(FLOOR, objects(POINT | {"type": "hero", "properties": properties(sped=3)}))
    assert problem.remedy == 'did you mean "speed"?'


def test_the_manuals_smallest_game_plays(tmx):
    for name, (_, text) in zip(("game.yaml", "templates.yaml"), code_blocks("docs/editors.md"), strict=False):
        (tmx.folder / name).write_text(text)
    drawn = tiles([[0] * 4, [0, 2, 0, 0], [0] * 4, [1] * 4])
    sets = [tile_set(classes={1: "ground", 2: "hero"})]
    assert tmx.problems(drawn, sets=sets) == []
    play = tmx.start(drawn, sets=sets, players=1)
    play.run("wait*60")
    assert places(play) == [("hero", 1.5, pytest.approx(2.6, abs=0.01))]
