"""Tells the levels in a game's `levels/` from what editors keep beside them."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from ecs_games.errors import ContentError, Report
from ecs_games.loading.files import is_yaml, read_source
from ecs_games.loading.folder import Folder, files_in
from ecs_games.loading.importers.editors import is_editor_file, is_editor_part, named_file
from ecs_games.loading.parsing import parse_document

_BESIDE_EDITORS_FILES = (".json", ".xml", ".backup.ldtk")
"""Exported types and tile sets, and backups. With no editor's file beside it, a bare map may have any ending."""
_AUTOMAPPING_LINE = re.compile(r"|(#|//).*|\[.*\]|(?P<file>.+\.(tmx|tmj|json|txt))", re.IGNORECASE)


def level_files(folder: Folder, report: Report) -> list[Path]:
    paths = folder.own_files([path for path in files_in(folder.path / "levels") if not is_editor_part(path)], report)
    if not any(map(is_editor_file, paths)):
        return paths
    taken = {*_named_by_yaml(paths), *_automapping(paths)}
    return [path for path in paths if path not in taken and not path.name.lower().endswith(_BESIDE_EDITORS_FILES)]


def _named_by_yaml(paths: list[Path]) -> Iterator[Path]:
    """Such a file is that level's map, and no level of its own."""
    for path in filter(is_yaml, paths):
        try:
            named = named_file(parse_document(read_source(path), Report()))
        except ContentError:
            # It is likely to name its namesake, and a broken level must not spoil the game with a clash.
            yield from (other for other in paths if other.stem == path.stem and is_editor_file(other))
        else:
            yield from (other for other in paths if named and other.resolve() == (path.parent / named[0]).resolve())


def _automapping(paths: list[Path]) -> Iterator[Path]:
    """Tiled's `rules.txt`, and the maps and lists that it names."""
    waiting = [path for path in paths if path.name.casefold() == "rules.txt"]
    for path in waiting:
        with contextlib.suppress(ContentError):
            lines = [_AUTOMAPPING_LINE.fullmatch(line.strip()) for line in read_source(path).lines]
            named = [path.parent / line["file"] for line in lines if line and line["file"]]
            if named and all(lines):
                yield from (path, *named)
                lists = [other for other in named if other in paths and other.suffix == ".txt"]
                waiting += [other for other in lists if other not in waiting]
