"""Makes a new game's folder, as a copy of the starter or of another game."""

import json
import os
import re
from pathlib import Path

from ecs_games.authoring.schema import KINDS, schema_text
from ecs_games.ecs import Registry
from ecs_games.errors import CallError, MachineError, Problem, Report
from ecs_games.loading.files import LARGEST_FILE, LARGEST_SCENARIO_FILE, is_inside, is_yaml, read_source
from ecs_games.loading.folder import GameSources, files_in, find_game, is_reserved, own_game, yaml_named
from ecs_games.loading.nodes import Node
from ecs_games.loading.plugins import build_registry
from ecs_games.runtime.writing import write_files

STARTER = Path(__file__).parent / "starter"
SCHEMAS = Path("schema")
INCLUDED = Path("included")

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
        files = {folder / name: content for name, content in _copies(source.resolve(), folder.resolve()).items()}
        write_files(files | _schemas(build_registry(), folder / SCHEMAS))
    except OSError as error:
        raise MachineError(f'cannot make "{folder}": {error.strerror}') from None


def write_schemas(registry: Registry, folder: Path) -> None:
    """One file for each kind, in place of any that is there. Raises MachineError."""
    try:
        write_files(_schemas(registry, folder))
    except OSError as error:
        raise MachineError(f'cannot write into "{folder}": {error.strerror}') from None


def kind_of(file: Path) -> str | None:
    """Which schema a file follows, by its path within its game."""
    if not is_yaml(file) or len(file.parts) > 2:
        return None
    return _KIND_IN_FOLDER.get(file.parts[0]) if len(file.parts) == 2 else _KIND_OF_FILE.get(file.stem.casefold())


def _schemas(registry: Registry, folder: Path) -> dict[Path, bytes]:
    return {folder / f"{kind}.json": schema_text(registry, kind).encode() for kind in KINDS}


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"


def _copies(source: Path, folder: Path) -> dict[Path, bytes]:
    """The new game's files, by their paths within it."""
    sources = GameSources(source, Report())
    shadowed = _shadowed(sources, folder)
    homes = _homes(sources, folder) | {path: folder / INCLUDED / path.name for _, path in shadowed}
    redirected = _redirected_settings(sources, homes)
    files = {}
    for original, home in homes.items():
        for path in _files_under(original):
            name = (home / path.relative_to(original)).relative_to(folder)
            if kind := kind_of(name):
                largest = LARGEST_SCENARIO_FILE if kind == "scenario" else LARGEST_FILE
                lines = redirected.get(path) or list(read_source(path, largest=largest).lines)
                files[name] = _with_modeline(lines, name, kind)
            else:
                files[name] = "\n".join(redirected[path]).encode() if path in redirected else path.read_bytes()
    if "scenario" not in map(kind_of, files):
        name = Path("tests", "start.yaml")
        files[name] = _with_modeline(_FIRST_SCENARIO.split("\n"), name, "scenario")
    return files


def _files_under(game: Path) -> list[Path]:
    shown = (path for path in game.rglob("*") if not any(map(_is_litter, path.relative_to(game).parts)))
    return sorted(path for path in shown if path.is_file() and is_inside(path, game))


def _with_modeline(lines: list[str], name: Path, kind: str) -> bytes:
    modeline = f"{_MODELINE}{'../' * (len(name.parts) - 1)}{SCHEMAS}/{kind}.json"
    return "\n".join([modeline, *(line for line in lines if not line.startswith(_MODELINE))]).encode()


def _shadowed(sources: GameSources, folder: Path) -> list[tuple[Node, Path]]:
    """The includes of shipped games that would mean a user's game in the new place. Ours then comes along."""
    return [
        (node, path)
        for node, path in sources.main.shipped
        if not is_reserved(str(node.value)) and own_game(str(node.value), folder)
    ]


def _homes(sources: GameSources, folder: Path) -> dict[Path, Path]:
    """Each folder to copy, and where to. Games included from beside the original come along if out of reach."""
    source = sources.main.path
    included = [path for game in sources.folders.values() for _, path in game.included]
    left_behind = [path for path in included if path.parent == source.parent != folder.parent]
    return {source: folder} | {path: folder / INCLUDED / path.name for path in left_behind}


def _redirected_settings(sources: GameSources, homes: dict[Path, Path]) -> dict[Path, list[str]]:
    """The lines of each game.yaml that includes folders, changed to lead from its new place to theirs."""

    def moved(path: Path) -> Path:
        return next((home / path.relative_to(old) for old, home in homes.items() if path.is_relative_to(old)), path)

    redirected = {}
    for game in sources.folders.values():
        includes = [*game.included, *((node, path) for node, path in game.shipped if path in homes)]
        if includes:
            lines = redirected[yaml_named(game.path, "game")[0]] = list(game.settings.place.source.lines)
            for node, path in sorted(includes, key=lambda item: (item[0].place.line, item[0].place.column))[::-1]:
                way = Path(os.path.relpath(moved(path), moved(game.path)))
                if way != Path(str(node.value)):
                    # A bare name might be taken for a shipped game's.
                    text = way.as_posix() if len(way.parts) > 1 else f"./{way}"
                    _replace(lines, node, json.dumps(text, ensure_ascii=False))
    return redirected


def _replace(lines: list[str], node: Node, text: str) -> None:
    row, column = node.place.line - 1, node.place.column - 1
    written = re.match(rf""""[^"]*"|'[^']*'|{re.escape(str(node.value))}""", lines[row][column:])
    if written:
        lines[row] = lines[row][:column] + text + lines[row][column + written.end() :]
