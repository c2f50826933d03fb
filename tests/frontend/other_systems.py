"""pyglet's windows and event loops for Windows and macOS, with the system's own libraries faked.

Those modules cannot be imported elsewhere, so the methods that matter are lifted from pyglet's source. A release
of pyglet that changes them changes these tests too.
"""

import __future__

import ast
import ctypes
import functools
import runpy
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet

pyglet.options.shadow_window = False
_SOURCE = Path(pyglet.__file__).parent


@functools.cache
def _compiled(file, name):
    tree = ast.parse((_SOURCE / file).read_text("utf-8"))
    found = next(n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef | ast.ClassDef) and n.name == name)
    found.decorator_list = []
    return compile(ast.Module([found], []), file, "exec", __future__.annotations.compiler_flag)


def lift(file, name, **scope):
    """The function or class of this name, without its decorators. `scope` stands for its module's globals."""
    scope |= {"pyglet": pyglet, "key": pyglet.window.key, "mouse": pyglet.window.mouse}
    exec(_compiled(file, name), scope)
    return scope[name]


def from_c(function):
    """Call it as Windows and macOS do, through a C function that cannot pass an exception on."""
    ctypes.CFUNCTYPE(None)(function)()


class Window(pyglet.event.EventDispatcher):
    def __init__(self, scale):
        self.event_types = pyglet.window.BaseWindow.event_types
        self.scale, self.fullscreen, self.flips, self._mouse_exclusive = scale, False, 0, False

    def draw(self, seconds):
        pyglet.window.BaseWindow.draw(self, seconds)

    def flip(self):
        self.flips += 1

    def get_size(self):
        return 480, 360

    def get_framebuffer_size(self):
        return round(480 * self.scale), round(360 * self.scale)

    def set_exclusive_mouse(self, exclusive):
        self._mouse_exclusive = exclusive

    def switch_to(self):
        pass

    dispatch_pending_events = close = switch_to


