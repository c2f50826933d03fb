"""Gathers the terms of all that a site bundles."""

import re
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from ecs_games.exporting.runtime_files import PYODIDE_VERSION, PYTHON_VERSION, WHEELS, Runtime
from ecs_games.loading.files import is_inside, plain_name
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.systems.shared.own_font import OWN_FONT

_TERMS = re.compile(
    r"(^|[-_. ])(licen[cs]es?|copying|notice|credits|ofl)([-_ ][^.]*)?(\.(txt|md|rst))?$", re.IGNORECASE
)
_PYODIDE = f"""\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
This site holds it unchanged. Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}

It is built with Emscripten and its musl C library, both under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE

It holds Python {PYTHON_VERSION}, some of whose standard library is left out here. Python's licence follows, and
those of the software within it are at https://docs.python.org/{PYTHON_VERSION}/license.html
"""


def licences(game: LoadedGame, runtime: Runtime) -> bytes:
    parts = [*_of_games(game), *_of_engine(), *_of_wheels(runtime)]
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in parts).encode() + b"\n"


def _of_games(game: LoadedGame) -> Iterator[tuple[str, str]]:
    """Whatever the authors have put beside their work."""
    for folder in game.sources.folders.values():
        for within in (folder.path, *(folder.path / kind for kind in ("fonts", "images", "sounds"))):
            for path in sorted(within.glob("[!.]*")):
                if _TERMS.search(path.name) and path.is_file() and is_inside(path, folder.path):
                    name = f"{folder.prefix or game.name}/{path.relative_to(folder.path).as_posix()}"
                    yield plain_name(name), _text(path.read_bytes())


def _of_engine() -> Iterator[tuple[str, str]]:
    yield f"ecs-games {metadata.version('ecs-games')}", "The engine, with any art, sounds and font that came with it."
    yield "Nunito", _text((OWN_FONT.parents[1] / "LICENSE").read_bytes())
    yield f"Pyodide {PYODIDE_VERSION}", _PYODIDE
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    for path in [path for path in places if path.is_file()][:1]:
        yield "Python", _text(path.read_bytes())


def _of_wheels(runtime: Runtime) -> Iterator[tuple[str, str]]:
    for wheel in WHEELS:
        with zipfile.ZipFile(runtime.folder / wheel) as opened:
            for name in opened.namelist():
                if ".dist-info/" in name and _TERMS.search(name.rpartition("/")[2]):
                    within = name.partition("/")[2].removeprefix("licenses/")
                    yield f"{' '.join(wheel.split('-')[:2])}: {within}", _text(opened.read(name))


def _text(data: bytes) -> str:
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
