"""How a real-time picture follows an entity that is put somewhere else."""

import functools
import random

import pytest

from ecs_games.components.space import Velocity
from ecs_games.ecs import DT
from ecs_games.systems.rendering.glides import Jumps
from ecs_games.systems.rendering.scene import Scene
from tests.helpers import shipped
from tests.systems.rendering.scenes import SIZE, Show

LEVEL = """
templates:
  floor: {Tile: {}}
  hero: {Seat: {}, Appearance: {shape: box}}
legend: {".": floor}
entities: [{template: hero, at: [1, 0]}]
"""


def start(view="top"):
    return Show(["." * 20], f"{LEVEL}camera: {{view: {view}}}", game=None)


def shift(show, tiles):
    """Returns how far the picture is behind, a tick later."""
    show.position().x += tiles
    show.scene.take_tick()
    show.scene.advance(DT)
    return show.position().x - show.drawn_x()


@pytest.mark.parametrize("view", ["top", "side"])
@pytest.mark.parametrize("tiles", [1, -1, 2])
def test_a_short_jump_is_eased_over_six_ticks(view, tiles):
    show = start(view)
    behind = [shift(show, tiles), *(shift(show, 0) for _ in range(6))]
    assert behind == pytest.approx([tiles * sixths / 6 for sixths in (5, 4, 3, 2, 1, 0, 0)])


def test_a_jump_during_a_glide_starts_from_where_it_is_drawn():
    show = start()
    shift(show, 1)
    shift(show, 0)
    assert shift(show, 1) == pytest.approx((1 + 4 / 6) * 5 / 6)


def test_a_long_jump_shows_at_once_even_between_ticks_and_during_a_glide():
    show = start()
    shift(show, 1)
    show.position().x += 8
    show.scene.take_tick()
    show.scene.advance(0, blend=0.1)
    assert show.drawn_x() == 10.5


@pytest.mark.parametrize("rate", [1, 8, 40])
def test_small_steps_with_no_velocity_do_not_lag(rate):
    show = start()
    assert [shift(show, rate * DT) for _ in range(5)] == pytest.approx([0] * 5)


def test_a_fast_body_does_not_lag_even_as_it_is_stopped_but_a_slow_one_that_jumps_does():
    show = start()
    show.world.add(next(iter(show.view.actors.row_of)), velocity := Velocity(x=60))
    assert shift(show, 1) == 0
    velocity.x = 0
    assert shift(show, 0.9) == pytest.approx(0)
    velocity.x = 5
    shift(show, 5 * DT)
    assert shift(show, 1) == pytest.approx(5 / 6)


def test_a_world_that_has_stopped_is_shown_as_it_is():
    show = start()
    shift(show, 1)
    show.scene.rest()
    show.scene.advance(0)
    assert show.drawn_x() == 2.5


@pytest.mark.parametrize(("tiles", "eye"), [(1, 1.5 + 1 / 6), (8, 9.5)])
def test_in_first_person_the_eye_goes_with_its_body(tiles, eye):
    show = start("first_person")
    show.position().x += tiles
    show.scene.take_tick()
    show.scene.advance(DT, blend=0.5)
    show.scene.aim(SIZE)
    assert show.view.lens.eye[0] == pytest.approx(eye)


def assert_no_jump(scene):
    scene.take_tick()
    assert not scene.view.state(Jumps).entities


@pytest.mark.slow
@pytest.mark.parametrize("game", ["coins", "ladders", "maze", "outbreak"])
def test_nothing_in_a_released_game_is_taken_for_a_jump(game):
    for level in shipped(game).levels:
        play, dice = shipped(game).start(level, seed=1), random.Random(1)
        play._simulation.observers.append(functools.partial(assert_no_jump, Scene(play.world)))
        for _ in range(60):
            play.run(f"{dice.choice(play._simulation.actions)}*{dice.randint(1, 30)}")
