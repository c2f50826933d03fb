import numpy as np
import pytest

from ecs_games.ecs import DT
from ecs_games.systems.rendering.actors import CLIMB
from tests.systems.rendering.scenes import SIZE, Show, players_at

TOWER = [".......", "##_####", "..H....", "..H....", "##U####"]


@pytest.mark.parametrize("blend", [0, 0.25, 1])
def test_a_frame_between_ticks_shows_a_body_between_its_places(blend):
    show = Show(TOWER, players_at((4, 3)))
    show.run("right", 3)
    show.scene.advance(0, blend)
    assert show.drawn_x() == pytest.approx(show.position().x - (1 - blend) * 4 * DT)


def test_a_respawn_is_not_drawn_as_a_slide_across_the_map():
    show = Show(["........", "........", "........", "_______#"], players_at((0, 0)))
    assert any("respawned" in show.run("wait") for _ in range(120))
    show.scene.advance(0, 0.5)
    assert show.drawn_x() == show.position().x == 7.5


def test_a_climber_is_eased_to_the_middle_of_the_ladder():
    show = Show(TOWER, players_at((2, 3)))
    show.run("right", 6)
    drawn = [show.drawn_x()]
    for _ in range(25):
        show.run("up")
        drawn.append(show.drawn_x())
        assert show.position().x == 2.5
    assert (drawn[0], drawn[-1]) == pytest.approx((2.9, 2.5), abs=0.01)
    assert ((np.diff(drawn) < 0) & (np.diff(drawn) > -0.15)).all()


def test_a_player_resting_on_a_ladders_top_is_eased_to_its_middle():
    show = Show(TOWER, players_at((2, 0)))
    show.run("right", 6)
    show.run("wait")
    assert 2.7 < show.drawn_x() < 2.9
    show.run("wait", 40)
    assert (show.drawn_x(), show.position().x) == pytest.approx((2.5, 2.9), abs=0.01)


def test_a_player_walking_across_a_ladders_top_is_drawn_where_it_is():
    show = Show(TOWER, players_at((1, 0)))
    for _ in range(35):
        show.run("right")
        assert show.drawn_x() == pytest.approx(show.position().x)


@pytest.mark.parametrize("tile", [(2, 3), (4, 3)], ids=["U", "#"])
def test_a_player_resting_on_a_floor_is_drawn_where_it_stands(tile):
    show = Show(TOWER, players_at(tile))
    show.run("right", 6)
    show.run("wait", 40)
    assert show.drawn_x() == pytest.approx(tile[0] + 0.9)


def test_a_bullet_bursts_into_sparks_where_it_hits_and_they_fade():
    show = Show(["....#", "#####"], players_at((0, 0)))
    show.run("fire")
    assert not len(show.view.sparks.sprites())
    assert any("impact" in show.run("wait") for _ in range(120))
    sparks = show.view.sparks.sprites()
    assert len(sparks) > 5
    assert sparks[:, :2].mean(axis=0) == pytest.approx((4, -0.5), abs=0.3)
    show.run("wait", 60)
    assert not len(show.view.sparks.sprites())


def test_the_camera_holds_still_on_a_map_that_fits():
    show = Show(["." * 20, "#" * 20], players_at((1, 0)))
    for _ in range(2):
        assert [show.pixel(x, 2) for x in (0, 20)] == [(0, SIZE[1]), SIZE]
        show.run("right", 60)


def test_the_camera_follows_on_a_large_map_and_stops_at_its_edge():
    show = Show(["." * 100, "#" * 100], players_at((1, 0)) + "set: {player.Walk.speed: 30}")
    assert show.pixel(0, 0)[0] == 0
    show.run("right", 100)
    show.run("wait", 60)
    assert show.pixel(show.position().x, 0)[0] == pytest.approx(SIZE[0] / 2, abs=2)
    assert show.pixel(0, 0)[0] < 0
    show.run("right", 180)
    assert show.pixel(100, 0)[0] == pytest.approx(SIZE[0], abs=2)


@pytest.mark.parametrize("players", [1, 2])
def test_the_camera_keeps_every_person_in_sight_but_no_bot(players):
    show = Show(["." * 100, "#" * 100], players_at((10, 0), (80, 0)), players=players)
    assert [0 < show.pixel(x, 0)[0] < SIZE[0] for x in (10, 81)] == [True, players == 2]


def test_a_body_on_a_rope_grips_it_faces_its_way_and_is_drawn_where_it_is():
    rope = 'legend: {"-": rope}\ntemplates: {rope: {Tile: {}, Ladder: {sideways: true}}}\n'
    show = Show([".-----.", "#.....#", "#######"], rope + players_at((0, 0)))
    for _ in range(45):
        show.run("right")
        assert show.drawn_x() == pytest.approx(show.position().x)
    assert show.view.actors.gait[0, 0, CLIMB] == pytest.approx(1, abs=0.01)
    assert 0 < show.view.stance.yaw[0] < np.pi / 2


def test_a_body_that_goes_sideways_across_ladders_shows_its_back_and_is_drawn_where_it_is():
    show = Show(["HHHHH", "HHHHH", "#####"], players_at((0, 0)) + "set: {player.Climb.anywhere: true}")
    for _ in range(30):
        show.run("right")
        assert show.drawn_x() == pytest.approx(show.position().x)
    assert show.position().x > 2
    assert np.pi / 2 < show.view.stance.yaw[0] < np.pi
