import sys

import numpy as np
import pytest

from tests.frontend.games import SIZE
from tests.machine import python

SKY = (0, 255, 0)


@pytest.fixture
def window(display, game):
    return display.run(game, "--level", game / "open.yaml", "--seed", 1, "--set", "hero.Walk.speed=0.5")


def hero_column(picture):
    red, green, blue = np.moveaxis(np.asarray(picture), 2, 0)
    columns = np.nonzero((red > 200) & (green < 40) & (blue < 40))[1]
    assert len(columns), "the hero is not on the screen"
    return columns.mean()


def test_keys_move_the_player_on_the_screen_and_closing_exits_cleanly(window):
    start, before = window.now(), hero_column(window.screenshot())
    assert start.tick == 0
    window.hold("Right")
    window.until(lambda frame: frame.x() > start.x() + 0.3)
    window.release("Right")
    stopped = window.settle()
    assert window.until(lambda frame: frame.tick > stopped.tick + 5).x() == stopped.x()
    assert hero_column(window.screenshot()) > before + 5
    assert (window.close(), window.stderr) == (0, "")


@pytest.mark.slow
def test_escape_pauses_and_the_menu_can_quit(window):
    window.press("Right")
    window.until(lambda frame: frame.tick > 0)
    window.press("Escape")
    paused = window.until(lambda frame: frame.paused)
    assert window.screenshot().getpixel((2, 2))[1] < 200
    assert window.now().tick == paused.tick
    window.press("Escape")
    window.until(lambda frame: frame.tick > paused.tick)
    window.press("Escape", "Up", "Return")
    assert (window.wait(), window.stderr) == (0, "")


@pytest.mark.slow
def test_the_picture_fills_the_window_at_any_size(window):
    for size in [(1, 1), (40, 12), (12, 300)]:
        window.resize(*size)
        for paused in (True, False):
            window.press("Escape")
            window.until(lambda frame, paused=paused: frame.paused == paused)
    window.resize(900, 600)
    picture = window.screenshot()
    assert [picture.getpixel(corner) for corner in [(1, 1), (898, 1)]] == [SKY, SKY]
    assert hero_column(picture) == pytest.approx(900 * 5.5 / 12, abs=10)
    assert (window.close(), window.stderr) == (0, "")


@pytest.mark.slow
def test_losing_focus_pauses_and_lets_go_of_held_keys(window):
    start = window.now()
    window.hold("Right")
    window.until(lambda frame: frame.x() > start.x())
    window.unfocus()
    paused = window.until(lambda frame: frame.paused)
    window.release("Right")
    window.focus()
    window.press("Escape")
    assert window.until(lambda frame: frame.tick > paused.tick + 5).x() == paused.x()


@pytest.mark.slow
def test_f11_fills_the_screen(window, display):
    window.press("F11")
    window.until(lambda frame: frame.size == list(display.SIZE))
    assert window.screenshot().getpixel((display.SIZE[0] - 2, 1)) == SKY
    assert (window.close(), window.stderr) == (0, "")


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 2])
def test_clicks_hit_the_menu_at_any_pixel_density(display, game, scale):
    display.set_dpi(96 * scale)
    window = display.run(game, "--seed", 1, "--mute")
    assert window.now().size == [side * scale for side in SIZE]
    assert window.now().muted
    window.press("Escape")
    window.click_button("settings")
    window.click_button("sound<")
    window.until(lambda frame: not frame.muted)
    window.press("Escape")
    window.click_button("quit")
    assert (window.wait(), window.stderr) == (0, "")


@pytest.mark.slow
def test_ladders_starts_full_screen_in_the_systems_language_and_fires(display):
    window = display.run("ladders", "--fullscreen", env={"LANGUAGE": "en", "LC_ALL": "C"})
    start = window.now()
    assert start.size == list(display.SIZE)
    assert "frags" in start.state["hud"][0]
    window.hold("space")
    window.until(lambda frame: any(entity["template"] == "bullet" for entity in frame.state["entities"]))
    assert (window.close(), window.stderr) == (0, f"seed: {start.state['seed']}\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_run_points_to_sim(game):
    done = python("-m", "ecs_games", "run", game)
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "ecs-games sim" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("command", [["run"], ["sim", "--screenshot", "out.png"]], ids=["run", "sim"])
def test_with_old_opengl_the_package_to_install_is_named(display, game, command):
    old = {"DISPLAY": display.name, "MESA_GL_VERSION_OVERRIDE": "2.1", "LIBGL_ALWAYS_SOFTWARE": "1"}
    only_mesa = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/usr/share/glvnd/egl_vendor.d/50_mesa.json"}
    done = python("-m", "ecs_games", *command, game, env=old | only_mesa, cwd=game)
    assert done.returncode == 1
    assert "OpenGL 3.3" in done.stderr
    assert "libgl1-mesa-dri" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_a_rebound_key_and_full_screen_are_there_at_the_next_start(display, game):
    window = display.run(game)
    window.press("Escape")
    for command in ("settings", "key_bindings", "bind:right"):
        window.settle(35)  # or the click could count as a double one
        window.click_button(command)
    window.until(lambda frame: "cancel" in frame.buttons)
    window.press("k", "Escape", "Up", "Return")
    window.until(lambda frame: frame.size == list(display.SIZE))
    assert window.close() == 0
    window = display.run(game)
    start = window.now()
    window.hold("k")
    window.until(lambda frame: frame.x() > start.x())
    assert (start.size, window.close()) == (list(display.SIZE), 0)


_SLOW_MACHINE = """
from ecs_games.frontend.sharpness import Sharpness

note = Sharpness.note


def register(registry):
    Sharpness.note = lambda self, seconds: note(self, 0.04 * self.scale**2)
"""


@pytest.mark.slow
def test_a_slow_machine_draws_play_at_half_the_size_and_a_pause_in_full(display, game, tmp_path):
    def is_doubled():
        scene = np.asarray(window.screenshot())[120:]
        return (scene[:, ::2] == scene[:, 1::2]).all() and (scene[::2] == scene[1::2]).all()

    (tmp_path / "slow_machine.py").write_text(_SLOW_MACHINE)
    window = display.run(game, "--level", game / "open.yaml", "--seed", 1, "--plugin", tmp_path / "slow_machine.py")
    window.press("Right")
    window.settle(12)
    assert is_doubled()
    window.press("Escape")
    window.until(lambda frame: frame.paused)
    assert not is_doubled()
    assert (window.close(), window.stderr) == (0, "")
