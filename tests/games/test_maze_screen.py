"""The maze as a player meets it: through the session, the picture and a real window."""

import math

import numpy as np
import pytest

from ecs_games.components import Heading, Look, Position
from ecs_games.ecs import DT
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.games.drawn import named, write_level
from tests.slow import slow_rows_after

SIZE = (320, 240)
HALL = "####### #.....# #P..r.# #.....# #######"
TUTORIAL = [(3, 1), (3, 3), (1, 3), (3, 3), (3, 1), (7, 1), (7, 4), (9, 4), (9, 3), (9, 4), (7, 4), (7, 5), (1, 5)]


@pytest.fixture(scope="module")
def loaded():
    return LoadedGame("maze")


@pytest.fixture
def show(loaded, tmp_path):
    def start(rows, overrides=None, **level):
        return Session(loaded, Choice(write_level(tmp_path, rows, **level), 1, overrides=overrides or {}), "en")

    return start


@pytest.fixture
def photograph(opengl):
    def take(session, hud=False):
        overlay = session.overlay(SIZE)
        return np.asarray(renderer.picture(session.round.scene, overlay if hud else [], SIZE)).astype(int)

    with opengl:
        renderer = Renderer(opengl)
        yield take
        renderer.release()


def hold(session, ticks, *keys):
    for key in keys:
        session.key(key, 1)
    for _ in range(ticks):
        session.update(DT * 1.0001)
    for key in keys:
        session.key(key, 0)


def pose(session):
    _, at, heading, look = session.round.simulation.world.query(Position, Heading, Look)[0]
    return at.x, at.y, heading.degrees, look.pitch


def red_spot(picture):
    rows, columns = np.nonzero((picture[..., 0] > 190) & (picture[..., 1:].max(axis=2) < 90))
    assert len(rows), "nothing red shows"
    return columns.mean(), rows.mean()


@pytest.mark.parametrize(
    ("keys", "end"),
    slow_rows_after(
        3,
        [
            *[(key, (2, 2.5, 0, 0)) for key in ("W", "UP", "pad.up")],
            ("S", (1.25, 2.5, 0, 0)),
            ("A", (1.5, 2, 0, 0)),
            ("D", (1.5, 3, 0, 0)),
            ("W LSHIFT", (2.3, 2.5, 0, 0)),
            *[(key, (1.5, 2.5, 335, 0)) for key in ("LEFT", "pad.look_left")],
            ("RIGHT", (1.5, 2.5, 25, 0)),
        ],
    ),
)
def test_each_key_does_its_job(show, keys, end):
    session = show(HALL)
    hold(session, 10, *keys.split())
    assert pose(session) == pytest.approx(end)


def test_space_jumps(show):
    session = show(HALL)
    hold(session, 5, "SPACE")
    assert session.take_sounds() == [("jump.wav", 1)]


@pytest.mark.parametrize(("camera", "turned"), [({}, (12, 6)), ({"sensitivity": 0.2, "invert": True}, (20, -10))])
def test_the_mouse_looks_around_as_content_says(show, camera, turned):
    session = show(HALL, camera={"view": "first_person", **camera})
    session.look(100, 50)
    hold(session, 3)
    assert pose(session)[2:] == pytest.approx(turned)


@pytest.mark.parametrize(("rows", "side"), [("..r P.. ...", -1), ("... P.. ..r", 1)])
def test_what_lies_to_the_left_on_the_map_is_on_the_left_of_the_picture(show, photograph, rows, side):
    assert (red_spot(photograph(show(rows)))[0] - SIZE[0] / 2) * side > 20


def test_turning_left_and_looking_up_move_the_scene_right_and_down(show, photograph):
    session = show(HALL)
    x, y = red_spot(photograph(session))
    hold(session, 8, "LEFT")
    assert pose(session)[2] == pytest.approx(340)
    assert red_spot(photograph(session))[0] > x + 30
    session.look(0, 100)
    hold(session, 3)
    assert red_spot(photograph(session))[1] > y + 20


def test_nothing_shows_through_a_wall_that_the_player_presses_against(show, photograph):
    session = show("##### ##### ##P## ##### #####", scenery={"sky": ["#00ff00"], "fog": 50})
    for _ in range(8):
        session.look(375, 0)
        hold(session, 12, "W")
        assert photograph(session)[..., [0, 2]].max(axis=2).min() > 5


