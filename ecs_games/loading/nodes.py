"""YAML as a tree in which every value knows its place. Scalars stay text until a field gives them a type."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ecs_games.errors import Place, Problem

DEEPEST = 64

EMPTY = "empty"
"""The style of a value that was left out, as against one written `null`."""


@dataclass(slots=True, eq=False)
class Node:
    """A value in a file, with its place there."""

    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    key: Place
    """Where its key stands; the same as `place` if it has none."""
    style: str = ""
    """A quote, `|`, `>`, `EMPTY`, or nothing for a plain value."""
    fault: Problem | None = None
    """Why YAML did not read this as its author meant. Readers report that, in place of what follows from it."""

    @property
    def entries(self) -> "dict[str, Node]":
        """The mapping that it holds, or an empty one if it is anything else."""
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> "list[Node]":
        """The list that it holds. A lone value counts as a list of one, and null as an empty one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    def holding(self, value: "str | list[Node] | dict[str, Node] | None") -> "Node":
        return Node(value, self.place, self.key, self.style, self.fault)

    def only(self, keys: Any) -> "Node":
        return self.holding({key: node for key, node in self.entries.items() if key in keys})

    def without(self, *keys: str) -> "Node":
        return self.holding({key: node for key, node in self.entries.items() if key not in keys})

    def words(self) -> Iterator[str]:
        """Every key and scalar in it."""
        if isinstance(self.value, str):
            yield self.value
            return
        yield from self.entries
        for node in self.value if isinstance(self.value, list) else self.entries.values():
            yield from node.words()

    def rest_of_line(self) -> str:
        """What follows a plain scalar on its line, as far as a message needs it."""
        if self.style not in ("", EMPTY) or not 0 < self.place.line <= len(self.place.source.lines):
            return ""
        start = self.place.column - 1 + (len(self.value) if isinstance(self.value, str) else 0)
        return self.place.source.lines[self.place.line - 1][start : start + 80]

    def describe(self) -> str:
        if isinstance(self.value, str):
            return f'"{self.value[:40]}"' if "\n" not in self.value else "several lines of text"
        return "nothing" if self.value is None else "a list" if isinstance(self.value, list) else "a mapping"


def merge(base: Node | None, change: Node) -> Node:
    """Mappings merge key by key, at any depth. Anything else replaces what was there, except a blank."""
    if base and change.style == EMPTY and isinstance(base.value, dict):
        return change.holding(base.value)
    if base is None or not (isinstance(base.value, dict) and isinstance(change.value, dict)):
        return change
    return change.holding(base.value | {key: merge(base.value.get(key), node) for key, node in change.value.items()})


def from_python(value: Any, place: Place, depth: int = 0) -> Node:
    if depth > DEEPEST:
        return Node(None, place, place, fault=too_deep(place))
    if isinstance(value, Mapping):
        return Node({str(key): from_python(item, place, depth + 1) for key, item in value.items()}, place, place)
    if isinstance(value, list | tuple):
        return Node([from_python(item, place, depth + 1) for item in value], place, place)
    text = None if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return Node(text, place, place)


def too_deep(place: Place) -> Problem:
    return Problem(place, f"this passes the limit of {DEEPEST} levels of nesting", "look for brackets left open")


def to_python(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: to_python(item) for key, item in node.value.items()}
    return [to_python(item) for item in node.value] if isinstance(node.value, list) else node.value
