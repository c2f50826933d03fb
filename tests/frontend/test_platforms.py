"""The real game window, over pyglet's code for Windows and macOS. Each script yields to let a frame pass."""

import importlib
import itertools
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from ecs_games.frontend import platforms
from ecs_games.frontend.window import GameWindow
from tests.frontend.games import start_session
from tests.frontend.other_systems import Carbon, MacWindow, SystemLoop, WindowsWindow, apple_silicon_loop, from_c
from tests.slow import slow_after

pytestmark = pytest.mark.usefixtures("opengl")  # importing pyglet.window loads the GL library


class Machine:
    def __init__(self, monkeypatch, game):
        self._patch, self.session, self.loop, self.renderer = (
            monkeypatch,
            start_session(game),
            SystemLoop(),
            MagicMock(),
        )
        app, clock = map(importlib.import_module, ("pyglet.app", "pyglet.clock"))  # not pyglet's lazy stand-ins
        self.session.key = MagicMock(wraps=self.session.key)
        monkeypatch.setattr(clock, "_default", clock.Clock())
        monkeypatch.setattr(app, "platform_event_loop", self.loop)
        monkeypatch.setattr(app, "event_loop", app.base.EventLoop())
        monkeypatch.setattr("ecs_games.frontend.window.Renderer", lambda *_, **__: self.renderer)
        monkeypatch.setattr("ecs_games.frontend.window._CAPTURE_SETTLES", -1)
        monkeypatch.setattr("ecs_games.frontend.audio.Audio", MagicMock())
        monkeypatch.setattr("ecs_games.frontend.gamepads.Gamepads", MagicMock())

    def open(self, window, renderer="Radeon RX 6600"):
        if isinstance(window, MacWindow):
            self._patch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", window.quartzkey)
            self.install_carbon(Carbon({}))
        else:
            self._patch.setattr(platforms, "_dll", {"user32": window.user32}.get)
        kind = platforms.MacOS if isinstance(window, MacWindow) else platforms.Windows
        context = MagicMock(info={"GL_RENDERER": renderer})
        self._patch.setattr("ecs_games.frontend.window.this_platform", lambda: kind)
        self._patch.setattr("ecs_games.frontend.window.open_window", lambda *_: (window, context))
        self._patch.setattr(pyglet.app, "windows", {window})
        self._game = GameWindow(self.session)
        return window

    def install_carbon(self, carbon):
        self._patch.setattr(platforms, "_carbon", lambda: carbon)

    def use_apple_silicon(self):
        self._patch.setattr(pyglet.app, "event_loop", apple_silicon_loop())

    def steer_by_mouse(self):
        self._patch.setattr(type(self.session), "wants_mouse", property(lambda session: not session.paused))
        self.session.look = MagicMock()

    def play(self, script):
        def step():
            if next(script, "ended") == "ended":
                self.session.finished = True

        self._game.before_each_frame = step
        self._game.run()

    @property
    def keys(self):
        return [call.args[:2] for call in self.session.key.call_args_list]


@pytest.fixture
def machine(monkeypatch, game):
    return Machine(monkeypatch, game)


@pytest.mark.parametrize(("system", "kind"), [("win32", "Windows"), ("darwin", "MacOS"), ("linux", "X11")])
def test_each_system_gets_its_platform(monkeypatch, system, kind):
    monkeypatch.setattr(platforms, "sys", SimpleNamespace(platform=system))
    assert platforms.this_platform().__name__ == kind


def test_only_macos_measures_a_dense_screen_in_a_windows_units():
    screen = SimpleNamespace(get_scale=lambda: 2.0)
    assert [kind.density(screen) for kind in (platforms.X11, platforms.Windows, platforms.MacOS)] == [2, 2, 1]


