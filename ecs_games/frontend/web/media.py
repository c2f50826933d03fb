"""Answers loading's questions from what the export noted."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ecs_games.components.fonts import Face

_EVENT_FIELDS = ("anchor", "tag", "value", "style", "flow_style")


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def note_events(events: Iterable[Any]) -> str:
    """As JSON text, so that a level's are read only when it starts."""
    rows = [
        [
            type(event).__name__,
            *(number for mark in (event.start_mark, event.end_mark) for number in (mark.line, mark.column)),
            {name: value for name, value in vars(event).items() if name in _EVENT_FIELDS},
        ]
        for event in events
    ]
    return json.dumps(rows, separators=(",", ":"))


def _events_in(noted: str) -> Iterator[Any]:
    for kind, line, column, last_line, last_column, fields in json.loads(noted):
        event = object.__new__(getattr(yaml, kind))
        event.__dict__ = fields
        event.start_mark, event.end_mark = _Mark(line, column), _Mark(last_line, last_column)
        yield event


class _Mark(NamedTuple):
    line: int
    column: int


class NotedMedia:
    def __init__(self, facts: Mapping[str, Any]) -> None:
        self._facts = facts
        self._faces: dict[Path, Face] = {}

    def yaml_events(self, text: str) -> Iterable[Any]:
        """PyYAML's pure half, which is several times slower, reads what was not noted."""
        noted = self._facts["yaml"].get(key_of(text))
        events: Iterable[Any] = yaml.parse(text, yaml.SafeLoader) if noted is None else _events_in(noted)
        return events

    def color(self, name: str) -> tuple[int, ...] | None:
        parts = self._facts["colors"].get(name)
        return tuple(parts) if parts else None

    def color_names(self) -> Iterable[str]:
        return list(self._facts["colors"])

    def image_size(self, path: Path) -> tuple[int, int]:
        width, height = self._noted("images", path)
        return width, height

    def face(self, path: Path) -> Face:
        if path not in self._faces:
            noted = self._noted("fonts", path)
            # The page has loaded the font under its path, so that is all that the painter needs of it.
            self._faces[path] = Face(
                path.absolute().as_posix().encode(), frozenset(noted["characters"]), noted["capital"]
            )
        return self._faces[path]

    def _noted(self, kind: str, path: Path) -> Any:
        if (noted := self._facts[kind].get(path.absolute().as_posix())) is None:
            raise ValueError("it was not exported with the game")
        return noted
