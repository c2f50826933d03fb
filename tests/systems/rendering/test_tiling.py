"""Tile sets. The wall is cell 7, in the middle of the cells 0 to 2, 6 to 8 and 12 to 14."""

from array import array

import numpy as np
import pytest

from ecs_games.components.map_art import Layer, MapArt, Stamp
from ecs_games.ecs.world import WORLD_ENTITY
from tests.systems.rendering.art import cell


def walls(look):
    return f"templates: {{wall: {{Appearance: {{{look}}}}}}}\n"


def quarters(picture, column, row):
    return (picture[row * 8 + 1 :: 4, column * 8 + 1 :: 4, 0][:2, :2] // 10 - 1).ravel().tolist()


def test_a_block_gets_its_edges_and_corners(art, renderer):
    show = art("..... .###. .###. .###. .....", walls("edges: {}"))
    block = np.vstack([np.hstack([cell(row + column) for column in range(3)]) for row in (0, 6, 12)])
    assert (show.own_size(renderer)[8:32, 8:32] == block).all()


def test_a_lone_tile_a_thin_one_and_a_notch_are_made_of_quarters(art, renderer):
    picture = art("........ .#.#.### ...#.### ...#..##", walls("edges: {inner: 23}")).own_size(renderer)
    assert quarters(picture, 1, 1) == [0, 2, 12, 14]
    assert quarters(picture, 3, 2) == [6, 8, 6, 8]
    assert quarters(picture, 6, 2) == [7, 7, 23, 7]


@pytest.mark.parametrize(
    ("edges", "cells"),
    [("only: across", [6, 7, 8]), (f"sides: {list(range(16))}", [2, 10, 8]), ("only: across, joins: thing", [6, 7, 7])],
)
def test_a_strip_a_table_and_a_neighbour_that_it_joins(art, renderer, edges, cells):
    rest = f"templates: {{wall: {{Appearance: {{edges: {{{edges}}}}}}}, thing: {{Tile: {{}}}}}}"
    assert art("..... .###o .....", rest).cells(renderer)[1][1:4] == cells


def test_the_edges_follow_a_tile_that_a_rule_changes(art, renderer):
    rule = "rules: [{when: {every: 0.1}, do: {set_tile: {at: 'tile(2, 0)', to: air}}}]"
    show = art("#####", walls("edges: {}") + rule)
    assert show.cells(renderer) == [[7] * 5]
    show.run("wait", 7)
    assert show.cells(renderer) == [[7, 8, None, 6, 7]]


def test_an_animated_tile_takes_its_edges_along(art, renderer):
    show = art(".##", walls("edges: {}, animations: {flow: {cells: [7, 10], fps: 2}}"))
    seen = [show.cells(renderer)[0][1:]]
    for _ in range(2):
        show.run("wait", 31)
        seen += [show.cells(renderer)[0][1:]]
    assert seen == [[6, 7], [9, 10], [6, 7]]


def test_variants_are_scattered_and_stay_put(art, renderer):
    show = art(" ".join(["#" * 8] * 8), walls("variants: [7, 20, 21]"))
    first = show.cells(renderer)
    show.run("wait", 30)
    assert show.cells(renderer) == first
    assert all(10 < sum(row.count(number) for row in first) < 35 for number in (7, 20, 21))


def test_the_games_terrain_shows_where_a_tile_leaves_it_bare(art, renderer):
    rest = "templates: {air: {Appearance: {image: sheet.png, frame: 8, cell: 20}}, wall: {Appearance: {size: 0.25}}}"
    assert art(".#", rest).cells(renderer) == [[20, 20]]


def test_a_box_in_a_lit_view_takes_one_cell_as_its_texture(art, renderer):
    show = art("#", "camera: {flat: false}\nscenery: {ambient: white, sun: black}")
    picture = show.picture(renderer, (64, 64))
    assert set(picture[..., 0].ravel().tolist()) - {9} == {80}


def test_a_layers_short_row_ends_in_an_edge(art, renderer):
    assert art("....", walls("edges: {}") + "scenery: {layers: [{map: '##'}]}").cells(renderer) == [[7, 8, None, None]]


def test_a_layer_behind_lies_over_the_games_terrain(art, renderer):
    rest = "templates: {air: {Appearance: {image: sheet.png, frame: 8, cell: 20}}}\nscenery: {layers: [{map: '#'}]}"
    assert art("..", rest).cells(renderer) == [[7, 20]]


def test_terrain_that_is_one_large_picture_keeps_its_pixels(art, renderer):
    rest = "templates: {thing: {Tile: {}, Appearance: {frame: null, cell: 0, offset: [0.5, 0, 0]}}}"
    assert art("...... ...... ...... ..o... ######", rest).cells(renderer)[:4] == np.arange(24).reshape(4, 6).tolist()


def test_the_games_terrain_shows_where_a_rule_takes_an_editors_tile_away(art, renderer):
    rest = "templates: {air: {Appearance: {image: sheet.png, frame: 8, cell: 20}}}\n"
    show = art("##.", rest + "rules: [{when: {every: 0.1}, do: {set_tile: {at: [1, 0], to: air}}}]")
    layer = Layer((Stamp("sheet.png", (((8, 0, 8, 8), 1.0),), is_terrain=True),), array("I", [1, 1, 0]))
    show.world.add(WORLD_ENTITY, MapArt("air", (8, 8), (layer,), ("##.",)))
    assert show.cells(renderer) == [[1, 1, None]]
    show.run("wait", 7)
    assert show.cells(renderer) == [[1, 20, None]]
