"""Chooses the Python files that a site holds: the standard library, the pinned wheels, and the engine."""

import re
import zipfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from ecs_games.exporting.archives import Files
from ecs_games.exporting.runtime_files import PYTHON_VERSION, WHEELS, Runtime

STDLIB = f"lib/python{PYTHON_VERSION}/"
PACKAGES = f"{STDLIB}site-packages/"

_NEVER_RUNS = re.compile(
    r"(^|/)(\.|tests?/|conftest\.py|_yaml|__pycache__)|\.dist-info/|\.(pyi|pxd|h|a|c|ini|pc|md|typed)$|LICENSE|_tests?\."
    r"|^numpy/(f2py|testing|doc|_pyinstaller|_core/include|_core/lib|random/_examples)/|^pydantic/(v1/|mypy)|linux-gnu"
    r"|^(unittest|_pyrepl|__phello__)/|^(doctest|pdb|bdb|pydoc|antigravity|this|__hello__|tabnanny|pyclbr)\.py"
)
_FOR_PLUGINS_ONLY = re.compile(
    r"^numpy/(random|fft|polynomial|core|ctypeslib|char|rec|strings)/"
    r"|^(multiprocessing|http|xmlrpc|wsgiref|sqlite3|tomllib|ctypes|xml/dom|xml/sax|email/mime)/"
    r"|^(argparse|optparse|imaplib|smtplib|poplib|ftplib|mailbox|pickletools|_pyio|_pydatetime|statistics|plistlib)\.py"
    r"|^encodings/(cp[0-9]{3,4}|mac_|iso2022|euc_|shift_|gb|big5|johab|hz|koi8|kz|ptcp|palmos|hp_|tis_)"
)
"""The engine imports none of these. An XML level may be in a code page, so the common ones stay."""
_COMMON_CODE_PAGES = re.compile(r"^encodings/cp(437|125[0-8])\.")
_ENGINE = ("ecs_games", "ecs_games.components", "ecs_games.systems")
_DESKTOP_ONLY = re.compile(
    r"^ecs_games/(content|cli|authoring|solver|exporting|agents|testing\.py|__main__|loading/(desktop_media|fonts|blank))"
    r"|^ecs_games/frontend/(phone|library|pages/.*\.(js|css)|web/static"
    r"|(audio|gamepads|linux_libraries|pictures|platforms|recording|reloading|renderer|window|keeping/disk)\.py)"
    r"|^ecs_games/systems/rendering/(gl/|pillow_)|^ecs_games/scenarios/"
)


def third_party_files(runtime: Runtime, for_plugins: bool) -> Files:
    """A plug-in may import whatever Python and the wheels have, so then less is left out."""

    def is_wanted(name: str) -> bool:
        is_spare = _FOR_PLUGINS_ONLY.search(name) and not _COMMON_CODE_PAGES.match(name) and not for_plugins
        return not (name.endswith("/") or _NEVER_RUNS.search(name) or is_spare)

    files: Files = {}
    for archive, folder in (("python_stdlib.zip", STDLIB), *((wheel, PACKAGES) for wheel in WHEELS)):
        with zipfile.ZipFile(runtime.folder / archive) as opened:
            files |= {folder + name: opened.read(name) for name in opened.namelist() if is_wanted(name)}
    return files


def engine_files() -> Files:
    return {
        PACKAGES + name: path.read_bytes()
        for name, path in engine_paths()
        if not (_DESKTOP_ONLY.search(name) or _NEVER_RUNS.search(name))
    }


def engine_paths() -> Iterator[tuple[str, Path]]:
    """In a checkout the three packages lie side by side, and when installed, within one another."""
    for package in _ENGINE:
        folder = Path(import_module(package).__path__[0])
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".glsl", ".yaml") and path.is_file():
                yield f"{package.replace('.', '/')}/{path.relative_to(folder).as_posix()}", path
