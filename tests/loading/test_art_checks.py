"""What is said of looks and layers. The sheet is 6 by 4 cells of 8 pixels."""

import pytest

from tests.loading.sample import assert_only, problems_of
from tests.systems.rendering.art import make_game

SIXTEEN = list(range(16))


def said(tmp_path, text):
    game = make_game(tmp_path / "game")
    (game / "levels").mkdir()
    (game / "levels/a.yaml").write_text(text + "\nmap: '#@o'\n")
    return problems_of(game)


def look(template, fields):
    return f"templates: {{{template}: {{Appearance: {{{fields}}}}}}}"


def at(text, key):
    """The place of the last `key` in a level's text."""
    before = text[: text.rindex(key)].split("\n")
    return f"levels/a.yaml:{len(before)}:{len(before[-1]) + 1}:"


@pytest.mark.parametrize(
    ("template", "fields", "key", "words"),
    [
        ("hero", "frame: [8, 33]", "frame", 'does not fit in "sheet.png", which is 48 by 32'),
        ("hero", "frame: 32, margin: 1", "frame", "after a margin of 1"),
        ("hero", "frame: 13", "frame", "warning: a frame of 13 by 13 leaves pixels over"),
        ("hero", "image: spaced.png, frame: 8", "frame", '"margin: 2, spacing: 1" would fit'),
        ("hero", "cell: 24", "cell", "0 to 23, in rows of 6"),
        ("hero", "animations: {idle: 23, walk: [1, 24]}", "walk", '"walk" has cell 24'),
        ("wall", "variants: [1, 30]", "variants", "cell 30"),
        ("wall", "edges: {inner: 24}", "inner", "cell 24"),
        ("wall", f"edges: {{sides: {[*SIXTEEN[1:], 24]}}}", "sides", "cell 24"),
        ("wall", "cell: 6, edges: {}", "edges", "none to its left"),
        ("wall", "cell: 11, edges: {only: across}", "edges", "none to its right"),
        ("wall", "cell: 1, edges: {only: down}", "edges", "none above it"),
        ("wall", "cell: 19, edges: {}", "edges", "none below it"),
        ("wall", "edges: {}, animations: {flow: [7, 11]}", "edges", "around cell 11"),
        ("wall", "edges: {inner: 22}, animations: {flow: [7, 10]}", "inner", 'moves "inner" to cell 25'),
        ("hero", "frame: null, cell: 1", "cell", 'needs a "frame"'),
        ("hero", "frame: null, animations: {idle: 1}", "animations", 'needs a "frame"'),
        ("wall", "frame: null, cell: 0, edges: {}", "edges", 'needs a "frame"'),
        ("hero", "image: null, frame: null, cell: 1", "cell", 'without an "image"'),
        ("hero", "cell: 7, edges: {}", "edges", 'is for terrain, which "hero" is not'),
        ("hero", "variants: [1]", "variants", "is for terrain"),
        ("wall", "rotates: true", "rotates", "is for entities"),
        ("hero", "shape: box, animations: {idle: 1}", "animations", "is for sprites"),
    ],
)
def test_a_look_that_cannot_be_drawn_as_written(tmp_path, template, fields, key, words):
    text = look(template, fields)
    assert_only(said(tmp_path, text), at(text, key), words)


@pytest.mark.parametrize(
    ("template", "fields"),
    [
        ("hero", "frame: [48, 32]"),
        ("hero", "image: spaced.png, margin: 2, spacing: 1, cell: 23"),
        ("hero", "frame: 7, spacing: 1"),
        ("hero", "layer: front, rotates: true"),
        ("wall", "cell: 16, edges: {inner: 23}, variants: [0, 23], layer: front"),
        ("wall", "cell: 1, edges: {only: across}"),
        ("wall", "cell: 6, edges: {only: down}"),
        ("wall", f"cell: 0, edges: {{sides: {SIXTEEN}}}"),
        ("wall", "cell: 7, edges: {}, animations: {flow: [7, 10]}"),
    ],
)
def test_a_look_that_just_fits(tmp_path, template, fields):
    assert said(tmp_path, look(template, fields)) == []


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (look("wall", "edges: {}"), "edges"),
        (look("wall", "variants: [1]"), "variants"),
        (look("wall", "animations: {flow: [1, 2]}"), "animations"),
        (look("hero", "layer: front, animations: {idle: 1}"), "layer"),
        (look("hero", "rotates: true"), "rotates"),
        ("scenery: {layers: [{map: '#'}]}", "layers"),
    ],
)
def test_what_only_a_flat_camera_draws(tmp_path, text, key):
    assert_only(said(tmp_path, text + "\ncamera: {flat: false}"), at(text, key), "warning", '"flat: true"')


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("entities: [{template: thing, at: [1, 0], Appearance: {cell: 24}}]", "cell"),
        ("rules: [{when: start, do: {change: {target: thing, Appearance: {cell: 24}}}}]", "{when"),
        ("rules: [{when: start, do: {spawn: {template: thing, at: [1, 0], Appearance: {cell: 24}}}}]", "{when"),
        ("templates: {thing: {rules: [{when: start, do: {change: {Appearance: {cell: 24}}}}]}}", "{when"),
        ("set: {thing.Appearance.cell: 24}", "thing"),
    ],
)
def test_a_cell_is_checked_wherever_it_is_set(tmp_path, text, key):
    assert_only(said(tmp_path, text), at(text, key), "cell 24")


