"""Real layouts on an X server. xdotool takes a number as a key's code, which is its place."""

import json
import os
import shutil
import subprocess

import pytest

from ecs_games.frontend import keyboards
from ecs_games.loading.bindings import KEYS
from ecs_games.systems.rendering.pillow_text import font
from tests.frontend.other_systems import MacWindow
from tests.machine import lacking, python

W, A, S, D, SHIFT, TAB, ALT = 25, 38, 39, 40, 50, 23, 64
LISTENER = """
import json, subprocess, sys
from ecs_games.frontend.platforms import X11, key_name
from ecs_games.frontend.window import open_window

window, _ = open_window("keys", (64, 64), False)
platform, heard = X11(window), []
window.push_handlers(
    on_key_press=lambda symbol, _: heard.append("+" + key_name(symbol)),
    on_key_release=lambda symbol, _: heard.append("-" + key_name(symbol)),
)
subprocess.run(["xdotool", "windowfocus", "--sync", str(window._window), *sys.argv[1:], "key", "Escape"], check=True)
while "-ESCAPE" not in heard:
    window.dispatch_events()
print(json.dumps([heard[:-2], platform.key_labels()]))
"""


def set_layout(display, *arguments):
    if not shutil.which("setxkbmap"):
        lacking("setxkbmap", "x11-xkb-utils")
    subprocess.run(["setxkbmap", *arguments], env=os.environ | {"DISPLAY": display.name}, check=True)


def listen(display, *commands):
    """The presses and releases that xdotool's commands cause, and then the labels."""
    done = python("-c", LISTENER, *commands, env={"DISPLAY": display.name})
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        pytest.param("us", [None, None, None, None], marks=pytest.mark.slow),
        pytest.param("fr", ["Z", "Q", "M", "^"], marks=pytest.mark.slow),
        ("ru", ["Ц", "Ф", "Ж", "Х"]),
        pytest.param("cz", [None, None, "Ů", "Ú"], marks=pytest.mark.slow),
        pytest.param("ara", [None, None, None, None], marks=pytest.mark.slow),
    ],
)
def test_every_key_that_a_game_can_bind_has_one_place_and_its_own_label(display, layout, labels):
    set_layout(display, layout)
    rows = {
        10: "1 2 3 4 5 6 7 8 9 0 MINUS EQUAL BACKSPACE TAB Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT ENTER LCTRL",
        38: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE LSHIFT BACKSLASH Z X C V B N M COMMA PERIOD SLASH RSHIFT",
        64: "LALT SPACE",
        79: "NUM_7 NUM_8 NUM_9 NUM_SUBTRACT NUM_4 NUM_5 NUM_6 NUM_ADD NUM_1 NUM_2 NUM_3 NUM_0",
        104: "ENTER RCTRL",
        108: "RALT",
        110: "HOME UP PAGEUP LEFT RIGHT END DOWN PAGEDOWN INSERT DELETE",
    }
    names = {code: name for first, row in rows.items() for code, name in enumerate(row.split(), first)}
    assert set(KEYS) <= set(names.values())
    heard, shown = listen(display, "key", "--delay", 0, *names)
    assert heard == [sign + name for name in names.values() for sign in "+-"]
    assert [shown.get(name) for name in ("W", "A", "SEMICOLON", "BRACKETLEFT")] == labels


@pytest.mark.slow
def test_modifiers_rename_no_key_and_the_labels_follow_a_switch_of_layout(display):
    set_layout(display, "us,ru")
    core_keyboard, second_layout = 0x100, 1
    with display.xlib() as (xlib, connection):
        xlib.XkbLockGroup(connection, core_keyboard, second_layout)
    held = (TAB, ALT, 10)
    heard, shown = listen(display, "keydown", *held, SHIFT, "keyup", *held, SHIFT)
    assert heard == [sign + name for sign in "+-" for name in ("TAB", "LALT", "1", "LSHIFT")]
    assert shown["W"] == "Ц"


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_w_a_s_d_play_and_work_the_menu(display, game, layout):
    set_layout(display, layout)
    settings = game / "game.yaml"
    settings.write_text(settings.read_text("utf-8").replace("[LEFT,", "[A,").replace("[RIGHT,", "[D,"), "utf-8")
    window = display.run(game, "--level", game / "open.yaml", "--seed", 1, "--set", "hero.Walk.speed=0.5")
    for code, way in ((A, -1), (D, 1)):
        start = window.settle().x()
        window.hold(code)
        window.until(lambda frame, start=start, way=way: (frame.x() - start) * way > 0.05)
        window.release(code)
    window.press("Escape", W, W, "Return", D)
    window.until(lambda frame: frame.muted)
    window.press("Escape", S, "Return")
    assert (window.wait(), window.stderr) == (0, "")


@pytest.mark.usefixtures("opengl")  # importing pyglet.window loads the GL library
def test_the_places_on_macos_agree_with_pyglets_constants():
    spelling = {"EQUAL": "EQUALS", "BRACKETLEFT": "LEFTBRACKET", "BRACKETRIGHT": "RIGHTBRACKET"}
    spelling |= {"APOSTROPHE": "QUOTE", "GRAVE": "BACKQUOTE"}
    codes = {name.upper(): code for name, code in vars(MacWindow().quartzkey).items()}
    names = [name for name in keyboards.X11_PLACES.values() if not name.startswith("NUM_")]
    assert {codes[f"QZ_{spelling.get(name, name)}"]: name for name in names} == keyboards.MACOS_PLACES


@pytest.mark.parametrize(
    ("keysym", "text"), [(0xE9, "é"), (0x1B3, "ł"), (0x2B9, "ı"), (0x6A3, "ё"), (0x1000259, "ə"), (0xFF0D, "")]
)
def test_a_keysym_is_read_in_its_character_set(keysym, text):
    assert keyboards.keysym_character(keysym) == text


def test_a_label_is_a_capital_that_differs_from_the_name_and_can_be_drawn():
    typed = {"W": "z", "S": "s", "COMMA": ",", "MINUS": "ß", "BACKSLASH": "µ", "1": "&", "A": "ش", "Q": "", "E": "\0"}
    assert keyboards.own_labels(typed) == {"W": "Z", "MINUS": "ß", "BACKSLASH": "µ"}


def test_the_font_has_every_label():
    def drawn(character):
        return bytes(font(20).getmask(character))

    assert sorted(character for character in keyboards.LEGIBLE if drawn(character) == drawn("\u0e01")) == []
