"""How a thing that wraps is drawn."""

import numpy as np
import pytest

from ecs_games.ecs import DT
from ecs_games.systems.rendering.glides import Jumps
from tests.systems.rendering.scenes import SIZE, Show

RED = "color: red, glow: 1"


def start(at, parts, view="top", size=(8, 6), camera="", look=f"shape: box, {RED}", game=None, others=""):
    level = f"""
camera: {{view: {view}, {camera}}}
scenery: {{sky: [black, black]}}
templates:
  floor: {{Tile: {{}}}}
  ship: {{Seat: {{}}, Wrap: {{}}, Hitbox: {{size: [2, 2, 0.01]}}, Appearance: {{{look}}}}}
legend: {{".": floor}}
entities: [{{template: ship, at: {list(at)}, {parts}}}, {others}]
"""
    return Show(["." * size[0]] * size[1], level, game=game, players=1 + bool(others))


def lit(show, renderer):
    return show.picture(renderer).max(axis=2) > 20


@pytest.mark.parametrize("view", ["top", "side"])
@pytest.mark.parametrize("speed", [6, -6])
def test_between_two_ticks_it_goes_on_over_the_edge_and_not_back_across_the_map(view, speed):
    show = start((7 if speed > 0 else 0, 2), f"Velocity: {{x: {speed}}}", view)
    for _ in range(10):
        show.run("wait")
        show.scene.advance(0, blend=0.5)
        assert show.drawn_x() == pytest.approx(show.position().x - speed * DT / 2)
        assert not show.view.state(Jumps).entities
    assert show.position().x == pytest.approx(0.5 if speed > 0 else 7.5)


def test_a_leap_along_an_axis_on_which_it_does_not_wrap_is_still_a_jump():
    show = start((6, 2), "Wrap: {x: false}")
    show.position().x = 1.5
    show.run("wait")
    assert show.view.state(Jumps).entities


@pytest.mark.parametrize("view", ["top", "side"])
@pytest.mark.parametrize("look", [f"shape: box, {RED}", "image: ghost.png"])
def test_what_sticks_out_at_one_edge_shows_at_the_other_and_not_beyond_the_map(renderer, view, look):
    look += ", halo: 3, shadow: 3"
    show = start((0, 2), "", view, (8, 9), look=look, game="coins")
    columns = np.flatnonzero(lit(show, renderer).any(axis=0))
    left, middle, right = (show.pixel(x, 2.5)[0] for x in (0, 4, 8))
    assert (columns.min(), columns.max()) == pytest.approx((left, right), abs=4)
    assert middle not in columns


@pytest.mark.parametrize("view", ["top", "side"])
def test_as_much_of_it_is_seen_in_a_corner_as_in_the_middle(renderer, view):
    middle, corner = (lit(start(at, "", view), renderer) for at in ((4, 3), (0, 0)))
    assert corner.sum() == pytest.approx(middle.sum(), rel=0.06)
    x, y = SIZE[0] // 2, SIZE[1] // 2
    assert all(part.any() for part in (corner[:y, :x], corner[:y, x:], corner[y:, :x], corner[y:, x:]))


def test_it_is_cut_only_at_the_edges_where_it_wraps(renderer):
    tall = f"shape: box, size: [1, 3, 1], {RED}"
    whole, wrapping = (lit(start((3, 1), parts, look=tall), renderer) for parts in ("Wrap: null", "Wrap: {y: false}"))
    assert (whole == wrapping).all()


def test_a_lookalike_that_does_not_wrap_is_drawn_once_and_whole(renderer):
    wide = f"shape: box, size: [4, 0.1, 1], {RED}"
    alone = start((1, 2), "Wrap: null", size=(8, 9), look=wide)
    beside = start((1, 2), "Wrap: null", size=(8, 9), look=wide, others="{template: ship, at: [4, 7]}")
    upper = slice(0, SIZE[1] // 2)
    assert (lit(alone, renderer)[upper] == lit(beside, renderer)[upper]).all()


@pytest.mark.parametrize("view", ["top", "side"])
def test_on_a_long_map_the_camera_cuts_to_the_far_end_and_does_not_sweep_there(view):
    show = start((59, 2), "Velocity: {x: 6}", view, (60, 6), "tiles: [16, 10]")
    seen = []
    for _ in range(10):
        show.run("wait")
        seen.append(show.view.focus)
    assert set(seen) == {(44, 0, 60, 6), (0, 0, 16, 6)}


def test_the_camera_stays_with_a_player_who_has_not_wrapped():
    show = start((59, 2), "Velocity: {x: 6}", "top", (60, 6), "tiles: [16, 10]", others="{template: ship, at: [55, 4]}")
    for _ in range(10):
        show.run("wait")
        assert show.view.focus[2] > 55.5


def test_on_a_map_that_is_shown_whole_the_camera_keeps_still():
    show = start((7, 2), "Velocity: {x: 6}")
    for _ in range(10):
        show.run("wait")
        assert show.view.focus == (0, 0, 8, 6)


def test_in_first_person_the_eye_does_not_fly_back_across_the_map():
    show = start((7, 2), "Velocity: {x: 6}", "first_person")
    for _ in range(10):
        show.run("wait")
        show.scene.advance(0, blend=0.5)
        show.scene.aim(SIZE)
        assert show.view.lens.eye[0] == pytest.approx(show.position().x - 0.05)
