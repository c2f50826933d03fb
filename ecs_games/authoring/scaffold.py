"""Makes a new game's folder, as a copy of the starter or of another game."""

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from ecs_games.authoring.schema import KINDS, schema_text
from ecs_games.ecs import Registry
from ecs_games.errors import CallError, MachineError, Problem, Report
from ecs_games.loading.files import is_inside, is_yaml, read_source
from ecs_games.loading.folder import Library, files_in, find_game, shipped_games, yaml_named
from ecs_games.loading.nodes import Node
from ecs_games.loading.plugins import build_registry

STARTER = Path(__file__).parent / "starter"
SCHEMAS = Path("schema")

_MODELINE = "# yaml-language-server: $schema="
_KIND_OF_FILE = {"game": "game", "templates": "template", "models": "model"}
_KIND_IN_FOLDER = {"templates": "template", "models": "model", "levels": "level", "tests": "scenario", "text": "text"}
_FIRST_SCENARIO = """\
scenarios:
  - name: the first level starts, and is not over at once
    script: wait
    expect:
      outcome: null
"""


def create_game(folder: Path, original: str | Path = STARTER) -> None:
    """Raises CallError if the folder holds anything but hidden files, and MachineError if it cannot be written."""
    source = find_game(original)
    if not files_in(source / "levels"):
        raise CallError(Problem(None, f'"{original}" has no levels to copy', 'to use its parts, "include" it'))
    try:
        if os.path.lexists(folder) and not (folder.is_dir() and all(_is_litter(x.name) for x in folder.iterdir())):
            raise CallError(Problem(None, f'"{folder}" already exists', "name a new folder, or an empty one"))
        _write(_copies(source, folder) | _schemas(build_registry(), SCHEMAS), folder, "xb")
    except OSError as error:
        raise MachineError(f'cannot make "{folder}": {error.strerror}') from None


def write_schemas(registry: Registry, folder: Path) -> None:
    """One file for each kind, in place of any that is there. Raises MachineError."""
    try:
        _write(_schemas(registry, Path()), folder, "wb")
    except OSError as error:
        raise MachineError(f'cannot write into "{folder}": {error.strerror}') from None


def kind_of(file: Path) -> str | None:
    """Which schema a file follows, by its path within its game."""
    if not is_yaml(file) or len(file.parts) > 2:
        return None
    return _KIND_IN_FOLDER.get(file.parts[0]) if len(file.parts) == 2 else _KIND_OF_FILE.get(file.stem.casefold())


def _schemas(registry: Registry, folder: Path) -> dict[Path, bytes]:
    return {folder / f"{kind}.json": schema_text(registry, kind).encode() for kind in KINDS}


def _write(files: Mapping[Path, bytes], folder: Path, mode: str) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open(mode) as file:
            file.write(content)


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"


def _copies(source: Path, folder: Path) -> dict[Path, bytes]:
    files = {}
    for path in sorted(source.rglob("*")):
        name = path.relative_to(source)
        if any(map(_is_litter, name.parts)) or not path.is_file() or not is_inside(path, source):
            continue
        if kind := kind_of(name):
            lines = list(read_source(path).lines)
            if kind == "game":
                _redirect_includes(lines, source, folder)
            files[name] = _with_modeline(lines, name, kind)
        else:
            files[name] = path.read_bytes()
    if "scenario" not in map(kind_of, files):
        name = Path("tests", "start.yaml")
        files[name] = _with_modeline(_FIRST_SCENARIO.split("\n"), name, "scenario")
    return files


def _with_modeline(lines: list[str], name: Path, kind: str) -> bytes:
    modeline = f"{_MODELINE}{'../' * (len(name.parts) - 1)}{SCHEMAS}/{kind}.json"
    return "\n".join([modeline, *(line for line in lines if not line.startswith(_MODELINE))]).encode()


def _redirect_includes(lines: list[str], source: Path, folder: Path) -> None:
    """A game that is included by its folder stays where it is, so the copy needs another way to it."""
    included = Library(source, Report()).main.settings.entries.get("include")
    for item in reversed(included.items if included else []):
        name = str(item.value)
        found = next(
            (path for path in (source / name, source.resolve().parent / name) if yaml_named(path, "game")), None
        )
        if found and name not in shipped_games(playable=False) and not is_inside(found, source):
            _replace(lines, item, json.dumps(_way_to(found.resolve(), folder.resolve()), ensure_ascii=False))


def _way_to(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path, start) if path.anchor == start.anchor else path).as_posix()


def _replace(lines: list[str], node: Node, text: str) -> None:
    row, column = node.place.line - 1, node.place.column - 1
    written = re.match(rf""""[^"]*"|'[^']*'|{re.escape(str(node.value))}""", lines[row][column:])
    if written:
        lines[row] = lines[row][:column] + text + lines[row][column + written.end() :]
