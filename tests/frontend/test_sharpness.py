import itertools

import numpy as np
import pytest
from PIL import Image

from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.sharpness import Sharpness
from tests.frontend.games import SIZE

SCALES, ALLOWED = (1.0, 0.75, 0.5), 0.016


def sizes_taken(sharpness, seconds_at, frames=3000):
    """Each scale in turn, where `seconds_at(scale, frame)` is what a frame takes."""
    scales = []
    for frame in range(frames):
        scales.append(sharpness.scale)
        sharpness.note(seconds_at(sharpness.scale, frame))
    return [scale for scale, _ in itertools.groupby(scales)]


def test_one_slow_frame_changes_nothing():
    assert sizes_taken(Sharpness(SCALES, ALLOWED), lambda scale, frame: 0.015 if frame else 1.0) == [1.0]


def test_motion_is_drawn_smaller_only_while_frames_are_slow():
    sharpness = Sharpness(SCALES, ALLOWED)
    assert sizes_taken(sharpness, lambda scale, frame: 0.1 * scale**2) == [1.0, 0.75, 0.5]
    assert sizes_taken(sharpness, lambda scale, frame: 0.01 * scale**2) == [0.5, 0.75, 1.0]


def test_time_to_spare_at_a_small_size_does_not_bring_back_one_that_was_too_slow():
    assert sizes_taken(Sharpness(SCALES, ALLOWED), lambda scale, frame: 0.017 * scale**2) == [1.0, 0.75]


def test_the_size_settles_under_a_load_that_comes_and_goes():
    sharpness = Sharpness(SCALES, ALLOWED)

    def seconds_at(scale, frame):
        return (0.005 if frame // 120 % 2 else 0.02) * scale**2

    sizes_taken(sharpness, seconds_at, frames=1200)
    assert sizes_taken(sharpness, seconds_at) == [0.75]


def test_the_picture_stays_sharp_if_a_smaller_one_is_no_quicker():
    assert sizes_taken(Sharpness(SCALES, ALLOWED), lambda scale, frame: 0.03) == [1.0, 0.75, 0.5, 1.0]


@pytest.fixture
def drawing(opengl):
    with opengl:
        renderer, target = Renderer(opengl, samples=0), opengl.simple_framebuffer(SIZE)
        yield renderer, target
        renderer.release()
        target.release()


def test_a_stretched_scene_leaves_the_overlay_and_picking_at_full_size(drawing, paused):
    renderer, target = drawing
    scene, menu = paused.round.scene, paused.overlay(SIZE)

    def picture(overlay, grain):
        renderer.draw(scene, overlay, target, SIZE, grain)
        return np.asarray(Image.frombytes("RGB", SIZE, target.read())).astype(int)

    full, stretched, full_menu, stretched_menu = (picture(items, grain) for items in ([], menu) for grain in (1, 2))
    assert (stretched[::2, ::2] == stretched[1::2, 1::2]).all() and (full[::2, ::2] != full[1::2, 1::2]).any()
    assert np.abs(full - stretched)[::2, ::2].mean() < 1
    same_behind = (full == stretched).all(axis=2)
    assert (full_menu == stretched_menu)[same_behind].all() and (full_menu != full)[same_behind].any()
    assert scene.view.lens.size == SIZE
