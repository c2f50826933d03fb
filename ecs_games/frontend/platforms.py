"""All that the front end does differently on X11, Windows and macOS, most of it to even out pyglet."""

import ctypes
import functools
import locale
import os
import subprocess
import sys
import traceback
from abc import ABC, abstractmethod
from typing import Any

import pyglet
import pyglet.lib

from ecs_games.frontend import keyboards

_OTHER_NAMES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER", "QUOTELEFT": "GRAVE", "LOPTION": "LALT", "ROPTION": "RALT"}


def key_name(symbol: int | None) -> str:
    """The name that `controls` has for one of pyglet's symbols. macOS gives None for a key that it has none for."""
    name = "" if symbol is None else str(pyglet.window.key.symbol_string(symbol)).lstrip("_")
    return _OTHER_NAMES.get(name, name)


def _symbol(name: str) -> int:
    return int(getattr(pyglet.window.key, f"_{name}" if name.isdigit() else name))


class Platform(ABC):
    """Takes a pyglet window, whose key events name places from then on, whatever the layout."""

    places: dict[int, str]

    def __init__(self, window: Any) -> None:
        self._window = window
        # pyglet calls this while Windows drags the window, and it would flip a buffer that nobody has drawn.
        window.draw = lambda seconds: None
        window.push_handlers(self)

    @staticmethod
    def languages() -> list[str]:
        """Locale names such as `pl_PL.UTF-8`, the most wanted first."""
        main = next((os.environ[name] for name in ("LC_ALL", "LC_MESSAGES", "LANG") if os.environ.get(name)), "")
        return [*os.environ.get("LANGUAGE", "").split(":"), main]

    @staticmethod
    def density(screen: Any) -> float:
        """How many units of the screen's size make one of a window's."""
        return float(screen.get_scale())

    @abstractmethod
    def look_scale(self, dragging: bool) -> float:
        """Undoes the screen's density in a captured mouse's motion, so that the hand alone decides the turn."""

    @abstractmethod
    def _typed(self) -> dict[int, str]:
        """What each of `places` types in the present layout."""

    def key_labels(self) -> dict[str, str]:
        return keyboards.own_labels({self.places[code]: text for code, text in self._typed().items()})

    def switch_fullscreen(self) -> None:
        self._window.set_fullscreen(not self._window.fullscreen)

    def run_events(self) -> None:
        """Until `pyglet.app.exit()`, or an exception.

        Windows and macOS call us from C, where Python would only print the exception and leave the game frozen.
        """
        failures: list[BaseException] = []
        report = sys.unraisablehook

        def end_on_ours(ignored: Any) -> None:
            modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(ignored.exc_traceback))
            if "ctypes callback" in (ignored.err_msg or "") and any(name.startswith("ecs_games.") for name in modules):
                failures.append(ignored.exc_value)
                pyglet.app.exit()
            else:
                report(ignored)

        sys.unraisablehook = end_on_ours
        try:
            pyglet.app.run(self._loop_interval())
        finally:
            sys.unraisablehook = report
        if failures:
            raise failures[0]

    def _loop_interval(self) -> float | None:
        return None

    def on_mouse_leave(self, x: float, y: float) -> None:
        """Capture can cause this, after which pyglet would drop the next motion on X11, and all of them on macOS."""
        if self._window._mouse_exclusive:
            self._window._mouse_in_window = True


class X11(Platform):
    places = keyboards.X11_PLACES
    _ALT_GR = 0xFE03
    _CORE_KEYBOARD = 0x100

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._xlib = pyglet.lib.load_library("X11")  # pyglet's own bindings lack XKB
        self._xlib.XkbKeycodeToKeysym.restype = ctypes.c_ulong
        window._event_text_symbol = self._read_key
        # pyglet centres a captured mouse with y counted the wrong way. At an odd height it then misses the pixel
        # that it watches for, and takes the jump for a move of the hand.
        place = window.set_mouse_position
        window.set_mouse_position = lambda x, y: place(x, window._height - y)

    def switch_fullscreen(self) -> None:
        """pyglet would come back at the size that was first asked for, and forget a resize."""
        window = self._window
        if not window.fullscreen:
            window._requested_width, window._requested_height = window.get_size()
        super().switch_fullscreen()

    def look_scale(self, dragging: bool) -> float:
        return float(self._window.scale)

    def on_activate(self) -> None:
        """pyglet takes the next press of a key whose release it missed for a repeat, and drops it."""
        getattr(self._window, "pressed_keys", set()).clear()

    def _read_key(self, event: Any) -> tuple[None, int]:
        """Other keys are read with no modifier, or Shift would rename Tab between its press and its release."""
        code = event.xkey.keycode
        symbol = _symbol(self.places[code]) if code in self.places else self._keysym(code, group=0)
        return None, _symbol("RALT") if symbol == self._ALT_GR else symbol

    def _typed(self) -> dict[int, str]:
        state = (ctypes.c_ubyte * 32)()  # an XkbStateRec, which begins with the layout that is switched on
        self._xlib.XkbGetState(self._window._x_display, self._CORE_KEYBOARD, state)
        return {code: keyboards.keysym_character(self._keysym(code, group=state[0])) for code in self.places}

    def _keysym(self, code: int, group: int) -> int:
        return int(self._xlib.XkbKeycodeToKeysym(self._window._x_display, code, group, 0))