def test_a_cell_may_be_an_expression(tmp_path):
    assert (
        said(tmp_path, "rules: [{when: start, do: {change: {target: thing, Appearance: {cell: count(thing) + 30}}}}]")
        == []
    )


@pytest.mark.parametrize(
    ("view", "animation", "name", "found"),
    [
        ("side", "Big Swing", "big-swing", True),
        ("side", "swing_left", "swing", True),
        ("side", "swing_side", "swing", True),
        ("top", "swing_up", "swing", True),
        ("top", "swing_up", "swing_up", True),
        ("side", "swing_up", "swing", False),
        ("top", "swing", "swing_left", False),
        ("top", "swing", "swnig", False),
    ],
)
def test_animate_names_an_animation_that_some_look_has(tmp_path, view, animation, name, found):
    text = look("hero", f"animations: {{{animation}: 1}}")
    text += f"\ncamera: {{view: {view}}}\nrules: [{{when: start, do: {{animate: {{name: {name}, target: hero}}}}}}]"
    problems = [problem for problem in said(tmp_path, text) if found or "nothing plays" not in str(problem)]
    if found:
        assert problems == []
    else:
        assert_only(problems, at(text, "{when"), f'warning: no look has an animation "{name}"', f'"{animation}"')


@pytest.mark.parametrize(
    ("rows", "key", "words"),
    [
        ("|\n        . #\n        .#x", "x", '"x" is not in the legend'),
        ("|\n        ..\n        .@", "@", '"@" stands for an entity'),
        ("\n        ..#\n        .#.", "map", "folds these rows"),
        (">\n        ..#\n        .#.", "map", "folds these rows"),
        ("\n        ##.\n        .#.", "map", "folds these rows"),
    ],
)
def test_a_layer_is_rows_of_terrain(tmp_path, rows, key, words):
    text = f"scenery:\n  layers:\n    - map: {rows}"
    assert_only(said(tmp_path, text), at(text, key), words)


def test_a_layer_may_be_ragged_but_shows_only_images(tmp_path):
    text = (
        look("wall", "image: null, frame: null, cell: 0")
        + "\nscenery:\n  layers:\n    - map: |\n        .\n\n        . #"
    )
    assert_only(said(tmp_path, text), at(text, "#"), 'warning: "wall" has no image')


def test_a_cell_is_checked_on_an_object_from_an_editor(tmp_path):
    game = make_game(tmp_path / "game")
    (game / "levels").mkdir()
    (game / "levels/a.tmx").write_text(
        """<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <objectgroup id="1" name="things"><object id="1" type="thing" x="0" y="0" width="8" height="8">
        <properties><property name="Appearance.cell" value="24"/></properties></object></objectgroup></map>"""
    )
    assert_only(problems_of(game), "levels/a.tmx:", "cell 24")


@pytest.mark.parametrize(("name", "words"), [("wlak_down", 'did you mean "walk_down"?'), ("walk_north", "_up")])
def test_an_animation_that_nothing_plays(tmp_path, name, words):
    text = look("hero", f"animations: {{{name}: 1}}")
    assert_only(said(tmp_path, text), at(text, name), f'warning: nothing plays the animation "{name}"', words)


def test_animations_that_play_by_themselves_or_for_an_event(tmp_path):
    assert said(tmp_path, look("hero", "animations: {Running Side: 1, hang: 1, open: 1, hurt_up: 1}")) == []


@pytest.mark.parametrize("effect", ["wave", "{name: wave}"])
def test_an_animation_that_only_another_level_plays(tmp_path, effect):
    game = make_game(tmp_path / "game")
    (game / "levels").mkdir()
    waves = "map: '#@o'\n" + look("hero", "animations: {wave: 1}")
    (game / "levels/a.yaml").write_text(waves)
    (game / "levels/b.yaml").write_text(waves[:-2] + f", rules: [{{when: start, do: {{animate: {effect}}}}}]}}}}")
    assert problems_of(game) == []


def test_a_mistake_in_the_camera_is_all_that_is_said(tmp_path):
    text = look("wall", "edges: {}") + "\nscenery: {layers: [{map: '#'}]}\ncamera: {zoom: 3}"
    assert_only(said(tmp_path, text), at(text, "zoom"), '"zoom"')
