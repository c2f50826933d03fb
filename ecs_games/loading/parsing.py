"""Builds nodes from PyYAML's events. Doing so without recursion is what lets the limits hold."""

import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from ecs_games.errors import ContentError, Place, Report, Source, error_at
from ecs_games.loading.media import media
from ecs_games.loading.nodes import DEEPEST, EMPTY, Node, too_deep
from ecs_games.loading.yaml_traps import (
    bare_key,
    check_entry,
    check_spacing,
    decimal_comma,
    explain_syntax_error,
    meant_key,
    missing_key,
    prepare,
    split_expression,
)

MOST_NODES = 1_000_000
FORMAT = 1


def parse_document(source: Source, report: Report) -> Node:
    root = parse(source, report)
    if root is None or root.value is None:
        raise error_at(Place(source, 1, 1), "the file is empty", 'write "key: value" lines in it, or delete it')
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
    builder, text = _Builder(source, report), prepare(source)
    try:
        _count_written_nodes(source, text)
        for event in media().yaml_events(text):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise ContentError(explain_syntax_error(source, error, builder.open_bracket())) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise error_at(Place(source, 1, 1), f"this is not valid YAML: {error}") from None
    return builder.root


def _count_written_nodes(source: Source, text: str) -> None:
    """Counting is several times quicker than building, so a file that may pass the limit is counted first."""
    if 2 * sum(map(text.count, ",:-[{?")) < MOST_NODES:
        return
    count = depth = 0
    for event in media().yaml_events(text):
        count += isinstance(event, yaml.NodeEvent)
        if count > MOST_NODES:
            raise _too_many(_place_of(event, source))
        if type(event) is not yaml.ScalarEvent:
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST:
                return


def _too_many(place: Place) -> ContentError:
    message = f"the file passes the limit of {MOST_NODES:,} nodes, counted with its aliases expanded"
    return error_at(place, message, 'split it, or share values with "extends"')


def _place_of(event: Any, source: Source) -> Place:
    return Place(source, event.start_mark.line + 1, event.start_mark.column + 1)


@dataclass(slots=True)
class _Open:
    """A list or a mapping whose end has not been read yet."""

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
        place = _place_of(event, self._source)
        if getattr(event, "tag", None):
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            negates = self._source.lines[place.line - 1][: place.column - 1].rstrip().endswith("if:")
            remedy = 'in an expression, write "not"' if negates else "if it is text, put it in quotes"
            raise error_at(place, f'YAML tags such as "{tag}" are not allowed', remedy)
        last_line = event.end_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self._grow(place, 1, 0)
            style = event.style or ("" if event.value else EMPTY)
            if not style and not event.value.isascii():
                check_spacing(event.value, place)
            elif style in ("'", '"') and event.value.startswith(": ") and last_line > place.line:
                raise ContentError(bare_key(place, style))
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

    def open_bracket(self) -> Place | None:
        """The innermost `[` or `{` that is not closed yet."""
        place = self._open[-1].node.place if self._open else None
        return place if place and self._source.lines[place.line - 1].startswith(("[", "{"), place.column - 1) else None

    def _grow(self, place: Place, nodes: int, height: int) -> None:
        self._count += nodes
        if self._count > MOST_NODES:
            raise _too_many(place)
        if len(self._open) + height > DEEPEST:
            raise ContentError(too_deep(place))

    def _finish(self, node: Node, anchor: str | None, size: int, height: int) -> None:
        if anchor:
            self._anchors[anchor] = (node, size, height)
        parent = self._open[-1] if self._open else None
        if parent and isinstance(parent.node.value, dict) and parent.key is None:
            if not isinstance(node.value, str):
                raise error_at(node.place, f"a key must be text, not {node.describe()}", "put it in quotes")
            if node.style == EMPTY:
                raise ContentError(missing_key(node.place))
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
            if parent.node.value and (problem := split_expression(parent.node.value[-1])):
                self._report.add(problem)
                parent.node.value[-1].fault = problem
            else:
                parent.node.value.append(node)
        elif parent.key:
            self._add_entry(parent.node.entries, parent.key, node)
            parent.key = None

    def _add_entry(self, entries: dict[str, Node], key: Node, node: Node) -> None:
        name, node.key = str(key.value), key.place
        last = entries[next(reversed(entries))] if entries and node.style == EMPTY else None
        if last and (problem := split_expression(last) or decimal_comma(name, node)):
            self._report.add(problem)
            last.fault = problem
        elif problem := check_entry(name, node):
            self._report.add(problem)
            entries.setdefault(meant_key(name), replace(node, fault=problem))
        elif name in entries:
            message = f'the key "{name}" is given twice, on line {entries[name].key.line} and on line {key.place.line}'
            self._report.error(key.place, message, "keep one of them")
            self._report.skipped.update(node.words())
        else:
            entries[name] = node

    def _apply_merge_key(self, node: Node) -> None:
        if shared := node.entries.pop("<<", None):
            for item in shared.items:
                if not isinstance(item.value, dict):
                    self._report.error(
                        shared.key, f'"<<" takes a mapping, not {item.describe()}', 'write "<<: *anchor"'
                    )
                node.value = item.entries | node.entries
