"""Compiles an expression where it stands in a file, so that a mistake points at its column."""

import contextlib
import re
from collections.abc import Iterator

from ecs_games.errors import Place
from ecs_games.expressions.compiler import Compiler
from ecs_games.expressions.syntax import LONGEST, Mistake
from ecs_games.expressions.terms import Scope
from ecs_games.loading.names import NameBook
from ecs_games.loading.reader import Invalid


class Written:
    """One expression's place, and the game's names as it sees them."""

    def __init__(self, names: NameBook, text: str, place: Place) -> None:
        """`place` is that of the YAML value that holds the text."""
        self.registry, self._names, self._text = names.registry, names, text
        self._start = _find(text, place)
        self.place = self._start or place
        quote = place.source.lines[place.line - 1][place.column - 1 : place.column] if self._start else ""
        self._character = re.compile({"'": r"''|\S", '"': r"\\.|\S"}.get(quote, r"\S"))

    def has(self, kind: str, name: str) -> bool:
        if kind != "template":
            return self._names.has(kind, name)
        prefix = f"{self.place.source.game}/"
        return self._names.has(kind, prefix + name) or (not name.startswith(prefix) and self._names.has(kind, name))

    def resolve(self, kind: str, name: str, offset: int) -> str | None:
        return self._names.resolve(kind, name, self._place_at(offset))

    @contextlib.contextmanager
    def compiler(self, scope: Scope) -> Iterator[Compiler]:
        """Reports a mistake, and raises Invalid."""
        try:
            yield Compiler(self._text, scope, self)
        except Mistake as mistake:
            if mistake.message:
                self._names.report.error(self._place_at(mistake.offset), mistake.message, mistake.remedy)
            raise Invalid from None

    def _place_at(self, offset: int) -> Place:
        """An expression may go on over several lines, which YAML has joined: only what is no space is counted."""
        if self._start is None:
            return self.place
        left, start = len("".join(self._text[:offset].split())), self._start
        for number in range(start.line, min(start.line + LONGEST, len(start.source.lines)) + 1):
            first = start.column if number == start.line else 1
            line = start.source.lines[number - 1][first - 1 : first + 2 * LONGEST]
            for found in self._character.finditer(line):
                if (left := left - 1) < 0:
                    return Place(start.source, number, first + found.start())
            if left == 0 and offset >= len(self._text.rstrip()):
                return Place(start.source, number, first + len(line.rstrip()))
        return start


def _find(text: str, place: Place) -> Place | None:
    """Where the text begins, at or soon after the start of its value."""
    lines, word = place.source.lines, next(iter(text.split()), "")[:20]
    for number in range(place.line, min(place.line + 2, len(lines)) + 1) if place.line and word else ():
        first = place.column - 1 if number == place.line else 0
        if number == place.line and lines[number - 1].startswith(("|", ">"), first):
            continue
        if number == place.line and lines[number - 1].startswith(("'", '"'), first) and text[0] in "'\"":
            return Place(place.source, number, first + 2)
        for wanted in (text.strip()[:60], word):
            if (index := lines[number - 1].find(wanted, first, first + 2 * LONGEST)) >= 0:
                return Place(place.source, number, index + 1)
    return None
