"""Builds nodes from PyYAML's events. Doing so without recursion is what lets the limits hold."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from ecs_games.errors import ContentError, Place, Report, Source, error_at
from ecs_games.loading.files import read_source
from ecs_games.loading.nodes import EMPTY, Node
from ecs_games.loading.yaml_traps import check_entry, explain_syntax_error, prepare

DEEPEST = 64
MOST_NODES = 1_000_000
FORMAT = 1

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_file(path: Path, report: Report, game: str = "") -> Node | None:
    """The mapping in a YAML file, without its `format`; or None, having reported why not."""
    try:
        return parse_document(read_source(path, game), report)
    except ContentError as error:
        report.add(*error.problems)
        return None


def parse_document(source: Source, report: Report) -> Node:
    root = parse(source, report)
    if root is None or root.value is None:
        raise error_at(Place(source, 1, 1), "the file is empty")
    if not isinstance(root.value, dict):
        remedy = 'write "key: value" lines; a file that holds only a map must not end in .yaml'
        raise error_at(root.place, f"the file should hold a mapping, not {root.describe()}", remedy)
    version = root.value.get("format")
    if version and not (isinstance(version.value, str) and re.fullmatch(rf"0*{FORMAT}(\.0*)?", version.value)):
        message = f"the file's format is {version.describe()}, but this version of ecs-games reads format {FORMAT}"
        raise error_at(version.place, message, "upgrade ecs-games, or correct the number")
    return root.without("format")


def parse(source: Source, report: Report) -> Node | None:
    """Raises ContentError for what stops the reading, and reports what does not."""
    builder = _Builder(source, report)
    try:
        for event in yaml.parse(prepare(source), _Loader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise ContentError(explain_syntax_error(source, error)) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise error_at(Place(source, 1, 1), f"this is not valid YAML: {error}") from None
    return builder.root


@dataclass(slots=True)
class _Open:
    node: Node
    anchor: str | None
    nodes_before: int
    key: Node | None = None
    height: int = 0


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.root: Node | None = None
        self._source = source
        self._report = report
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._count = 0

    def take(self, event: Any) -> None:
        place = Place(self._source, event.start_mark.line + 1, event.start_mark.column + 1)
        if getattr(event, "tag", None):
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise error_at(place, f'YAML tags such as "{tag}" are not allowed', "if it is text, put it in quotes")
        if isinstance(event, yaml.ScalarEvent):
            self._grow(place, 1, 0)
            style = event.style or ("" if event.value else EMPTY)
            self._finish(Node(event.value, place, place, style), event.anchor, 1, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Node({} if isinstance(event, yaml.MappingStartEvent) else [], place, place)
            self._grow(place, 1, 1)
            self._open.append(_Open(node, event.anchor, self._count - 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            self._apply_merge_key(done.node)
            self._finish(done.node, done.anchor, self._count - done.nodes_before, done.height + 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = f'"*{event.anchor}" refers to an anchor that is not complete before it'
                raise error_at(place, message, "if it is text, put it in quotes")
            node, size, height = self._anchors[event.anchor]
            self._grow(place, size, height)
            self._finish(replace(node), None, size, height)

    def _grow(self, place: Place, nodes: int, height: int) -> None:
        self._count += nodes
        if self._count > MOST_NODES:
            raise error_at(place, f"with its aliases expanded, the file passes the limit of {MOST_NODES:,} nodes")
        if len(self._open) + height > DEEPEST:
            raise error_at(place, f"this passes the limit of {DEEPEST} levels of nesting")

    def _finish(self, node: Node, anchor: str | None, size: int, height: int) -> None:
        if anchor:
            self._anchors[anchor] = (node, size, height)
        parent = self._open[-1] if self._open else None
        if parent and isinstance(parent.node.value, dict) and parent.key is None:
            if not isinstance(node.value, str):
                raise error_at(node.place, f"a key must be text, not {node.describe()}", "put it in quotes")
            parent.key = node
            return
        if node.style == EMPTY or (not node.style and node.value in ("~", "null", "Null", "NULL")):
            node.value = None
        if parent is None:
            if self.root is not None and node.value is not None:
                raise error_at(node.place, "a second YAML document starts here", 'remove the "---" above it')
            self.root = self.root or (node if node.value is not None else None)
            return
        parent.height = max(parent.height, height)
        if isinstance(parent.node.value, list):
            parent.node.value.append(node)
        elif parent.key:
            self._add_entry(parent.node.entries, parent.key, node)
            parent.key = None

    def _add_entry(self, entries: dict[str, Node], key: Node, node: Node) -> None:
        name, node.key = str(key.value), key.place
        if problem := check_entry(name, node):
            self._report.add(problem)
        elif name in entries:
            message = f'the key "{name}" is given twice, on line {entries[name].key.line} and on line {key.place.line}'
            self._report.error(key.place, message, "keep one of them")
        else:
            entries[name] = node

    def _apply_merge_key(self, node: Node) -> None:
        if shared := node.entries.pop("<<", None):
            for item in shared.items:
                if not isinstance(item.value, dict):
                    self._report.error(shared.key, f'"<<" takes a mapping, not {item.describe()}')
                node.value = item.entries | node.entries
