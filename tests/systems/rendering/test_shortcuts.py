"""What saves a software renderer time must not show in the picture."""

import numpy as np
import pytest
from PIL import Image

from ecs_games.frontend.renderer import grains_for
from ecs_games.systems.rendering import backdrops
from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.frame import State
from ecs_games.systems.rendering.gl.executor import Executor
from ecs_games.systems.rendering.painting import Bitmap
from tests.systems.rendering.art import Art, make_game, sheet
from tests.systems.rendering.scenes import SIZE, Show

HILLS = "[{image: sheet.png}, {image: hills.png, raised: 0.7}, {image: hills.png, height: 2.3, drift: 1}]"


@pytest.fixture(scope="module")
def hilly(tmp_path_factory):
    """Its `hills.png` is empty at the top and opaque at the bottom, with a slope between."""
    game, pixels = make_game(tmp_path_factory.mktemp("hills") / "game"), np.array(sheet().convert("RGBA"))
    ys, xs = np.indices(pixels.shape[:2])
    pixels[ys < 8 + xs // 4] = 0
    Image.fromarray(pixels).save(game / "images/hills.png")
    return game


def corridor():
    return Show(["######", "#P...#", "######"], game="maze")


def commands_of(show):
    return Composer().compose(show.scene, [], SIZE).commands


@pytest.mark.parametrize("pixelated", ["true", "false"])
def test_backdrops_leave_out_what_is_empty_or_hidden(plain, hilly, monkeypatch, pixelated):
    def picture_and_height():
        show = Art(["......"] * 4, f"scenery: {{pixelated: {pixelated}, backdrops: {HILLS}}}", hilly, players=0)
        return show.picture(plain), sum(command.rows[0, 3] for command in commands_of(show))

    cut, height = picture_and_height()
    monkeypatch.setattr(backdrops, "_bands", lambda canvas, image: (backdrops._Band(0, 32), backdrops._Band(0, -99)))
    whole, whole_height = picture_and_height()
    assert height < 0.7 * whole_height
    assert (np.abs(cut - whole).max(axis=2) > 2).mean() < 0.002


def test_art_with_hard_edges_is_neither_blended_nor_tested_for_depth(plain, hilly, monkeypatch):
    def show():
        return Art(["......"] * 4, f"scenery: {{backdrops: {HILLS}}}", hilly, players=0)

    cut_out = show().picture(plain)
    assert {command.state for command in commands_of(show())} == {State.NONE}
    monkeypatch.setattr(Bitmap, "is_all_or_nothing", lambda self: False)
    assert State.BLEND in {command.state for command in commands_of(show())}
    assert (cut_out == show().picture(plain)).all()


def test_near_walls_look_the_same_without_mipmaps(plain, monkeypatch):
    show, drawn = corridor(), []
    split = show.picture(plain, (800, 450))
    monkeypatch.setattr(Executor, "_draw_split", lambda self, command: (drawn.append(command), self._draw(command)))
    assert (np.abs(split - show.picture(plain, (800, 450))).max(axis=2) > 8).mean() < 0.001
    assert max(command.enlarged_within for command in drawn) > 0.7


def test_a_gpu_reads_mipmaps_everywhere(opengl, monkeypatch, request):
    monkeypatch.setitem(opengl.info, "GL_RENDERER", "Radeon RX 6600")
    monkeypatch.delattr(Executor, "_draw_split")
    assert corridor().picture(request.getfixturevalue("renderer")).std() > 10


def test_in_first_person_pain_washes_the_whole_scene_evenly(plain):
    show = corridor()
    well = show.picture(plain)
    show.view.stance.flash[show.view.actors.row_of[show.view.wearer]] = 0.5
    expected = well * 0.7 + np.array((0xFF, 0x10, 0x30)) * 0.3
    assert np.abs(show.picture(plain) - expected).max() <= 2


@pytest.mark.parametrize(("zoom", "grains"), [(1, (1,)), (2, (1, 2)), (3, (1, 3)), (4, (1, 2, 4)), (6, (1, 2, 3))])
def test_each_square_of_coarse_flat_art_is_one_of_its_own_pixels(opengl, plain, art, zoom, grains):
    show, size = art("#..o #@.. ####"), (32 * zoom + 5, 24 * zoom + 1)
    target = opengl.simple_framebuffer(size)

    def picture(grain):
        plain.draw(show.scene, [], target, size, grain)
        return np.frombuffer(target.read(), "u1").reshape(size[1], size[0], 3)

    full = picture(1)
    assert grains_for(show.scene) == grains
    for grain in grains:
        squares = full[::grain, ::grain].repeat(grain, 0).repeat(grain, 1)[: size[1], : size[0]]
        assert (picture(grain) == squares).all()
        assert np.array_equal(*(np.unique(one.reshape(-1, 3), axis=0) for one in (full, squares)))
    opengl.detect_framebuffer(0).use()
    target.release()


def test_smooth_flat_art_may_have_any_grain(art):
    show = art("#@.", "scenery: {pixelated: false}")
    show.scene.aim((24, 8))
    assert grains_for(show.scene) == (1, 2, 3)
