"""A game's levels by name, and those of any other file."""

import contextlib
import functools
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from ecs_games.errors import CallError, ContentError, Problem, Report, suggest, unknown_in_call
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.files import is_yaml, plain_name, read_source, top_of
from ecs_games.loading.folder import Folder
from ecs_games.loading.importers.editors import is_editor_file, level_names, read_editor_level
from ecs_games.loading.level_files.bare import Notation, read_bare
from ecs_games.loading.level_files.entry import Entry
from ecs_games.loading.level_files.listing import level_files
from ecs_games.loading.nodes import Node
from ecs_games.loading.parsing import parse_document


@dataclass(frozen=True)
class Level:
    """One level, found but not yet read."""

    path: Path
    entry: Entry
    address: str | Path
    """What finds it again: its name if it is the game's, and else its path, each with its `#` if it needs one."""
    name: str
    in_file: "list[Level]" = field(repr=False, compare=False)
    """All the levels of its file, in order."""

    def read(self, report: Report) -> Node:
        """Raises ContentError."""
        return self.entry.read(report)


class Catalog:
    """A file that cannot be read counts as one level, whose mistake is told when it starts."""

    def __init__(self, folder: Folder, game: CompiledLevel, report: Report) -> None:
        self._folder, self._notation = folder, Notation.of(game)
        self._last_bare: tuple[tuple[str, ...], list[Entry]] = ((), [])
        self._files: dict[str, list[Level]] = {}
        self.levels: dict[str, Level] = {}
        for path in level_files(folder, report):
            self._add(path, report)
        written = game.written.entries
        unlisted = self._named(written["unlisted"] if game.settings.unlisted else None, report)
        ordered = self._named(written.get("levels"), report) | self.levels
        self.listed = [name for name in ordered if name not in unlisted]
        """The levels that the menu offers, in the order that they are played."""
        self.levels = {name: ordered[name] for name in (*self.listed, *unlisted)}
        if unlisted and not self.listed:
            report.error(written["unlisted"].place, "every level is unlisted", "leave out the one that play begins in")

    def find(self, level: str | Path, base: Path | None = None) -> Level:
        """By name or path, with or without a `#`. Raises CallError, or ContentError if its file is wrong."""
        return self.find_all(level, base)[0]

    def find_all(self, level: str | Path, base: Path | None = None) -> list[Level]:
        """Like `find`, but a file with no `#` after it gives all its levels."""
        if self.is_own(level, base):
            return self.own(str(level))
        path, written, which = self._locate(level, base)
        levels = _levels_of(path, written, self._entries(path))
        return levels if which is None else [_pick(levels, which)]

    def is_own(self, level: str | Path, base: Path | None = None) -> bool:
        """Whether it means one of the game's. A file that is called `cave#2.txt` is not a level of `cave`."""
        if not isinstance(level, str) or level in self.levels:
            return isinstance(level, str)
        for written, _ in readings(level):
            if written in self._files or os.path.isfile((base or Path()) / written):  # noqa: PTH113  (it never raises)
                return written in self._files
        return False

    def _locate(self, level: str | Path, base: Path | None = None) -> tuple[Path, str | Path, str | None]:
        """A path's file, that as it was written, and what follows its `#`. Raises CallError."""
        for written, which in readings(str(level)):
            with contextlib.suppress(OSError, RuntimeError, ValueError):
                if (path := (base or Path()) / Path(written).expanduser()).is_file():
                    return path, level if which is None else written, which
        named = Path(str(level).partition("#")[0])
        if len(named.parts) > 1 or named.suffix:
            raise CallError(Problem(None, f'there is no level file "{level}"', suggest(named.stem, self._files)))
        raise unknown_in_call("level", str(level), self._files)

    def own(self, level: str) -> list[Level]:
        """Those of the game's levels that a name means, if any. Raises as `find` does."""
        if level in self.levels:
            return [self.levels[level]]
        for stem, which in readings(level):
            if stem in self._files:
                return self._files[stem] if which is None else [_pick(self._files[stem], which)]
        return []

    def _entries(self, path: Path) -> list[Entry]:
        if is_yaml(path):
            return [Entry(lambda report: parse_document(read_source(path), report))]
        if is_editor_file(path):
            return self._editors_entries(path)
        if path.suffix.lower() == ".slc":
            from ecs_games.loading.level_files.slc import read_slc

            return read_slc(path)
        # A menu turns through the levels of one file, which is split again only if it has changed.
        source, last = read_source(path), self._last_bare
        if (text := (source.name, *source.lines)) != last[0]:
            last = self._last_bare = text, read_bare(source, self._notation)
        return last[1]

    def _editors_entries(self, path: Path) -> list[Entry]:
        def read(index: int, report: Report) -> Node:
            return read_editor_level(path, index, self._folder.path)

        names = level_names(path, self._folder.path)
        if not names:
            raise ContentError(Problem(top_of(path), "the file has no levels", "add one in the editor"))
        lasting = len(set(names)) == len(names) and not any(map(str.isdecimal, names))
        return [
            Entry(functools.partial(read, index), [name] if name else [], name if lasting else "")
            for index, name in enumerate(names)
        ]

    def _add(self, path: Path, report: Report) -> None:
        stem = plain_name(path.stem)
        try:
            entries = self._entries(path)
        except ContentError as error:
            entries = [Entry(functools.partial(_fail, error.problems))]
        levels = _levels_of(path, stem, entries)
        for level in [*self._files.get(stem, ())[:1], *(self.levels.get(level.name) for level in levels)]:
            if level:
                name = stem if stem in self._files else level.name
                report.error(top_of(path), f'the level "{name}" is also in {level.path.name}', "rename one of them")
                return
        self._files[stem] = levels
        self.levels |= {level.name: level for level in levels}

    def _named(self, names: Node | None, report: Report) -> dict[str, Level]:
        named: dict[str, Level] = {}
        for node in names.items if names else ():
            if not isinstance(node.value, str):
                continue
            try:
                found = self.own(node.value)
            except CallError as error:
                report.add(*(Problem(node.place, item.message, item.remedy) for item in error.problems))
            except ContentError:
                continue  # the file's own mistake is told when it starts
            else:
                if not found:
                    message = f'there is no level "{node.value}" in levels/'
                    report.error(node.place, message, suggest(node.value, self._files))
                named |= {level.name: level for level in found}
        return named


