"""How a body that a platform carries is drawn."""

import pytest

from ecs_games.components.platforms import Platform
from ecs_games.ecs import DT
from ecs_games.systems.rendering.actors import IDLE, WALK
from tests.systems.rendering.scenes import Show

SHIFTS = "rules: [{when: {every: 0.25}, do: {move: 'beside(self, %d, 0)'}}]"


def start(view, deck, wall=False, stacked=False):
    """The rider is at x = 5.5."""
    side = view == "side"
    level = f"""
camera: {{view: {view}}}
templates:
  air: {{Tile: {{}}}}
  wall: {{Tile: {{solid: true}}}}
  deck: {{Platform: {{one_way: true}}, Hitbox: {{size: [5, 1, 1]}}, Appearance: {{shape: box}}, {deck}}}
  crate: {{Platform: {{}}, Gravity: {{}}, Appearance: {{shape: box}}}}
  rider: {{Seat: {{}}, Walk: {{speed: 3}}, Gravity: {{}}, Wrap: {{}}, Hitbox: {{}}, Appearance: {{shape: box}}}}
legend: {{".": air, "#": wall}}
entities:
  - {{template: deck, at: [5, {4 + stacked if side else 3}]}}
  - {{template: rider, at: [5, 3]}}
  - {{template: crate, at: [5, 4], count: {int(stacked)}}}
"""
    rows = ["." * 24] * 8
    return Show([*rows[:3], "......#" + "." * 17 if wall else rows[3], *rows[4:]], level, game=None)


def row_of_rider(show):
    return next(row for entity, row in show.view.actors.row_of.items() if not show.world.has(entity, Platform))


def gait(show):
    return show.view.actors.gait[row_of_rider(show), 1].argmax()


def assert_stands_still_on_its_deck(show, ticks):
    def offset():
        deck = show.view.actors.row_of[show.world.query(Platform)[0][0]]
        return (show.view.stance.feet[row_of_rider(show)] - show.view.stance.feet[deck]).tolist()

    first, start = offset(), (show.position().x, show.position().y)
    for _ in range(ticks):
        show.play.run("wait")
        show.scene.take_tick()
        for blend in (0.5, 1):
            show.scene.advance(DT / 2, blend)
            assert offset() == pytest.approx(first)
        assert gait(show) == IDLE
    assert show.view.actors.stride[row_of_rider(show)] == pytest.approx(0, abs=1e-6)
    assert (show.position().x, show.position().y) != start


@pytest.mark.parametrize("view", ["side", "top"])
@pytest.mark.parametrize(
    "deck",
    [
        "Path: {points: [[1, 0]], speed: 4}",
        "Path: {points: [[0, 1], [1, -1]], speed: 6}",
        "Velocity: {x: -14}, Wrap: {}",
        "Velocity: {x: 55}, Wrap: {}",
        SHIFTS % 1,
        SHIFTS % 6,
    ],
)
def test_a_rider_stands_still_on_its_platform_however_that_moves(view, deck):
    assert_stands_still_on_its_deck(start(view, deck), 40)


def test_so_does_one_on_a_crate_on_a_platform():
    assert_stands_still_on_its_deck(start("side", SHIFTS % 1, stacked=True), 40)


def test_a_rider_that_a_wall_holds_back_does_not_walk():
    show = start("side", "Path: {points: [[2, 0]]}", wall=True)
    show.run("wait", 10)
    assert (show.position().x, gait(show)) == (5.5, IDLE)


@pytest.mark.parametrize("view", ["side", "top"])
def test_one_that_walks_against_its_platform_walks_on_the_spot(view):
    show = start(view, "Path: {points: [[6, 0]], speed: 3}")
    show.run("left", 10)
    assert (show.position().x, gait(show)) == (pytest.approx(5.5), WALK)


def test_when_the_world_stops_a_rider_does_not_start_walking():
    show = start("side", "Path: {points: [[6, 0]]}")
    show.run("wait", 5)
    show.scene.rest()
    assert gait(show) == IDLE