def test_the_portal_is_drawn_only_once_it_has_appeared(show, photograph):
    def glow(session):
        picture = photograph(session)
        return ((picture[..., 1:].min(axis=2) > 220) & (picture[..., 0] < 140)).sum()

    session = show("rP.O")
    assert glow(session) == 0
    hold(session, 60, "S")
    assert glow(session) > 100


def test_a_hit_flashes_the_picture_red(show, photograph):
    session = show("PE", {"enemy.Walk.speed": 0})
    hold(session, 9, "W")
    before = photograph(session, hud=True)[..., 0].mean()
    hold(session, 4, "W")
    assert photograph(session, hud=True)[..., 0].mean() > before + 30


def test_the_bar_shows_a_held_keys_colour(show, photograph):
    session = show("Pr.")
    hold(session, 90, "W")
    assert red_spot(photograph(session, hud=True))[1] < SIZE[1] / 6


@pytest.mark.parametrize(("rows", "offer"), [("PO", "play_again"), ("PE", "restart")])
def test_an_ending_frees_the_mouse_and_offers_another_go(show, rows, offer):
    session = show(rows, {"player.Health.max": 1})
    assert session.wants_mouse
    hold(session, 120, "W")
    assert not session.wants_mouse
    assert next(item.command for item in session.overlay(SIZE) if item.command) == offer
    session.key("ENTER", 1)
    assert session.round.simulation.state("en")["hud"] == ["Lives: 1 | Keys: 0"]


def start_tutorial(display, *tuning):
    """In a small window, which a software renderer draws quickly."""
    settings = [word for setting in tuning for word in ("--set", setting)]
    window = display.run("maze", "--level", "tutorial", "--seed", 1, "--lang", "pl", *settings)
    window.press("Escape")
    window.until(lambda frame: frame.paused)
    window.resize(480, 300)
    return window


def turn_head(window, pixels):
    """The turn and the pitch that it made. Motion is ignored just after a capture, so it is sent until it counts."""
    before = window.now().seat()["Heading"]
    for _ in range(20):
        window.move_mouse(pixels, 0)
        for _ in range(10):
            if (player := window.settle(1).seat())["Heading"] != before:
                return player["Heading"]["degrees"] - before["degrees"], player["Look"]["pitch"]
    pytest.fail("the mouse does not turn the player")


def walk_to(window, x, y):
    """Steers by what the game reports, so that a slow machine only takes more tries."""
    for _ in range(60):
        frame = window.now()
        player = frame.seat()
        dx, dy = x + 0.5 - player["Position"]["x"], y + 0.5 - player["Position"]["y"]
        if max(abs(dx), abs(dy)) < 0.45 or frame.state["outcome"]:
            return
        turn = (math.degrees(math.atan2(dy, dx)) - player["Heading"]["degrees"] + 180) % 360 - 180
        if abs(turn) > 5:
            turn_head(window, round(max(-230, min(230, turn / 0.12))))
        else:
            window.display.xdotool("keydown", "w", "sleep", math.hypot(dx, dy) / player["Walk"]["speed"], "keyup", "w")
            window.settle()
    pytest.fail(f"never got to {x}, {y}: {player['Position']}")


@pytest.mark.slow
def test_the_tutorial_is_won_with_real_keys_and_mouse_motion(display):
    window = start_tutorial(display, "player.Health.max=99", "player.Walk.speed=6")
    window.press("Escape")
    for x, y in TUTORIAL:
        walk_to(window, x, y)
    end = window.until(lambda frame: "play_again" in frame.buttons).state
    assert (end["hud"][-1], named(end, "player")[0]["Inventory"]["keys"]) == ("Ukończono labirynt!", ["red", "blue"])
    assert (window.close(), window.stderr) == (0, "")


@pytest.mark.slow
def test_the_view_never_jumps_when_the_mouse_is_captured_and_escape_frees_it(display):
    display.xdotool("mousemove", 30, 40)
    window = start_tutorial(display, "enemy.Walk.speed=0")
    for paused in (False, True, False):
        window.press("Escape")
        window.until(lambda frame, paused=paused: frame.paused == paused)
        window.settle()
        if paused:
            display.xdotool("mousemove", 900, 700)
            window.settle()
            assert display.xdotool("getmouselocation").startswith("x:900 y:700")
        else:
            assert turn_head(window, 5) == pytest.approx((0.6, 0), abs=0.7)
    assert window.now().seat()["Heading"]["degrees"] < 3
