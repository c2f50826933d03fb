"""An exported game in Chromium, beside the desktop: python -m tools.bench.web [GAME ...]

It needs Playwright, Chromium, npm and Xvfb.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

from playwright.sync_api import BrowserContext, sync_playwright

from ecs_games.exporting import bytecode
from ecs_games.exporting.folder import write_site
from ecs_games.exporting.preview import preview_server
from ecs_games.exporting.site import build_site
from ecs_games.runtime.loaded_game import LoadedGame
from tools.bench import frame_python
from tools.bench.display import environment
from tools.bench.machine import describe_machine
from tools.bench.sides import Side, run_side
from tools.web_runtime import fill

_RUNTIME = Path(__file__).parents[2] / ".web-runtime"
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]
_ROUNDS = 3
_SHOWN = "performance.getEntriesByName('first frame')[0]?.startTime"
_IS_KEPT = "Boolean(navigator.serviceWorker.controller)"
_IN_THE_PAGE = """(source) => {
  const held = page, names = python.toPy({});
  page = null;
  python.runPython(source, {globals: names});
  return names.get("seconds_a_frame")(held.session.game);
}"""


def main(games: list[str]) -> None:
    columns = ["Game", "Gzipped", "Desktop's start", "First visit", "Second", "Not compiled: first", "second", "Frame"]
    print(describe_machine(), "", _row(columns), _row(["---"] * len(columns)), sep="\n")
    with (
        tempfile.TemporaryDirectory() as scratch,
        environment(needs_display=True) as env,
        preview_server(folder := Path(scratch)) as server,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def new_browser() -> BrowserContext:
            """With a profile on the disk, as people's browsers have, and so with their caches."""
            profile, program = tempfile.mkdtemp(dir=folder), shutil.which("chromium")
            return playwright.chromium.launch_persistent_context(profile, executable_path=program, args=_FLAGS)

        for game in games:
            size = _export(game, folder)
            rounds = [_round(game, f"http://127.0.0.1:{server.server_port}", new_browser, env) for _ in range(_ROUNDS)]
            desktop, *visits, frame_here, frame_there = map(statistics.median, zip(*rounds, strict=True))
            cells = [f"{seconds:.2f} s, {seconds / desktop:.1f}×" for seconds in visits]
            frame = f"{frame_there * 1000:.2f} ms, {frame_there / frame_here:.1f}×"
            print(_row([game, f"{size / 1e6:.1f} MB", f"{desktop:.2f} s", *cells, frame]), flush=True)
        server.shutdown()


def _export(game: str, folder: Path) -> int:
    """Both with its Python compiled and without. Gives the gzipped size of the first."""
    runtime = fill(_RUNTIME)
    with mock.patch.object(bytecode, "compiled", return_value=None):
        write_site(build_site(game, [], runtime, _RUNTIME).files, folder / "sources", None)
    write_site(files := build_site(game, [], runtime, _RUNTIME).files, folder / "compiled", None)
    return sum(len(gzip.compress(data, 6)) for data in files.values())


def _round(game: str, address: str, new_browser: Callable[[], BrowserContext], env: Any) -> list[float]:
    side = Side("desktop", "ours.start_up:run", (game,))
    figures = [run_side(side, env).figures["start_up"]]
    for kind in ("compiled", "sources"):
        with new_browser() as browser:
            page = browser.pages[0]
            time.sleep(2)  # for the browser's own start
            for _ in range(2):
                page.goto(f"{address}/{kind}/")
                figures.append(_wait_for(page, _SHOWN) / 1000)
                if kind == "compiled" and len(figures) == 3:
                    there = page.evaluate(_IN_THE_PAGE, Path(frame_python.__file__).read_text("utf-8"))
                page.evaluate("page = null")
                _wait_for(page, _IS_KEPT)
                page.goto("about:blank")
                time.sleep(1)
    return [*figures, frame_python.seconds_a_frame(LoadedGame(game)), there]


def _wait_for(page: Any, expression: str) -> Any:
    while not (found := page.evaluate(expression)):
        if failure := page.evaluate("$('#details').textContent"):
            sys.exit(failure)
        time.sleep(0.25)
    return found


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main(sys.argv[1:] or ["blob-wars", "ladders", "maze", "hopper"])
