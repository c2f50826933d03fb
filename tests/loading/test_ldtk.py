"""LDtk's levels in a game."""

import json
import random

import numpy as np
import pytest

import ecs_games
from ecs_games.components.appearance import Appearance
from ecs_games.components.identity import Blueprints
from ecs_games.components.scenery import Assets
from ecs_games.systems.shared.outlook import by_type
from tests.loading.ldtk_picture import composed, drawn
from tests.loading.ldtk_sample import SHEET, busy_project, cutout, entity, field, layer, level, project, save, tile
from tests.loading.sample import assert_only, problems_of, write_game
from tests.slow import slow_after

GAME = "terrain: air\n"
TEMPLATES = """\
air: {Tile: {}}
wall: {Tile: {solid: true}, Appearance: {color: red}}
hero: {Seat: {}, Walk: {speed: 5}, Gravity: {}, Hitbox: {}}
coin: {Vars: {worth: 1}, Path: {}}
"""
GROUND = layer("Ground", "IntGrid", values="0000 0000 1111")


def write(folder, data, files=None, game=GAME, templates=TEMPLATES):
    folder = write_game(folder, files, game=game, templates=templates, level=None)
    save(folder / "levels", data)
    return folder


def start(folder, data, players=0, **texts):
    return ecs_games.load(write(folder, data, **texts)).start(seed=0, players=players)


def things(*entities):
    return layer("Things", "Entities", entities=entities)


def test_identifiers_name_templates_and_fields_set_them(tmp_path):
    play = start(tmp_path, busy_project(), players=1)
    hero, coin = play.state()["entities"]
    assert (hero["Position"]["x"], hero["Position"]["y"], hero["Walk"]["speed"]) == (1.5, 1.5, 2.5)
    assert (coin["Vars"], coin["Position"]["x"]) == ({"worth": 3}, 2.5)
    play.run("right*120")
    assert play.state()["entities"][0]["Position"]["x"] == pytest.approx(2.5, abs=0.01)


def test_points_are_a_path(tmp_path):
    coin = entity("Coin", 0, 0, field("patrol", "Array<Point>", [{"cx": 2, "cy": 0}, {"cx": 2, "cy": 1}]))
    play = start(tmp_path, project(level(GROUND, things(coin))))
    play.run("wait*90")
    at = play.state()["entities"][0]["Position"]
    assert (at["x"], at["y"]) == pytest.approx((2.5, 1.5), abs=0.05)


def test_a_value_under_stacked_tiles_makes_one_entity(tmp_path):
    ground = layer("Ground", "IntGrid", values="0300 0000 1111", tiles=[tile(8, 0), tile(8, 0, 1)])
    assert [item["template"] for item in start(tmp_path, project(level(ground))).state()["entities"]] == ["coin"]


def test_an_entity_that_names_no_template_is_left_out_with_a_warning(tmp_path):
    data = project(level(GROUND, things(entity("Hero", 0, 0), entity("Coin", 8, 0), entity("Koin", 8, 8))))
    folder = write(tmp_path, data, templates=TEMPLATES.partition("coin:")[0] + "coin: {}")
    assert_only(problems_of(folder), "levels/world.ldtk:", "warning", '"Koin"', 'did you mean "coin"')


@pytest.mark.parametrize("which", ["2", "Deep"])
def test_a_yaml_level_names_one_of_many_and_adds_a_legend(tmp_path, which):
    data = project(level(GROUND), level(layer("Ground", "IntGrid", values="0000 2000 2222"), name="Deep"))
    files = {"levels/deep.yaml": f"map: world.ldtk#{which}\nlegend: {{2: wall}}\n"}
    rows = ecs_games.load(write(tmp_path, data, files)).start("deep", players=0).state()["map"]
    assert [row.count(rows[2][0]) for row in rows] == [0, 1, 4]


def scattered(seed, places, count=40):
    pick = random.Random(seed).choice
    return [tile(pick(places), pick(places), pick(range(4)), pick(range(4)), pick([1, 1, 0.6])) for _ in range(count)]


PICTURE = {"topLeftPx": [4, 2], "scale": [2, 3], "cropRect": [3, 1, 10, 6]}