class WindowsWindow(Window):
    """`layout` gives the virtual key and the character of each scan code."""

    _FILE = "window/win32/__init__.py"

    def __init__(self, scale=1.0, layout=None):
        super().__init__(scale)
        self._layout, self._exclusive_keyboard, self._always_dwm = layout or {}, False, True
        self._keyboard_state = {0x2A: False, 0x36: False}
        self.user32 = SimpleNamespace(MapVirtualKeyW=self._map_key, GetKeyState=lambda _: 0)
        self.context = SimpleNamespace(set_vsync=lambda on: setattr(self, "swap_interval", int(on)))
        constants = MagicMock(VK_SHIFT=0x10, WM_KEYUP=0x101, WM_SYSKEYUP=0x105, MAPVK_VK_TO_CHAR=2)
        constants.configure_mock(RIM_TYPEMOUSE=0, MOUSE_MOVE_RELATIVE=0)
        key = pyglet.window.key
        keymap = {0x0D: key.RETURN, 0x26: key.UP, 0x6F: key.NUM_DIVIDE, 0x7A: key.F11}
        keymap |= {letter: letter + 32 for letter in b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
        self._scope = {"constants": constants, "_user32": self.user32, "keymap": keymap, "chmap": {}, "_motion_map": {}}
        for name in ("_event_key", "_get_modifiers", "set_vsync"):
            setattr(self, name, lift(self._FILE, name, **self._scope).__get__(self))
        self._event_handlers = dict.fromkeys((0x100, 0x101, 0x104, 0x105), self._event_key)
        self.set_fullscreen(False)

    @property
    def vsync(self):
        return bool(self._interval)

    def set_fullscreen(self, fullscreen):
        self.fullscreen = self._fullscreen = fullscreen
        self.set_vsync(True)

    def _map_key(self, code, kind):
        return self._layout.get(code, (0, 0))[0] if kind == 1 else dict(self._layout.values()).get(code, 0)

    def strike(self, scan_code, virtual_key, alt=False):
        """Press a key, hold it until it repeats, and let it go."""
        down, details = 0x104 if alt else 0x100, scan_code << 16 | alt << 29 | 1
        for message, state in ((down, 0), (down, 1 << 30), (down + 1, 3 << 30)):
            self._event_handlers[message](message, virtual_key, details | state)

    def move_mouse(self, dx, dy, dragging):
        raw = SimpleNamespace(usFlags=0, lLastX=dx, lLastY=-dy)
        report = SimpleNamespace(header=SimpleNamespace(dwType=0), data=SimpleNamespace(mouse=raw))
        scope = self._scope | dict.fromkeys(("cast", "HRAWINPUT", "UINT", "sizeof", "byref"), MagicMock())
        scope |= {"RAWINPUT": lambda: report, "RAWINPUTHEADER": None, "_user32": MagicMock()}
        self._exclusive_mouse, self._exclusive_mouse_buttons = self._mouse_exclusive, int(dragging)
        lift(self._FILE, "_event_raw_input", **scope)(self, 0xFF, 0, 0)


class MacWindow(Window):
    def __init__(self, scale=1.0):
        super().__init__(scale)
        self.quartzkey = SimpleNamespace(**runpy.run_path(str(_SOURCE / "libs/darwin/quartzkey.py")))
        self._nswindow = MagicMock(backingScaleFactor=lambda: scale)
        self._mouse_ignore_motion, self._mouse_in_window = False, True
        self.set_mouse_platform_visible = MagicMock()
        self._responder = SimpleNamespace(_window=self, did_pause_exclusive_mouse=False)

    def send(self, method, **event):
        """Call a method of pyglet's view, with an NSEvent whose methods answer these values."""
        file = "window/cocoa/pyglet_view.py"
        scope = vars(self.quartzkey) | {"cocoapy": SimpleNamespace(cfstring_to_string=str)}
        scope |= {name: lift(file, name, **scope) for name in ("getSymbol", "getMouseDelta")}
        scope |= {"getModifiers": lambda _: 0, "getMousePosition": lambda *_: (0, 0)}
        scope["maskForKey"] = {pyglet.window.key.LOPTION: 0x20, pyglet.window.key.ROPTION: 0x40}
        answers = {f"{name}.return_value": value for name, value in event.items()}
        lift(file, method, **scope)(self._responder, MagicMock(**answers))

    def strike(self, code, types):
        for method in ("keyDown_", "keyUp_"):
            self.send(method, keyCode=code, charactersIgnoringModifiers=types, isARepeat=False)

    def move_mouse(self, dx, dy, dragging):
        self.send("mouseDragged_" if dragging else "mouseMoved_", deltaX=dx, deltaY=-dy)

    def set_focus(self, focused):
        method = "windowDidBecomeKey_" if focused else "windowDidResignKey_"
        lift("window/cocoa/pyglet_delegate.py", method)(self._responder, None)


class SystemLoop:
    """The system's half of an event loop, which never waits."""

    def __init__(self):
        self.timer_interval, self._stopped = None, False

    def nsapp_start(self, interval):
        self.timer_interval = interval
        while not self._stopped:
            from_c(pyglet.app.event_loop.idle)
            clock = pyglet.clock.get_default()
            assert self._stopped or clock._schedule_interval_items[1:], "no frame is to come: the game has frozen"

    def nsapp_stop(self):
        self._stopped = True

    def start(self, *_):
        pass

    step = stop = notify = set_timer = start


def apple_silicon_loop():
    return lift("app/cocoa.py", "CocoaAlternateEventLoop", EventLoop=pyglet.app.base.EventLoop, app=pyglet.app)()


class Carbon:
    """The calls that read macOS's layout, as C functions with Apple's signatures, and as untyped as a library's."""

    def __init__(self, typed, has_source=True):
        address, size = ctypes.c_void_p, ctypes.c_ulong
        source, wanted, data, layout = (0x7F00_0000_0000 + index for index in range(4))
        self.kTISPropertyUnicodeKeyLayoutData = ctypes.pointer(address(wanted))
        self.released, self._callbacks = [], []

        def translate(given, code, action, modifiers, keyboard, options, dead_keys, room, length, text):
            if (given, action, modifiers, keyboard, options, room) == (layout, 3, 0, 41, 1, 4) and code in typed:
                length[0], text[0] = 1, ord(typed[code])
            return 0

        def get_property(*given):
            return data if typed and given == (source, wanted) else None

        short, word = ctypes.c_uint16, ctypes.c_uint32
        results = (ctypes.POINTER(word), size, ctypes.POINTER(size), ctypes.POINTER(short))
        self.UCKeyTranslate = self._export(translate, ctypes.c_int32, address, short, short, word, word, word, *results)
        self.TISCopyCurrentKeyboardLayoutInputSource = self._export(lambda: source if has_source else None, address)
        self.TISGetInputSourceProperty = self._export(get_property, address, address, address)
        self.CFDataGetBytePtr = self._export({data: layout}.get, address, address)
        self.CFRelease = self._export(lambda given: self.released.append(given == source), None, address)
        self.LMGetKbdType = self._export(lambda: 41, ctypes.c_uint8)

    def _export(self, function, *signature):
        self._callbacks.append(ctypes.CFUNCTYPE(*signature)(function))
        return ctypes.CFUNCTYPE(ctypes.c_int)(ctypes.cast(self._callbacks[-1], ctypes.c_void_p).value)
