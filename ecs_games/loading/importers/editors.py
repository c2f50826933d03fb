"""Chooses the reader for an editor's file, and gives its level to the rest of the loader."""

import importlib
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ecs_games.errors import error_at, suggest
from ecs_games.loading.importers.links import Links
from ecs_games.loading.nodes import Node

if TYPE_CHECKING:
    from ecs_games.loading.importers.imported import Imported

_READERS = {".tmx": "tiled", ".tmj": "tiled", ".ldtk": "ldtk"}
"""Each module has `level_names(path, links)` and `read_level(path, index, links)`, and is imported on first use."""
_PARTS = (".tsx", ".tsj", ".tx", ".tj", ".ldtkl", ".tiled-project", ".tiled-session", ".world")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".aseprite", ".ase")
_REFERENCE = re.compile(rf"([^\n#]*[^\n#/](?:{'|'.join(map(re.escape, _READERS))}))(?:#(.+))?", re.IGNORECASE)


@dataclass(slots=True, eq=False)
class EditorMap(Node):
    """The `map` of a level that an editor drew. Its value is the file's name."""

    imported: "Imported" = field(kw_only=True)
    files: tuple[Path, ...] = field(kw_only=True)
    """Every file that it was read from."""


def is_editor_file(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def is_editor_part(path: Path) -> bool:
    """Whether it is what editors keep beside their levels, such as a tile set, and no level itself."""
    return path.suffix.lower() in (*_PARTS, *_PICTURES)


def level_names(path: Path, game: Path) -> list[str]:
    """One for each level in the file, empty if it has no name. Raises ContentError."""
    names: list[str] = _reader(path).level_names(path, Links(path, game))
    return names


def read_editor_level(path: Path, index: int, game: Path) -> Node:
    """The level with this index among `level_names`, for `compile_level`. Raises ContentError."""
    drawn = _read_map(path, index, Links(path, game))
    return Node({"map": drawn}, drawn.place, drawn.place)


def editor_map(level: Node, game: Path) -> EditorMap | None:
    """The map of a level that an editor drew, or that names such a file. Raises ContentError."""
    node = level.entries.get("map")
    if node is None or isinstance(node, EditorMap):
        return node
    if not (named := named_file(level)):
        return None
    (written, which), own, in_levels = named, Path(node.place.source.name), game / "levels" / "level"
    own = own if os.path.isfile(own) else in_levels  # noqa: PTH113  (it never raises)
    links = Links(own, game)
    # A scenario or a recording may name it as a level would.
    is_elsewhere = os.path.lexists(in_levels.parent / written) and not os.path.lexists(own.parent / written)
    path = links.find(written, in_levels if is_elsewhere else own, node.place, "map")
    if not is_editor_file(path):
        raise error_at(node.place, f'"{written}" is a link to a file that no editor saved', "name the file itself")
    return _read_map(path, _index_of(which, _reader(path).level_names(path, links), node) if which else 0, links)


def _index_of(which: str, names: list[str], node: Node) -> int:
    spellings = [*enumerate(names), *((index, str(index + 1)) for index in range(len(names)))]
    found = [index for index, name in spellings if name == which]
    found += [index for index, name in spellings if name.casefold() == which.casefold()]
    if not found:
        remedy = suggest(which, [name or str(number) for number, name in enumerate(names, 1)])
        raise error_at(node.place, f'the file has no level "{which}"', remedy)
    return found[0]


def _read_map(path: Path, index: int, links: Links) -> EditorMap:
    imported: Imported = _reader(path).read_level(path, index, links)
    return EditorMap(path.name, imported.place, imported.place, imported=imported, files=(path, *links.files))


def named_file(level: Node) -> tuple[str, str | None] | None:
    """The path, and what follows its `#`, if a YAML level's `map` names an editor's file."""
    node = level.entries.get("map")
    if node is None or isinstance(node, EditorMap) or not isinstance(node.value, str) or node.style not in "'\"":
        return None
    found = _REFERENCE.fullmatch(node.value)
    return (found[1], found[2]) if found else None


def _reader(path: Path) -> ModuleType:
    return importlib.import_module(f"{__package__}.{_READERS[path.suffix.lower()]}")