@pytest.mark.parametrize(
    ("layers", "more"),
    [
        ([layer("A", "AutoLayer", tiles=scattered(1, [0, 8, 16], 90))], {}),
        ([layer("A", "AutoLayer", tiles=scattered(2, [-3, 0, 0, 8, 8, 13, 16]))], {}),
        ([layer("A", "Tiles", tiles=scattered(3, [0, 8, 16]), offset=(-11, 8), __opacity=0.5)], {}),
        ([layer("A", "IntGrid", values="0", grid=4), layer("B", "Tiles", tiles=scattered(4, [0, 8, 16]))], {}),
        ([layer("A", "IntGrid", values="0", grid=16), layer("B", "Tiles", tiles=scattered(5, [0, 8, 16]))], {}),
        ([layer("A", "Tiles", tiles=[tile(8, 8)]), layer("B", "Tiles", tiles=[tile(0, 0)], visible=False)], {}),
        ([layer("A", "Tiles", tiles=[tile(8, 8)])], {"bgRelPath": "art/sheet.png", "__bgPos": PICTURE}),
    ],
    ids=["stacked", "off the grid", "offset and faint", "coarser", "finer", "hidden", "background"],
)
def test_it_is_drawn_as_its_json_says(tmp_path, opengl, layers, more):
    data = project(level(*layers, size=(32, 32), **more))
    shown = drawn(start(tmp_path, data), opengl, (32, 32))
    assert np.abs(shown - composed(data, 0, tmp_path / "hunt" / "levels")).max() <= 3


def test_an_entity_with_no_look_shows_its_tile(tmp_path, opengl):
    play = start(tmp_path, project(level(GROUND, things(entity("Coin", 8, 0, picture=cutout(16, 8))))))
    assert (drawn(play, opengl, (32, 24))[:8, 8:16] == SHEET[8:, 16:24, :3]).all()


def test_all_the_auto_tiles_over_a_value_go_with_its_terrain(tmp_path, opengl):
    ground = layer("Ground", "IntGrid", values="1100 0000 0000", tiles=[tile(0, 0), tile(0, 0, 1), tile(8, 0, 1)])
    moss = layer("Moss", "AutoLayer", tiles=[tile(0, 0, 2)], definition={"autoSourceLayerDefUid": 100})
    dig = GAME + "rules: [{when: {every: 0.1}, do: {set_tile: {at: 'tile(0, 0)', to: air}}}]"
    play = start(tmp_path, project(level(ground, moss)), game=dig)
    assert (drawn(play, opengl, (32, 24))[:8, :8] == SHEET[:8, 16:24, :3]).all()
    play.run("wait*10")
    after = drawn(play, opengl, (32, 24))
    assert (after[:8, :8] == (0x10, 0x20, 0x3A)).all()
    assert (after[:8, 8:16] == SHEET[:8, 8:16, :3]).all()


STRANGE = [
    None,
    True,
    -1,
    0,
    1,
    3,
    4096,
    2**24,
    -(2**24),
    10**30,
    0.5,
    1e-9,
    1e308,
    float("nan"),
    "",
    "x",
    "a\0b",
    "\ud800",
]
STRANGE += ["../x", "Entities", "IntGrid", "Point", "Array<Point>", "Repeat", [], [[]], [0, 0], [None], {}, {"cx": 1}]


def slots(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from slots(value[key])


def mutated(seed):
    chance, data = random.Random(seed), json.loads(json.dumps(busy_project()))
    for _ in range(chance.choice([1, 1, 1, 3])):
        holder, key = chance.choice(list(slots(data)))
        alike = [value for value in STRANGE if isinstance(value, int | float) == isinstance(holder[key], int | float)]
        if chance.random() < 0.1:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(chance.choice(chance.choice([alike, alike, STRANGE]))))
    text = json.dumps(data, indent=chance.choice([None, 1]))
    cut = chance.randrange(len(text))
    return text[:cut] + chance.choice('{}[]",:0-') + text[cut + 1 :] if chance.random() < 0.1 else text


@pytest.mark.slow
@pytest.mark.parametrize("first", slow_after(1, range(0, 600, 20)))
def test_a_damaged_file_opens_or_is_refused_at_a_place(tmp_path, first):
    for seed in range(first, first + 20):
        try:
            start(tmp_path, mutated(seed)).run("wait*2")
        except ecs_games.ContentError as error:
            assert all(problem.place and problem.place.line for problem in error.problems), (seed, str(error))


def test_a_template_with_no_look_takes_the_tile_that_its_name_tags(tmp_path):
    data = busy_project()
    for tile_set in data["defs"]["tilesets"]:
        side = tile_set["tileGridSize"]
        tile_set["enumTags"] = [{"enumValueId": "Gem", "tileIds": [tile_set["pxWid"] // side + 1]}]
    world = start(tmp_path, data, templates=TEMPLATES + "gem: {Hitbox: {}}").world
    look = by_type(world.resource(Blueprints).by_name["gem"])[Appearance]
    assert world.resource(Assets).sheets[look.image].frames[look.cell].rect == (side, side, side, side)
