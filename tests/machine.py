"""Drives the real program: in another process, or in a window on an X server of its own."""

import contextlib
import ctypes
import json
import os
import select
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image

DEADLINE = 90.0
"""In seconds. Only a failing test waits this long."""
ROOT = Path(__file__).parent.parent
_PROBE = Path(__file__).with_name("probe.py")
_PRIVILEGE_NOT_HELD = 1314


def lacking(what, packages):
    """Skip the test, or fail it where the machine is meant to have everything."""
    message = f"needs {what}: sudo apt-get install {packages}" if sys.platform == "linux" else f"needs {what}"
    if os.environ.get("ECS_GAMES_REQUIRE_MACHINE") == "1":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def make_link(link, target):
    """Make a symbolic link, or skip the test on a Windows that makes none."""
    try:
        link.symlink_to(target, target_is_directory=(link.parent / target).is_dir())
    except OSError as error:
        if getattr(error, "winerror", None) != _PRIVILEGE_NOT_HELD:
            raise
    if not link.is_symlink():  # Wine reports success, and makes none
        pytest.skip("needs symbolic links, which Windows allows in Developer Mode or to an administrator")


def wait_for(condition, explain=lambda: ""):
    """The first true value that `condition()` gives."""
    give_up = time.monotonic() + DEADLINE
    while not (found := condition()):
        if time.monotonic() > give_up:
            pytest.fail(f"gave up waiting\n{explain()}")
        time.sleep(0.01)
    return found


def python(*arguments, env=None, cwd=None):
    """Run Python to its end in another process, with `env` added to the environment."""
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=DEADLINE,
    )


@dataclass(frozen=True)
class Frame:
    """What the game held when it last laid out a frame."""

    frame: int
    size: list[int]
    paused: bool
    muted: bool
    error: str | None
    level: str
    buttons: dict[str, list[float]]
    """Each command's left, top, width and height, in pixels."""
    state: dict
    """As `sim --json` prints it."""

    @property
    def tick(self):
        return self.state["tick"]

    def seat(self, number=1):
        return [entity for entity in self.state["entities"] if "Seat" in entity][number - 1]

    def x(self, seat=1):
        return self.seat(seat)["Position"]["x"]