class Windows(Platform):
    places = keyboards.WINDOWS_PLACES
    _KEY_DOWN, _KEY_UP = (0x100, 0x104), (0x101, 0x105)
    """Each message, and its twin for when Alt is held."""
    _WAS_DOWN = 1 << 30
    _SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        window._event_handlers.update(dict.fromkeys((*self._KEY_DOWN, *self._KEY_UP), self._read_key))
        self._restore_vsync()

    @staticmethod
    def languages() -> list[str]:
        return [locale.windows_locale.get(_dll("kernel32").GetUserDefaultUILanguage(), "unknown")]

    def look_scale(self, dragging: bool) -> float:
        return float(1 / self._window.scale) if dragging else 1.0

    def switch_fullscreen(self) -> None:
        super().switch_fullscreen()
        self._restore_vsync()

    def _restore_vsync(self) -> None:
        """pyglet turns it off in a window, and then waits for the screen in no other way."""
        self._window.context.set_vsync(self._window.vsync)

    def _read_key(self, message: int, virtual_key: int, details: int) -> Any:
        window = self._window
        name = self.places.get(details >> 16 & 0x1FF)  # the ninth bit tells the arrows from the number pad
        if name is None:
            return window._event_key(message, virtual_key, details)
        if message in self._KEY_UP:
            window.dispatch_event("on_key_release", _symbol(name), window._get_modifiers(details))
        elif not details & self._WAS_DOWN:
            window.dispatch_event("on_key_press", _symbol(name), window._get_modifiers(details))
        return None

    def _typed(self) -> dict[int, str]:
        convert = _dll("user32").MapVirtualKeyW
        return {  # a dead key has its top bit set
            code: chr(convert(convert(code, self._SCAN_CODE_TO_KEY), self._KEY_TO_CHARACTER) & 0xFFFF)
            for code in self.places
        }


def _dll(name: str) -> Any:
    return getattr(ctypes.windll, name)  # type: ignore[attr-defined,unused-ignore]


class MacOS(Platform):
    places = keyboards.MACOS_PLACES
    _FOR_DISPLAY, _NO_DEAD_KEYS = 3, 1

    def __init__(self, window: Any) -> None:
        from pyglet.libs.darwin.quartzkey import keymap

        super().__init__(window)
        keymap.update({code: _symbol(name) for code, name in self.places.items()})  # read before the layout is

    @staticmethod
    def languages() -> list[str]:
        """Only a terminal sets the environment's."""
        *preferred, main = Platform.languages()
        command = ["defaults", "read", "-g", "AppleLocale"]
        return [*preferred, main or subprocess.run(command, capture_output=True, text=True).stdout]

    @staticmethod
    def density(screen: Any) -> float:
        """The screen is measured in points, as windows are."""
        return 1.0

    def look_scale(self, dragging: bool) -> float:
        return 1.0 if dragging else float(1 / self._window.scale)

    def _loop_interval(self) -> float | None:
        """On some Apple chips pyglet runs from a timer, which fires 10,000 times a second unless told otherwise."""
        return 1 / 240 if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop" else None

    def _typed(self) -> dict[int, str]:
        carbon = _carbon()

        def pointer(function: Any, *arguments: ctypes.c_void_p) -> ctypes.c_void_p:
            function.restype = ctypes.c_void_p
            return ctypes.c_void_p(function(*arguments))

        def translate(layout: ctypes.c_void_p, code: int) -> str:
            dead_keys, length, text = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
            how = (self._FOR_DISPLAY, 0, carbon.LMGetKbdType() & 0xFF, self._NO_DEAD_KEYS, ctypes.byref(dead_keys))
            carbon.UCKeyTranslate(layout, code, *how, ctypes.c_ulong(len(text)), ctypes.byref(length), text)
            return "".join(map(chr, text[: length.value]))

        source = pointer(carbon.TISCopyCurrentKeyboardLayoutInputSource)
        if not source:
            return {}
        wanted = ctypes.cast(carbon.kTISPropertyUnicodeKeyLayoutData, ctypes.POINTER(ctypes.c_void_p)).contents
        data = pointer(carbon.TISGetInputSourceProperty, source, wanted)
        typed = {code: translate(pointer(carbon.CFDataGetBytePtr, data), code) for code in self.places if data}
        carbon.CFRelease(source)
        return typed


@functools.cache
def _carbon() -> Any:
    return ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")


def this_platform() -> type[Platform]:
    others: dict[str, type[Platform]] = {"win32": Windows, "darwin": MacOS}
    return others.get(sys.platform, X11)