@pytest.mark.parametrize(
    ("scan_code", "virtual_key", "name"),
    [
        pytest.param(0x11, ord("Z"), "W", id="AZERTY's Z"),
        pytest.param(0x27, ord("M"), "SEMICOLON", id="AZERTY's M"),
        pytest.param(0x29, 0xC0, "GRAVE", id="Russian yo"),
        pytest.param(0x1E, 0xE5, "A", id="through an input method"),
        pytest.param(0x02, ord("1"), "1", id="a digit"),
        pytest.param(0x48, 0x26, "NUM_8", id="the number pad without Num Lock"),
        pytest.param(0x148, 0x26, "UP", id="the arrow with the same scan code"),
        pytest.param(0x135, 0x6F, "NUM_DIVIDE", id="the number pad's slash"),
        pytest.param(0, ord("W"), "W", id="sent by a program, with no scan code"),
    ],
)
@pytest.mark.parametrize("alt", [False, True])
def test_windows_names_a_key_by_its_place_and_drops_repeats(machine, scan_code, virtual_key, name, alt):
    machine.open(WindowsWindow()).strike(scan_code, virtual_key, alt)
    assert machine.keys == [(name, 1), (name, 0)]


def test_windows_gives_the_layouts_labels(machine):
    dead = 1 << 31
    layout = {0x11: (ord("Z"), ord("Z")), 0x1F: (ord("S"), ord("S")), 0x1A: (0xDD, dead | ord("^")), 0x28: (0xC0, 0xF9)}
    machine.open(WindowsWindow(layout=layout))
    assert machine.session.key_labels() == {"W": "Z", "BRACKETLEFT": "^", "APOSTROPHE": "Ù"}


def test_windows_has_vsync_in_a_window_and_after_each_switch_to_or_from_full_screen(machine):
    window = WindowsWindow()
    assert window.swap_interval == 0, "pyglet has mended this itself"
    machine.open(window)
    seen = [(window.fullscreen, window.swap_interval)]
    for scan_code, virtual_key, alt in [(0x57, 0x7A, False)] * 2 + [(0x1C, 0x0D, True)] * 2:
        window.strike(scan_code, virtual_key, alt)
        seen.append((window.fullscreen, window.swap_interval))
    assert seen == [(False, 1), (True, 1), (False, 1), (True, 1), (False, 1)]


def test_windows_shows_only_drawn_frames_while_it_drags_the_window(machine):
    window = machine.open(WindowsWindow())
    machine.loop.step = lambda timeout: from_c(pyglet.app.event_loop._blocking_timer)
    machine.play(iter(range(5)))
    assert window.flips == machine.renderer.draw.call_count > 5


@pytest.mark.parametrize(
    ("code", "types", "name"),
    [(13, "z", "W"), (13, "ц", "W"), (19, "é", "2"), (33, "ü", "BRACKETLEFT"), (24, "", "EQUAL"), (50, "ё", "GRAVE")],
)
def test_macos_names_a_key_by_its_place(machine, code, types, name):
    machine.open(MacWindow()).strike(code, types)
    assert machine.keys == [(name, 1), (name, 0)]


def test_macos_may_have_no_symbol_for_a_key(machine):
    machine.open(MacWindow()).strike(10, "§")
    assert machine.keys == [("", 1), ("", 0)]


@pytest.mark.parametrize(("code", "flag", "name"), [(58, 0x20, "LALT"), (61, 0x40, "RALT")])
def test_the_option_keys_are_alt(machine, code, flag, name):
    window = machine.open(MacWindow())
    for flags in (flag, 0):
        window.send("flagsChanged_", keyCode=code, modifierFlags=flags)
    assert machine.keys == [(name, 1), (name, 0)]


@pytest.mark.parametrize(
    ("typed", "has_source", "labels"),
    [({13: "z", 1: "s", 0: "ф"}, True, {"W": "Z", "A": "Ф"}), ({}, True, {}), ({13: "z"}, False, {})],
    ids=["a layout", "an input method with no layout", "no keyboard"],
)
def test_macos_gives_the_layouts_labels_where_it_has_them(machine, typed, has_source, labels):
    machine.open(MacWindow())
    machine.install_carbon(carbon := Carbon(typed, has_source))
    assert machine.session.key_labels() == labels
    assert carbon.released == [True] * has_source


