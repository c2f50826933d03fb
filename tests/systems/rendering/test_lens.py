import itertools

import numpy as np
import pytest

from ecs_games.systems.rendering.lens import overhead_lens, side_lens
from ecs_games.systems.rendering.space import Space

FOCUS = (2.0, 1.0, 22.0, 13.0)
CORNERS = list(itertools.product(FOCUS[::2], FOCUS[1::2]))
INSETS = (40.0, 20.0)


@pytest.fixture(params=itertools.product([None, (0, 62), (45, 42), (-120, 90)], [(800, 450), (300, 700)]), ids=str)
def camera(request):
    angles, size = request.param
    lens = overhead_lens(FOCUS, size, INSETS, *angles) if angles else side_lens(FOCUS, size, INSETS)
    return lens, Space(side_view=angles is None)


def pixel(camera, x, y):
    lens, space = camera
    return np.array(lens.project(space.to_scene((x, y, 0))))


def test_the_pixel_of_a_place_on_the_map_picks_that_place(camera):
    lens, space = camera
    for place in [*CORNERS, (7.25, 3.5)]:
        assert lens.on_map(space, *pixel(camera, *place)) == pytest.approx(place)


def test_the_ray_of_a_points_pixel_goes_through_the_point(camera):
    lens, space = camera
    point = space.to_scene((9.0, 4.0, 0.8))
    start, direction = lens.ray(*lens.project(point))
    assert start + direction * np.linalg.norm(point - start) == pytest.approx(point)


def test_the_focus_is_shown_whole_and_clear_of_the_hud(camera):
    width, height = camera[0].size
    for x, y in (pixel(camera, *corner) for corner in CORNERS):
        assert -0.01 <= x <= width + 0.01
        assert INSETS[0] - 0.01 <= y <= height - INSETS[1] + 0.01


def test_the_map_is_not_mirrored(camera):
    right, down = (pixel(camera, *place) - pixel(camera, 5, 5) for place in [(6, 5), (5, 6)])
    assert right[0] * down[1] - right[1] * down[0] > 0


def test_seen_from_the_side_every_tile_is_the_same_square():
    camera = side_lens(FOCUS, (800, 450), INSETS), Space(side_view=True)
    diagonals = np.array([pixel(camera, x + 1, y + 1) - pixel(camera, x, y) for x, y in CORNERS])
    assert diagonals == pytest.approx(diagonals[0, 0])
