"""Aseprite's JSON export: what is shown of it, and what is said of one that cannot be."""

import json

import numpy as np
import pytest
from PIL import Image

from ecs_games.components.scenery import Assets
from tests.loading.sample import assert_only, problems_of
from tests.machine import make_link
from tests.slow import slow_rows_after
from tests.systems.rendering.art import COLUMNS, SIDE, SKY, TEMPLATES, Art, cell, make_game, sheet

HERO = "templates: {hero: {Appearance: {image: hero.json, frame: null}}}\n"


def export(*tags, durations=(100,) * 12, image="sheet.png"):
    """In the array form. A tag is its name, its first and last frame, and any other keys."""
    frames = [
        {
            "filename": f"hero {number}.aseprite",
            "frame": {"x": number % COLUMNS * SIDE, "y": number // COLUMNS * SIDE, "w": SIDE, "h": SIDE},
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": {"x": 0, "y": 0, "w": SIDE, "h": SIDE},
            "sourceSize": {"w": SIDE, "h": SIDE},
            "duration": duration,
        }
        for number, duration in enumerate(durations)
    ]
    listed = [{"name": name, "from": first, "to": last, **dict(*more)} for name, first, last, *more in tags]
    return {"frames": frames, "meta": {"image": image, "size": {"w": 48, "h": 32}, "scale": "1", "frameTags": listed}}


def as_hash(data):
    return data | {"frames": {frame.pop("filename"): frame for frame in data["frames"]}}


def game_with(folder, data, **style):
    game = make_game(folder / "game")
    (game / "images/hero.json").write_text(data if isinstance(data, str) else json.dumps(data, indent=1, **style))
    (game / "levels").mkdir()
    (game / "levels/a.yaml").write_text(HERO + "map: '.@.'")
    return game


def played(renderer, game, count):
    """The hero's cell in the middle of each tenth of a second."""
    show, cells = Art([".@."], HERO, game), []
    for ticks in (3, *[6] * (count - 1)):
        show.run("wait", ticks)
        cells.append(show.cells(renderer)[0][1])
    return cells


@pytest.mark.parametrize(
    ("direction", "repeat", "cells"),
    slow_rows_after(
        4,
        [
            ("forward", None, [1, 2, 3, 1, 2, 3, 1, 2]),
            ("reverse", None, [3, 2, 1, 3, 2, 1, 3, 2]),
            ("pingpong", None, [1, 2, 3, 2, 1, 2, 3, 2]),
            ("pingpong_reverse", None, [3, 2, 1, 2, 3, 2, 1, 2]),
            ("forward", "2", [1, 2, 3, 1, 2, 3, 3, 3]),
            ("reverse", "1", [3, 2, 1, 1, 1, 1, 1, 1]),
            ("pingpong", "1", [1, 2, 3, 3, 3, 3, 3, 3]),
            ("pingpong", "2", [1, 2, 3, 2, 1, 1, 1, 1]),
            ("pingpong_reverse", "3", [3, 2, 1, 2, 3, 2, 1, 1]),
        ],
    ),
)
def test_a_tag_plays_in_its_direction_and_so_many_times(renderer, tmp_path, direction, repeat, cells):
    data = export(("Idle", 1, 3, {"direction": direction} | ({"repeat": repeat} if repeat else {})))
    assert played(renderer, game_with(tmp_path, data), 8) == cells


def test_each_frame_lasts_its_own_time(renderer, tmp_path):
    game = game_with(tmp_path, export(("idle", 0, 2), durations=(100, 300, 200)))
    assert played(renderer, game, 7) == [0, 1, 1, 1, 2, 2, 0]


@pytest.mark.parametrize("sort_keys", [False, True])
def test_the_hash_form_plays_in_order_even_with_its_keys_sorted(renderer, tmp_path, sort_keys):
    game = game_with(tmp_path, as_hash(export(("idle", 8, 11))), sort_keys=sort_keys)
    assert played(renderer, game, 4) == [8, 9, 10, 11]


@pytest.mark.parametrize("padding", [0, 1])
def test_a_trimmed_frame_is_drawn_where_it_was(renderer, tmp_path, padding):
    data = export(("idle", 1, 1))
    data["frames"][1]["frame"] = {"x": 10 - padding, "y": 2 - padding, "w": 3 + 2 * padding, "h": 4 + 2 * padding}
    data["frames"][1]["spriteSourceSize"] = {"x": 4, "y": 1, "w": 3, "h": 4}
    expected = np.full((SIDE, SIDE, 3), SKY)
    expected[1:5, 4:7] = cell(1)[2:6, 2:5]
    picture = Art([".@."], HERO, game_with(tmp_path, data)).own_size(renderer)
    assert (picture[:, SIDE : 2 * SIDE, :3] == expected).all()


@pytest.mark.parametrize(
    ("written", "found"),
    slow_rows_after(
        3,
        [
            ("/home/someone/art/sheet.png", "sheet.png"),
            ("C:\\Users\\someone\\Sheet.PNG", "sheet.png"),
            ("../../sheet.png", "sheet.png"),
            ("exports/sheet.png", "sheet.png"),
            ("more\\sheet.png", "more/sheet.png"),
            ("", "hero.png"),
        ],
    ),
)
def test_its_image_is_found_beside_it(tmp_path, written, found):
    game = game_with(tmp_path, export(("idle", 0, 1), image=written))
    (game / "images/more").mkdir()
    for path in (tmp_path / "sheet.png", game / "images/more/sheet.png", game / "images/hero.png"):
        sheet().save(path)
    assert Art([".@."], HERO, game).world.resource(Assets).paths["hero.json"].samefile(game / "images" / found)


@pytest.mark.parametrize("written", ["ABSOLUTE", "../../outside.png", "link.png"])
def test_its_image_is_never_read_from_outside_the_game(tmp_path, written):
    sheet().save(tmp_path / "outside.png")
    game = game_with(tmp_path, export(("idle", 0, 1), image=written.replace("ABSOLUTE", str(tmp_path / "outside.png"))))
    if written == "link.png":
        make_link(game / "images/link.png", tmp_path / "outside.png")
    assert_only(problems_of(game), "images/hero.json:", "is outside" if written == "link.png" else "there is no image")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"rotated": false', '"rotated": true', 'the frame "hero 0.aseprite" is rotated'),
        ('"x": 40', '"x": 41', "reaches outside the image"),
        ('"w": 8', '"w": 4', "is scaled"),
        ('"sourceSize": {"w": 8', '"sourceSize": {"w": 7', "does not fit"),
        ('"w": 48', '"w": 96', "96 by 32 pixels, not 48 by 32"),
        ('"duration": 100', '"duration": 0', '"duration" cannot hold 0'),
        ('"to": 1', '"to": 12', "frames 0 to 11"),
        ('"to": 1', '"to": 1, "direction": "sideways"', "pingpong_reverse"),
        ('"to": 1', '"to": 1, "repeat": "65535"', "more than 100,000 frames"),
        ('"to": 1', '"to": 1}, {"name": "Idle", "from": 2, "to": 3', 'warning: the tag "Idle"'),
        ('"frameTags"', '"other"', "has no tags"),
        ("hero 11", "hero 12", "Ignore Empty"),
        ("hero 11", "hero 10", "same name"),
        ('"meta"', '"other"', "not a sheet from Aseprite"),
        ('"meta"', "meta", "not valid JSON"),
    ],
)
def test_what_is_wrong_with_an_export_is_named(tmp_path, old, new, words):
    game = game_with(tmp_path, json.dumps(as_hash(export(("idle", 0, 1)))).replace(old, new, 1))
    (game / "templates.yaml").write_text(TEMPLATES.replace(", cell: 0", ""))
    assert_only(problems_of(game), "levels/a.yaml:1:" if words == "has no tags" else "images/hero.json:1:", words)


def test_split_layers_are_refused(tmp_path):
    data = export(("idle", 0, 0), durations=(100, 100))
    data["meta"]["layers"] = [{"name": "Body"}, {"name": "Hat"}]
    data["frames"][0]["filename"], data["frames"][1]["filename"] = "hero (Body) 0.aseprite", "hero (Hat) 0.aseprite"
    assert_only(problems_of(game_with(tmp_path, data)), "images/hero.json:", "Split Layers")


@pytest.mark.parametrize("name", ["hero.aseprite", "hero.ASE"])
def test_aseprites_own_file_is_met_with_how_to_export_it(tmp_path, name):
    game = game_with(tmp_path, export())
    Image.new("L", (8, 8)).save(game / "images" / name, "PNG")
    (game / "levels/a.yaml").write_text(HERO.replace("hero.json", name) + "map: '.@.'")
    assert_only(problems_of(game), "levels/a.yaml:1:40:", "Export Sprite Sheet")
