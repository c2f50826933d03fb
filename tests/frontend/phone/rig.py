"""A real server in another process, on loopback, and Chromium as a touch phone."""

import contextlib
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.machine import DEADLINE, lacking, wait_for

UPRIGHT, ROTATED = {"width": 390, "height": 844}, {"width": 844, "height": 390}
_ON_WINDOWS = sys.platform == "win32"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@dataclass(frozen=True)
class Seen:
    """What a game held when it last laid out a frame."""

    frame: int
    size: list[int]
    paused: bool
    reserved: float
    spots: dict[str, list[float]]
    """The middle of each button and tile, in shares of the picture."""
    moves: list[str]
    """In a turn game, the player's."""
    seat: int | None
    """In a shared match, its own."""
    people: list[int]
    state: dict

    @property
    def player(self):
        return next(entity for entity in self.state["entities"] if "Seat" in entity)

    def count(self, template):
        return sum(entity["template"] == template for entity in self.state["entities"])


class Served(contextlib.AbstractContextManager):
    """`ecs-games serve` with these arguments. Its games are numbered from 1, in order of their first frame."""

    def __init__(self, folder, *arguments, probe=True):
        self._folder = folder
        names = ["probe.py"] * probe + ["interrupter.py"] * _ON_WINDOWS
        plugins = [f"--plugin={Path(__file__).with_name(name)}" for name in names]
        with (folder / "stdout").open("wb") as output, (folder / "stderr").open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "ecs_games", "serve", *map(str, arguments), "--port", "0", *plugins],
                env=os.environ | {"ECS_GAMES_PROBE": str(folder), "PYTHONIOENCODING": "utf-8"},
                stdout=output,
                stderr=log,
            )
        try:
            self.address = wait_for(self._printed_address, lambda: self.stderr)
        except BaseException:
            self.process.kill()
            raise

    def _printed_address(self):
        assert self.process.poll() is None, f"the server did not start\n{self.stderr}"
        line, ended, _ = (self._folder / "stdout").read_text("utf-8").partition("\n")
        return ended and line

    def __exit__(self, *error):
        self.stop()

    @property
    def stderr(self):
        return (self._folder / "stderr").read_text("utf-8")

    @property
    def games(self):
        return len(list(self._folder.glob("*.json")))

    def now(self, game):
        report = self._folder / f"{game}.json"
        return Seen(**json.loads(wait_for(lambda: _read_if_free(report)))) if report.exists() else None

    def until(self, game, condition=lambda seen: True):
        return wait_for(
            lambda: (seen := self.now(game)) and condition(seen) and seen, lambda: f"{self.now(game)}\n{self.stderr}"
        )

    def stop(self):
        """As Ctrl+C does. Returns the exit status."""
        if _ON_WINDOWS:
            (self._folder / "interrupt").touch()
        else:
            self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(10)
        finally:
            self.process.kill()


def _read_if_free(report):
    """Windows refuses to open a file while it is being replaced."""
    with contextlib.suppress(PermissionError):
        return report.read_text("utf-8")


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or lacking("Chromium", "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        with contextlib.closing(browser):
            yield browser


class Phone(contextlib.AbstractContextManager):
    """A browser of its own, once it shows the game. `script` runs before the page's."""

    def __init__(self, browser, served, script="", **options):
        phone = {"viewport": UPRIGHT, "device_scale_factor": 1, "is_mobile": True, "has_touch": True, "locale": "en-GB"}
        self.served, self.game, self.errors, self.requests = served, served.games + 1, [], []
        self._context = browser.new_context(**phone | options)
        self._context.add_init_script(script)
        self.open_new_tab()

    def open_new_tab(self):
        self.page = self._context.new_page()
        self.page.set_default_timeout(DEADLINE * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self._devtools = self._context.new_cdp_session(self.page)
        self.page.goto(self.served.address)
        self.wait_for_picture()

    def __exit__(self, *error):
        self._context.close()

    def wait_for_picture(self):
        self.page.wait_for_selector("#notice", state="hidden")

    def until(self, condition=lambda seen: True):
        return self.served.until(self.game, condition)

    def until_page(self, expression):
        return wait_for(lambda: self.page.evaluate(expression), lambda: expression)

    def place(self, selector, x=0.5, y=0.5):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def spot(self, name):
        """Where a tile or a button of the picture is on the page, once it shows."""
        return self.place("canvas", *self.until(lambda seen: name in seen.spots).spots[name])

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.spot(name))

    def lift_the_card(self):
        """The first touch of a level does only that."""
        self.until()
        self.page.mouse.click(*self.place("canvas", 0.02, 0.25))
        return self

    def touch(self, *points, moved=False):
        """Puts fingers on these points, or with none lifts them all."""
        kind = "touchMove" if moved else "touchStart" if points else "touchEnd"
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def rotate(self):
        self.page.set_viewport_size(ROTATED)
        self.until_page("canvas.width > canvas.height")

    def screenshot(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
