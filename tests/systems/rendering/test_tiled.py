"""A map from Tiled, at its own size, against the picture that it should be."""

import numpy as np
import pytest

import ecs_games
from ecs_games.systems.rendering.scene import Scene
from tests.loading.tiled_maps import (
    FLIP_X,
    FLIP_Y,
    TRANSPOSED,
    chunks,
    level,
    make_game,
    objects,
    properties,
    save,
    tile_set,
    tiles,
)
from tests.slow import slow_after
from tests.systems.rendering.art import SIDE, SKY, cell, sheet


def picture(*parts, size=(2, 2)):
    """Each part is an image, and the pixel of its top left."""
    made = np.full((size[1] * SIDE + 200, size[0] * SIDE + 200, 3), SKY)
    for image, x, y in parts:
        made[100 + y : 100 + y + image.shape[0], 100 + x : 100 + x + image.shape[1]] = image
    return made[100:-100, 100:-100]


def turned(image, bits):
    image = image.transpose(1, 0, 2) if bits & 1 else image
    return image[:: -1 if bits & 2 else 1, :: -1 if bits & 4 else 1]


def animated(*numbers):
    return [{"tileid": number, "duration": 500} for number in numbers]


SHEET = np.asarray(sheet()).astype(int)
TALL, LARGE = SHEET[:16, :8], SHEET[:16, :16]
ROWS, PLAIN = [[1, 0], [8, 24]], picture((cell(0), 0, 0), (cell(7), 0, 8), (cell(23), 8, 8))
ONE = [[1, 0], [0, 0]]
KEYED = cell(0).copy()
KEYED[0, 0] = SKY
COLLECTION = {"firstgid": 1, "name": "each", "tilewidth": 48, "tileheight": 32}
COLLECTION["tiles"] = [
    {"id": 0, "image": "../images/1.png", "animation": animated(0, 5)},
    {"id": 5, "image": "../images/2.png"},
    {"id": 6, "image": "../images/sheet.png", "x": 8, "y": 8, "width": 8, "height": 8},
]
KEY = {"gid": 3, "x": 0, "y": 8, "width": 8, "height": 8}
CODINGS = {"csv": {}, "xml": {"encoding": "xml"}, "base64": {"encoding": "base64"}}
CODINGS |= {name: {"encoding": "base64", "compression": name} for name in ("zlib", "gzip", "zstd")}
FLIPS = [[1 + bits * TRANSPOSED for bits in range(8)]]
ALL_FLIPS = picture(*((turned(cell(0), bits), bits * 8, 0) for bits in range(8)), size=(8, 1))
SHADED = {"type": "group", "opacity": 0.5, "tintcolor": "#ff8080", "layers": [tiles(ONE, opacity=0.5)]}
CASES = {
    **{name: (level(tiles(ROWS, **coding)), PLAIN) for name, coding in CODINGS.items()},
    "external set": (level(tiles(ROWS), sets=[{"firstgid": 1, "source": tile_set()}]), PLAIN),
    "margin and spacing": (level(tiles(ROWS), sets=[tile_set("../images/spaced.png", margin=2, spacing=1)]), PLAIN),
    "two sets": (level(tiles([[1, 0], [32, 48]]), sets=[tile_set(), tile_set(firstgid=25)]), PLAIN),
    "collection": (level(tiles([[1, 6], [0, 0]]), sets=[COLLECTION]), picture((cell(1), 0, 0), (cell(2), 8, 0))),
    "part of an image": (level(tiles([[7, 0], [0, 0]]), sets=[COLLECTION]), picture((cell(7), 0, 0))),
    "colour key": (level(tiles(ONE), sets=[tile_set(transparentcolor="#0a1414")]), picture((KEYED, 0, 0))),
    "tile offset": (level(tiles(ONE), sets=[tile_set(tileoffset={"x": 3, "y": 2})]), picture((cell(0), 3, 2))),
    "flips": (level(tiles(FLIPS), size=(8, 1)), ALL_FLIPS),
    "tall tile transposed": (
        level(tiles([[0, 0], [1 + TRANSPOSED, 0]]), sets=[tile_set(tileheight=16)]),
        picture((turned(TALL, 1), 0, 8)),
    ),
    "fitted to the grid": (
        level(tiles(ONE), sets=[tile_set(tilewidth=4, tileheight=4, tilerendersize="grid")]),
        picture((cell(0)[:4, :4].repeat(2, 0).repeat(2, 1), 0, 0)),
    ),
    **{
        order: (
            level(tiles([[1, 1], [1, 1]]), sets=[tile_set(tilewidth=16, tileheight=16)], renderorder=order),
            picture(*((LARGE, x, y) for y in (-8, 0)[::down] for x in (0, 8)[::across])),
        )
        for order, across, down in (
            ("right-down", 1, 1),
            ("right-up", 1, -1),
            ("left-down", -1, 1),
            ("left-up", -1, -1),
        )
    },
    "oblong tiles": (
        level(tiles([[0, 1]]), size=(2, 1), tileheight=16, sets=[tile_set(tileheight=16)]),
        picture((TALL, 8, 0)),
    ),
    "offsets add up": (
        level({"type": "group", "offsetx": 2, "layers": [tiles(ONE, offsetx=1, offsety=4)]}),
        picture((cell(0), 3, 4)),
    ),
    "opacity and tint": (level(SHADED), picture((cell(0) * (1, 0.5, 0.5) / 4 + np.multiply(SKY, 0.75), 0, 0))),
    "hidden": (
        level(tiles(ROWS), {"type": "group", "visible": False, "layers": [tiles([[5, 5], [5, 5]]), objects(KEY)]}),
        PLAIN,
    ),
    "parallax": (level(tiles(ONE, parallaxx=0.5), parallaxoriginx=2), picture((cell(0), 3, 0))),
    "image layer": (
        level({"type": "imagelayer", "image": "../images/1.png", "offsetx": 5, "offsety": 1}),
        picture((cell(1), 5, 1)),
    ),
    "image layer repeated": (
        level({"type": "imagelayer", "image": "../images/1.png", "offsetx": 5, "repeatx": True}),
        picture(*((cell(1), x, 0) for x in (-3, 5, 13))),
    ),
    "infinite": (
        level(chunks((-16, -2, ONE), (2, 3, ROWS), (64, 64, [[0]]), **CODINGS["zlib"]), objects(KEY), infinite=True),
        picture((cell(0), 0, 112), (PLAIN, 144, 152), (cell(2), 128, 128), size=(32, 32)),
    ),
    "objects by their feet": (
        level(objects(KEY | {"gid": 4, "x": 4, "y": 12}, KEY, KEY | {"x": 8, "visible": False})),
        picture((cell(2), 0, 0), (cell(3), 4, 4)),
    ),
    "objects in order": (
        level(objects(KEY | {"gid": 4, "x": 4, "y": 12}, KEY, draworder="index", offsetx=2)),
        picture((cell(3), 6, 4), (cell(2), 2, 0)),
    ),
    "object turned": (level(objects(KEY | {"rotation": 90})), picture((np.rot90(cell(2), -1), 0, 8))),
    "object stretched": (
        level(objects(KEY | {"gid": 3 + FLIP_X + FLIP_Y, "width": 16})),
        picture((turned(cell(2), 6).repeat(2, 1), 0, 0)),
    ),
    "object aligned": (
        level(objects(KEY | {"x": 6}), sets=[tile_set(objectalignment="center")]),
        picture((cell(2), 2, 4)),
    ),
    "object template": (
        level(
            objects(
                {
                    "x": 8,
                    "y": 16,
                    "template": {"tileset": {"firstgid": 9, "source": tile_set()}, "object": KEY | {"gid": 11}},
                }
            )
        ),
        picture((cell(2), 8, 8)),
    ),
    "entities take their tiles": (level(tiles(FLIPS), size=(8, 1), sets=[tile_set(classes={1: "red_key"})]), ALL_FLIPS),
    "a tall entity": (
        level(
            objects(KEY | {"gid": 1, "type": "red_key", "x": 3, "y": 16, "height": 16}), sets=[tile_set(tileheight=16)]
        ),
        picture((TALL, 3, 0)),
    ),
    "a turned entity": (
        level(objects(KEY | {"type": "red_key", "rotation": 90})),
        picture((np.rot90(cell(2), -1), 0, 8)),
    ),
    "terrain is its tile": (level(tiles(ROWS), sets=[tile_set(classes={1: "wall", 8: "common/floor"})]), PLAIN),
    "hidden walls": (level(tiles(ROWS), tiles(ONE, visible=False) | {"class": "wall"}), PLAIN),
    "in front": (
        level(tiles(ONE), objects(KEY | {"type": "red_key", "x": 4}), tiles([[0, 2], [0, 0]])),
        picture((cell(0), 0, 0), (cell(2), 4, 0), (cell(1), 8, 0)),
    ),
    "told to be in front": (
        level(tiles(ONE, properties=properties(Front=True)), objects(KEY | {"type": "red_key", "x": 4})),
        picture((cell(2), 4, 0), (cell(0), 0, 0)),
    ),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = make_game(tmp_path_factory.mktemp("tiled") / "game")
    return folder, ecs_games.load(folder)


def start(game, document, form="tmx", rest=None):
    path = save(document, game[0] / f"levels/drawn.{form}")
    if rest:
        (path := path.with_name("ruled.yaml")).write_text(f"map: drawn.{form}\n{rest}")
    return game[1].start(path, players=0)


def shown(renderer, scene, size=(16, 16)):
    return np.asarray(renderer.picture(scene, [], size)).astype(int)


@pytest.mark.parametrize("form", slow_after(1, ["tmx", "tmj"]))
@pytest.mark.parametrize("case", CASES)
def test_it_draws_as_in_the_editor(game, renderer, case, form):
    document, expected = CASES[case]
    seen = shown(renderer, Scene(start(game, document, form).world), expected.shape[1::-1])
    assert np.abs(seen - expected).max() <= (case == "opacity and tint")


@pytest.mark.parametrize(
    "tiles_of",
    [
        tile_set(tiles=[{"id": 0, "animation": animated(1, 2)}]),
        tile_set(tiles=[{"id": 0, "animation": animated(1, 2), "type": "red_key"}]),
        COLLECTION,
    ],
)
def test_a_tile_is_animated(game, renderer, tiles_of):
    scene = Scene(start(game, level(tiles(ONE), sets=[tiles_of])).world)
    for number in (1, 2, 1):
        for _ in range(5):
            scene.advance(0.05)
        assert (shown(renderer, scene) == picture((cell(number), 0, 0))).all()
        for _ in range(5):
            scene.advance(0.05)


def test_terrain_that_a_rule_changes_loses_its_picture_and_scenery_stays(game, renderer):
    document = level(tiles([[2, 2], [0, 0]]), tiles(ONE) | {"class": "wall"})
    play = start(game, document, rest="rules: [{when: start, do: {set_tile: {at: [0, 0], to: air}}}]")
    play.step()
    assert (shown(renderer, Scene(play.world)) == picture((cell(1), 0, 0), (cell(1), 8, 0))).all()


def test_the_games_own_terrain_is_not_drawn_over_the_map(game, renderer):
    play = start(game, level(tiles(ROWS)), rest="terrain: common/floor\ncamera: {view: top}")
    assert (shown(renderer, Scene(play.world)) == PLAIN).all()


def test_an_entity_keeps_its_tiles_flip_under_a_camera_that_is_not_flat(game, renderer):
    def slopes(number):
        document = level(tiles([[number]]), size=(1, 1), sets=[tile_set(classes={1: "red_key"})])
        seen = shown(renderer, Scene(start(game, document, rest="camera: {flat: false}").world), (96, 96))
        return np.sign([seen[48, 54, 1] - seen[48, 42, 1], seen[54, 48, 2] - seen[42, 48, 2]]).tolist()

    assert [slopes(1), slopes(1 + FLIP_X), slopes(1 + FLIP_Y)] == [[1, 1], [-1, 1], [1, -1]]
