"""The flat camera: its pixels, what it follows, and the order of things."""

import numpy as np
import pytest

from ecs_games.errors import ContentError
from tests.systems.rendering.art import SKY, cell

VIEWS = pytest.mark.parametrize("view", ["side", "top"])
FIELD = " ".join(["#" * 60] * 14 + ["#" * 25 + "@" + "." * 30 + "#" * 4] + ["#" * 60] * 15)


@VIEWS
@pytest.mark.parametrize("look", ["", "image: spaced.png, margin: 2, spacing: 1"])
def test_at_the_maps_own_size_it_is_the_map_pixel_for_pixel(art, renderer, view, look):
    looks = f"{{wall: {{Appearance: {{{look}}}}}, thing: {{Appearance: {{{look}}}}}}}"
    show = art("#o" + "#" * 48 + " .@" + "#" * 48, f"camera: {{view: {view}}}\ntemplates: {looks}")
    rows = [[cell(7), cell(5)] + [cell(7)] * 48, [np.full_like(cell(0), SKY), cell(0)] + [cell(7)] * 48]
    assert (show.own_size(renderer) == np.vstack([np.hstack(row) for row in rows])).all()


@pytest.mark.parametrize("size", [(333, 251), (640, 360), (501, 777), (97, 65)])
def test_while_it_scrolls_each_pixel_is_as_large_as_any_other_and_none_is_blended(art, renderer, size):
    show, known = art(FIELD, "camera: {view: top, tiles: [12, 8]}"), cell(7) @ (65536, 256, 1)
    lefts = set()
    for _ in range(6):
        show.run("right", 7)
        wall = show.picture(renderer, size)[: size[1] // 3]
        assert np.isin(wall @ (65536, 256, 1), known).all()
        for line in (wall[0, :, 1], wall[:, 0, 2]):
            assert len(set(np.diff(np.flatnonzero(np.diff(line))))) == 1
        lefts.add(show.view.lens.grid.left)
    assert len(lefts) > 3


@pytest.mark.parametrize(("size", "pixelated"), [((70, 50), "true"), ((333, 251), "false")])
def test_at_a_zoom_that_is_not_whole_nothing_bleeds_and_no_seam_opens(art, renderer, size, pixelated):
    show = art(FIELD, f"camera: {{view: top, tiles: [12, 8]}}\nscenery: {{pixelated: {pixelated}}}")
    for _ in range(4):
        show.run("right", 11)
        assert (show.picture(renderer, size)[: size[1] // 3, :, 0] == 80).all()
    assert not show.view.lens.grid.is_whole


@pytest.mark.parametrize(("rows", "zoom"), [(8, 2), (30, 3)])
def test_the_hud_takes_room_only_from_a_map_that_is_shown_whole(art, rows, zoom):
    show = art(" ".join(["@" + "#" * 11] + ["#" * 12] * (rows - 1)), "camera: {tiles: [12, 8]}")
    show.view.insets = (20, 0)
    show.scene.aim((300, 200))
    assert show.view.lens.grid.across == zoom * 8


def test_it_never_shows_beyond_a_large_map(art, renderer):
    show = art("@" + "#" * 59 + " " + " ".join(["#" * 60] * 30), "camera: {tiles: [12, 8]}")
    assert (show.picture(renderer, (500, 300))[..., 0] > 9).all()


@pytest.mark.parametrize("flat", ["true", "false"])
def test_room_by_room_it_stands_still_until_the_player_leaves(art, flat):
    show = art(" ".join(["@" + "." * 23] + ["." * 24] * 5), f"camera: {{rooms: [8, 6], flat: {flat}}}")
    show.run("right", 100)
    assert show.view.focus == (0, 0, 8, 6)
    show.run("right", 110)
    assert show.view.focus == pytest.approx((8, 0, 16, 6), abs=0.01)


def test_a_room_is_centred_and_the_others_are_hidden(art, renderer):
    show = art(" ".join(["#" * 9 + "@" + "#" * 14] + ["#" * 24] * 11), "camera: {rooms: [8, 6]}")
    shown = show.picture(renderer, (200, 100)).any(axis=-1)
    assert shown[2:98, 36:164].all()
    assert shown.sum() == 128 * 96
    assert show.own_size(renderer).any(axis=-1).all()


def test_a_rule_shakes_it_by_whole_pixels_for_a_moment(art):
    show, lefts = art("@.. ###", "rules: [{when: {pressed: up}, do: {shake: 1}}]"), []
    for step in ["wait", "up"] + ["wait"] * 90:
        show.run(step)
        show.scene.aim((320, 240))
        lefts.append(show.view.lens.grid.left)
    assert len(set(lefts[:12])) > 4
    assert lefts[0] == lefts[-1]


@pytest.mark.parametrize("tall", ["thing: {%s}", "thing: {Tile: {}, %s}"])
def test_from_above_sprites_go_by_their_feet(art, renderer, tall):
    looks = tall % "Appearance: {frame: [8, 16], cell: 1}"
    show = art(". @ o . .", f"camera: {{view: top}}\ntemplates: {{{looks}}}")
    assert show.cells(renderer) == [[None], [1], [7], [None], [None]]
    show.run("down", 19)
    assert show.cells(renderer)[1:3] == [[1], [0]]


@pytest.mark.parametrize(("layer", "seen"), [("layer: front", 5), ("layer: behind", 0)])
@pytest.mark.parametrize("tile", ["", "Tile: {}, "])
def test_a_look_may_be_behind_or_in_front(art, renderer, tile, layer, seen):
    show = art("@o", f"templates: {{thing: {{{tile}Appearance: {{{layer}}}}}}}")
    show.run("right", 15)
    assert show.cells(renderer) == [[None, seen]]


def test_layers_lie_behind_and_in_front(art, renderer):
    show = art("@.@.", "scenery: {layers: [{map: '##..'}, {map: '  #', front: true}]}")
    assert show.cells(renderer) == [[0, 7, 7, None]]


@pytest.mark.parametrize("flat", ["true", "false"])
def test_a_backdrop_repeats_and_moves_by_its_share(art, renderer, flat):
    rest = f"camera: {{tiles: [12, 4], flat: {flat}}}\nscenery: {{backdrops: [{{image: sheet.png, parallax: 0.25}}]}}"
    show = art(" ".join(["@" + "." * 59] + ["." * 60] * 3), rest)
    before, start = show.picture(renderer, (96, 32))[-1], show.view.lens.grid.left
    show.run("right", 300)
    after = show.picture(renderer, (96, 32))[-1]
    moved = round((start - show.view.lens.grid.left) / 4)
    assert moved > 10
    assert (after[: 96 - moved] == before[moved:]).all()
    assert (before[:48] == before[48:]).all()


@VIEWS
def test_shapes_are_drawn_unlit(art, renderer, view):
    looks = (
        "{wall: {Appearance: {image: null, color: '#336699'}}, thing: {Appearance: {image: null, color: '#ff8000'}}}"
    )
    picture = art("#o@", f"camera: {{view: {view}}}\ntemplates: {looks}").own_size(renderer)
    assert (picture[:, :8] == (0x33, 0x66, 0x99)).all()
    assert (picture[:, 8:16] == (255, 128, 0)).all()


def test_a_sprite_that_rotates_follows_its_heading(art, renderer):
    show = art("o", "templates: {thing: {Heading: {degrees: 90}, Appearance: {rotates: true}}}")
    assert (show.own_size(renderer) == np.rot90(cell(5), -1)).all()


def test_a_sprite_that_wraps_is_cut_at_the_edge_and_shown_at_the_other(art, renderer):
    show = art("..@", "templates: {hero: {Wrap: {}, Walk: {speed: 6}}}")
    show.run("right", 5)
    picture = show.picture(renderer, (40, 8))
    assert (picture[:, 8:12] == cell(0)[:, 4:]).all()
    assert (picture[:, 28:32] == cell(0)[:, :4]).all()
    assert (picture[:, :8] == SKY).all()


def test_it_is_refused_for_other_views(art):
    with pytest.raises(ContentError, match='a flat camera needs the view "side" or "top", not "isometric"'):
        art("@", "camera: {view: isometric}")
