"""Opens exported sites in Chromium, from a server on loopback that sends no special headers."""

import contextlib
import functools
import io
import json
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.machine import DEADLINE, lacking, wait_for

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
_FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
_INSIDE = """
import gc, json
from ecs_games.algorithms.squares import read_squares
from ecs_games.frontend.web.page import Page
def inside(page, expression):
    session = page.session
    now, simulation = session.round, session.round.simulation
    def spot(name):
        for item in session._overlay:
            if item.command == name:
                return (item.x + item.width / 2) / page._size[0], (item.y + item.height / 2) / page._size[1]
    def tile(name):
        [(x, y)] = read_squares(name, len(simulation.state()["map"]))
        x, y = now.scene.view.lens.project(now.scene.view.space.to_scene((x + 0.5, y + 0.5, 0)))
        return float(x) / page._size[0], float(y) / page._size[1]
    def hero():
        return next(entity for entity in simulation.state()["entities"] if "Seat" in entity)
    return json.dumps(eval(expression, globals() | locals()))
inside
"""


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """As a careless host does."""
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def hosting(folder):
    """Gives the address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextlib.contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or lacking("Chromium", "chromium")
    with (
        sync_playwright() as playwright,
        contextlib.closing(playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *SOFTWARE_GL])) as one,
    ):
        yield one


class Visitor(contextlib.AbstractContextManager):
    """A browser of its own. `script` runs before each page's."""

    def __init__(self, browser, script="", **options):
        self.context = browser.new_context(**{"viewport": {"width": 640, "height": 400}, "locale": "en-GB"} | options)
        self.context.add_init_script(script)
        self.errors, self.requests = [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.frame = self.context.new_page()
        self.page.set_default_timeout(DEADLINE * 1000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._hear)

    def __exit__(self, *error):
        self.context.close()

    def _hear(self, line):
        if line.type == "error" or (
            line.type == "warning" and "GL Driver Message (OpenGL, Performance" not in line.text
        ):
            self.errors.append(line.text)

    def open(self, address, framed=False):
        """Returns once the game shows."""
        self.page.goto(address)
        self.frame = self.page.frames[-1] if framed else self.page
        self.until_page("performance.getEntriesByName('first frame').length || !$('#again').hidden")
        assert self.frame.evaluate("$('#cover').hidden"), self.frame.inner_text("#card")
        return self

    def until_page(self, expression):
        return wait_for(lambda: self.frame.evaluate(expression), lambda: f"{expression}\n{self.errors}")

    def ask(self, expression):
        """A Python expression's value, in which `session`, `now`, `simulation` and a few helpers are known."""
        asking = "([helpers, expression]) => (window.inside ??= python.runPython(helpers))(page, expression)"
        return json.loads(self.frame.evaluate(asking, [_INSIDE, expression]))

    def until(self, expression):
        return wait_for(lambda: self.ask(expression), lambda: f"{expression}\n{self.errors}")

    def place(self, shares):
        box = self.frame.locator("canvas").bounding_box()
        return box["x"] + shares[0] * box["width"], box["y"] + shares[1] * box["height"]

    def tap(self, expression):
        """Where that says, once a double tap's guard has lapsed."""
        self.until("not session.taps.watching")
        self.page.touchscreen.tap(*self.place(self.until(expression)))

    def screenshot(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
