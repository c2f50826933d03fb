"""The places in users' files that errors point at."""

import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

_SHOWN_WIDTH = 160


@dataclass(frozen=True, eq=False)
class Source:
    """A text that content was read from: a file, or a value given in a call."""

    name: str
    lines: tuple[str, ...] = field(default=(), repr=False)
    game: str = ""
    """The included game in which this text's names are looked up; empty for the game itself."""
    in_call: bool = False

    @staticmethod
    def name_of(path: Path) -> str:
        """The path as the user would type it from where they are."""
        full = Path(os.path.normpath(path.absolute()))
        return str(full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full)


@dataclass(frozen=True, slots=True)
class Place:
    """A line and column of a source, both counted from 1. Line 0 stands for the whole source."""

    source: Source
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}" if self.line else self.source.name

    def excerpt(self) -> list[str]:
        """The line itself, with a caret under the column."""
        if not 0 < self.line <= len(self.source.lines):
            return []
        start = max(0, self.column - _SHOWN_WIDTH + 20)
        text = self.source.lines[self.line - 1][start : start + _SHOWN_WIDTH]
        text = "".join(char if char.isprintable() else " " for char in text).rstrip()
        gutter, reach = " " * len(str(self.line)), self.column - 1 - start
        indent = " " * sum(map(_columns, text.ljust(reach)[:reach]))
        return [f"  {self.line} | {text}", f"  {gutter} | {indent}^"]


def _columns(char: str) -> int:
    return 0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1