def _fail(problems: tuple[Problem, ...], report: Report) -> Node:
    raise ContentError(*problems)


def readings(text: str) -> list[tuple[str, str | None]]:
    """Each way to part a file from what follows its `#`. A file's name may have one too, so the longest is first."""
    marks = [found.start() for found in re.finditer("#", text)]
    return [(text, None), *((text[:mark], text[mark + 1 :]) for mark in reversed(marks))]


def _levels_of(path: Path, address: str | Path, entries: list[Entry]) -> list[Level]:
    stem = plain_name(path.stem)
    levels: list[Level] = []
    if len(entries) == 1:
        levels.append(Level(path, entries[0], address, stem, levels))
        return levels
    for number, entry in enumerate(entries, 1):
        key = entry.key or number
        levels.append(Level(path, entry, f"{address}#{key}", f"{stem}#{key}", levels))
    return levels


def _pick(levels: list[Level], which: str) -> Level:
    """A number counts from 1. A name is matched as it is written, and else in any letter case."""
    if re.fullmatch(r"[0-9]{1,9}", which) and 1 <= int(which) <= len(levels):
        return levels[int(which) - 1]
    file, wanted = levels[0].path.name, plain_name(which)
    for spelling in (str, str.casefold):
        numbers = [n for n, level in enumerate(levels, 1) if spelling(wanted) in map(spelling, level.entry.names)]
        if len(numbers) == 1:
            return levels[numbers[0] - 1]
        if numbers:
            choices = ", ".join(f"#{number}" for number in numbers[:10])
            raise CallError(Problem(None, f'{len(numbers)} levels of {file} are called "{which}"', f"write {choices}"))
    remedies = [f"it holds #1 to #{len(levels)}" if len(levels) > 1 else "it holds one level"]
    names = [name for level in levels for name in level.entry.names if not name.isdecimal()]
    if names and not which.isdecimal():
        remedies.append(suggest(which, names))
    if len(levels) == 1:
        # The reason may be that the file cannot be read, or that a blank line was taken for a row.
        levels[0].read(doubts := Report())
        remedies += map(str, doubts.problems)
    raise CallError(Problem(None, f'there is no level "{which}" in {file}', "\n".join(remedies)))