class Display(contextlib.ExitStack):
    """An Xvfb with no window manager. Leaving it ends the server and every game on it."""

    SIZE = (1280, 800)

    def __init__(self, folder):
        super().__init__()
        self._folder, self._runs = folder, 0
        reader, writer = os.pipe()
        screen = ["-screen", "0", "{}x{}x24".format(*self.SIZE), "-fbdir", str(folder)]
        with (folder / "xvfb.log").open("w") as log:
            server = subprocess.Popen(
                ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-noreset", *screen],
                pass_fds=[writer],
                stdout=log,
                stderr=log,
            )
        os.close(writer)
        self.callback(_end, server)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip() if select.select([pipe], [], [], DEADLINE)[0] else ""
        if not number:
            self.close()
            pytest.fail(f"Xvfb did not start\n{(folder / 'xvfb.log').read_text()}")
        self.name = f":{number}"

    def run(self, *arguments, env=None, cwd=None):
        """`ecs-games run` with these arguments, once it has the focus and has drawn."""
        self._runs += 1
        window = Window(self, self._folder / f"run{self._runs}", arguments, env or {}, cwd)
        self.callback(_end, window.process)
        window.until(lambda frame: frame.frame > 1)
        window.focus()
        return window

    def xdotool(self, *arguments):
        command, env = ["xdotool", *map(str, arguments)], os.environ | {"DISPLAY": self.name}
        return subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True, timeout=DEADLINE, check=True).stdout

    def screenshot(self):
        width, height = self.SIZE
        pixels = (self._folder / "Xvfb_screen0").read_bytes()[-width * height * 4 :]
        return Image.frombuffer("RGB", self.SIZE, pixels, "raw", "BGRX", 0, 1)

    def set_dpi(self, dpi):
        """As a HiDPI desktop does. Only games started afterwards see it."""
        resource_manager, string, text = 23, 31, f"Xft.dpi:\t{dpi}\n".encode()
        with self.xlib() as (xlib, connection):
            root, name, kind = map(ctypes.c_ulong, (xlib.XDefaultRootWindow(connection), resource_manager, string))
            xlib.XChangeProperty(connection, root, name, kind, 8, 0, text, len(text))

    @contextlib.contextmanager
    def xlib(self):
        """For what a desktop does and xdotool cannot."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        connection = ctypes.c_void_p(xlib.XOpenDisplay(self.name.encode()))
        assert connection, f"cannot open {self.name}"
        try:
            yield xlib, connection
        finally:
            xlib.XCloseDisplay(connection)


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    )


class Window:
    """A running game. Keys have X's names (`Right`, `Escape`, `space`), and pixels count from its top left."""

    def __init__(self, display, stem, arguments, env, cwd):
        self.display, self._report, self._log = display, stem.with_suffix(".json"), stem.with_suffix(".log")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "ecs_games", "run", *map(str, arguments), "--plugin", str(_PROBE)],
                env=os.environ | {"DISPLAY": display.name, "ECS_GAMES_PROBE": str(self._report)} | env,
                cwd=cwd,
                stderr=log,
            )

    @property
    def stderr(self):
        return self._log.read_text("utf-8")

    @property
    def id(self):
        """Going to or from full screen may replace the X window, so this is looked up each time."""
        search = ("search", "--sync", "--onlyvisible", "--maxdepth", 1, "--name", ".")
        return int(self.display.xdotool(*search).split()[-1])

    def now(self):
        assert self.process.poll() is None, f"the game ended with status {self.process.returncode}\n{self.stderr}"
        return Frame(**json.loads(self._report.read_text("utf-8"))) if self._report.exists() else None

    def until(self, condition):
        """The first frame seen for which `condition(frame)` holds."""
        return wait_for(
            lambda: (frame := self.now()) and condition(frame) and frame, lambda: f"{self.now()}\n{self.stderr}"
        )

    def settle(self, frames=4):
        """Wait until the input sent so far has been acted on, and its result shown."""
        first = self.now().frame
        return self.until(lambda frame: frame.frame >= first + frames)

    def press(self, *keys):
        self.display.xdotool("key", *keys)

    def hold(self, *keys):
        self.display.xdotool("keydown", *keys)

    def release(self, *keys):
        self.display.xdotool("keyup", *keys)

    def point(self, x, y):
        self.display.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def move_mouse(self, dx, dy):
        self.display.xdotool("mousemove_relative", "--", dx, dy)

    def click(self, x, y, button=1):
        self.point(x, y)
        self.display.xdotool("click", button)

    def click_button(self, command):
        """Click the middle of a menu item or a button, once it shows."""
        x, y, width, height = self.until(lambda frame: command in frame.buttons).buttons[command]
        self.click(x + width / 2, y + height / 2)

    def resize(self, width, height):
        self.display.xdotool("windowsize", self.id, width, height)
        return self.until(lambda frame: frame.size == [width, height])

    def focus(self):
        self.display.xdotool("windowfocus", "--sync", self.id)

    def unfocus(self):
        with self.display.xlib() as (xlib, connection):
            xlib.XSetInputFocus(connection, ctypes.c_ulong(0), 0, ctypes.c_ulong(0))

    def screenshot(self):
        size = self.settle().size
        place = dict(line.split("=") for line in self.display.xdotool("getwindowgeometry", "--shell", self.id).split())
        left, top = int(place["X"]), int(place["Y"])
        return self.display.screenshot().crop((left, top, left + size[0], top + size[1]))

    def close(self):
        """Close it as its title bar's button does. Returns the exit status."""
        event = _ClientMessage(type=33, window=self.id, format=32)
        with self.display.xlib() as (xlib, connection):
            event.message_type = xlib.XInternAtom(connection, b"WM_PROTOCOLS", 0)
            event.data[0] = xlib.XInternAtom(connection, b"WM_DELETE_WINDOW", 0)
            xlib.XSendEvent(connection, ctypes.c_ulong(event.window), 0, ctypes.c_long(0), ctypes.byref(event))
        return self.wait()

    def wait(self):
        """The exit status, once the game has ended."""
        return self.process.wait(DEADLINE)


def _end(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