def test_macos_leaves_the_cursor_free_in_the_menu_after_a_switch_of_programs(machine):
    window = machine.open(MacWindow())
    machine.steer_by_mouse()
    seen = []

    def script():
        window.strike(49, " ")
        for act in (
            lambda: None,
            lambda: window.set_focus(False),
            lambda: window.set_focus(True),
            lambda: window.strike(53, "\x1b"),
            lambda: (window.set_focus(False), window.set_focus(True)),
        ):
            act()
            yield
            yield
            seen.append((machine.session.paused, window._mouse_exclusive))

    machine.play(script())
    assert seen == [(False, True), (True, False), (True, False), (False, True), (False, True)]


@pytest.mark.parametrize("scale", slow_after(1, [2.0, 1.0, 1.5]))
@pytest.mark.parametrize("dragging", [False, True], ids=["moving", "dragging"])
@pytest.mark.parametrize("kind", [WindowsWindow, MacWindow])
def test_mouse_look_is_the_same_at_any_density_and_with_a_button_held(machine, kind, dragging, scale):
    window = machine.open(kind(scale))
    machine.steer_by_mouse()

    def script():
        yield
        window.move_mouse(12, -6, dragging)

    machine.play(script())
    assert machine.session.look.call_args.args == pytest.approx((12, -6))


def test_macos_keeps_looking_after_the_captured_mouse_is_said_to_leave(machine):
    window = machine.open(MacWindow())
    machine.steer_by_mouse()

    def script():
        yield
        window.send("mouseExited_")
        window.move_mouse(12, -6, dragging=False)

    machine.play(script())
    machine.session.look.assert_called_once_with(12, -6)


def test_apple_silicon_does_not_spin_or_flip_a_paused_game(machine):
    machine.use_apple_silicon()
    window = machine.open(MacWindow())
    machine.session.command("menu")
    machine.play(iter(range(3)))
    assert machine.loop.timer_interval == 1 / 240
    assert window.flips == machine.renderer.draw.call_count == 2


def test_an_exception_in_a_frame_ends_the_game_on_apple_silicon(machine):
    machine.use_apple_silicon()
    machine.open(MacWindow())
    machine.session.update = MagicMock(side_effect=LookupError("in a frame"))
    hook = sys.unraisablehook
    with pytest.raises(LookupError, match="in a frame"):
        machine.play(iter(range(100)))
    assert (machine.renderer.release.call_count, sys.unraisablehook) == (1, hook)


def test_an_exception_in_a_key_handler_ends_the_game_though_the_system_called_it(machine):
    window = machine.open(WindowsWindow())
    machine.session.key.side_effect = LookupError("in a handler")
    machine.loop.step = lambda timeout: from_c(lambda: window.strike(0x11, ord("W")))
    with pytest.raises(LookupError, match="in a handler"):
        machine.play(iter(range(100)))


def test_an_exception_in_a_librarys_own_callback_is_only_reported(machine, monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "unraisablehook", lambda ignored: reported.append(ignored.exc_type))
    machine.open(WindowsWindow())
    machine.play(from_c(lambda: 1 / 0) for _ in range(2))
    assert reported == [ZeroDivisionError] * 2


def test_a_minimised_window_pauses_and_is_not_drawn_until_it_is_back(machine):
    window = machine.open(WindowsWindow())
    seen = []

    def script():
        window.strike(0x11, ord("W"))
        for event in ("on_hide", "on_show", "on_expose"):
            before = window.flips
            window.dispatch_event(event)
            yield
            yield
            seen.append((machine.session.paused, window.flips - before))

    machine.play(script())
    assert seen == [(True, 0), (True, 1), (True, 1)]


@pytest.mark.parametrize(("renderer", "rate"), [("llvmpipe (LLVM 15.0.6)", 60), ("Radeon RX 6600", 360)])
def test_with_no_vsync_frames_are_capped_lower_in_software(machine, monkeypatch, renderer, rate):
    slow_clock = itertools.count(1e9, 0.001).__next__  # the time that a frame takes must not shorten the wait
    machine.open(WindowsWindow(), renderer)
    monkeypatch.setattr("ecs_games.frontend.window.time", SimpleNamespace(perf_counter=slow_clock))
    monkeypatch.setattr(pyglet.clock, "schedule_once", schedule := MagicMock(wraps=pyglet.clock.schedule_once))
    machine.play(iter(()))
    assert schedule.call_args.args[1] == pytest.approx(1 / rate)
