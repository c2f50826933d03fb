"""Reads a map's rows, keeping the place of every tile."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from ecs_games.components.terrain import LONGEST_SIDE
from ecs_games.errors import Place, Report, Source, error_at, suggest
from ecs_games.loading.nodes import Node
from ecs_games.loading.yaml_traps import USE_A_BAR

BARE = "bare"
"""The style of a node that holds a whole map file."""


@dataclass(frozen=True)
class Drawing:
    """A rectangle of legend characters."""

    rows: tuple[str, ...]
    starts: tuple[Place, ...]

    def place_of(self, column: int, row: int) -> Place:
        start = self.starts[row]
        return Place(start.source, start.line, start.column + column)


def bare_level(source: Source) -> Node:
    """A level file that holds only a map, as the level that it stands for."""
    place = Place(source, 1, 1)
    for number, line in enumerate(source.lines, 1):
        if line.startswith("```"):
            raise error_at(
                Place(source, number, 1), "a Markdown code fence is not part of a map", "delete the ``` lines"
            )
    return Node({"map": Node("\n".join(source.lines), place, place, BARE)}, place, place)


def read_map(node: Node, legend: Collection[str], legend_places: list[Place], report: Report) -> Drawing | None:
    found = _written_rows(node, report)
    if found is None:
        return None
    filled = [index for index, (row, _) in enumerate(found) if row.strip()]
    if not filled:
        report.error(node.key, "the map is empty", "" if node.style == BARE else USE_A_BAR)
        return None
    found = found[filled[0] : filled[-1] + 1]
    rows = [unicodedata.normalize("NFC", row.rstrip(" \t")) for row, _ in found]
    width = max(map(len, rows))
    if max(width, len(rows)) > LONGEST_SIDE:
        message = f"the map is {width} by {len(rows)} tiles, over the limit of {LONGEST_SIDE} by {LONGEST_SIDE}"
        report.error(found[0][1], message)
        return None
    drawing = Drawing(tuple(row.ljust(width) if " " in legend else row for row in rows), tuple(at for _, at in found))
    known = _check_characters(drawing, legend, legend_places, report)
    return drawing if _check_lengths(drawing, report) and known else None


def _written_rows(node: Node, report: Report) -> list[tuple[str, Place]] | None:
    source = node.place.source
    if isinstance(node.value, list):
        for item in node.value:
            if not isinstance(item.value, str) or "\n" in item.value:
                report.error(
                    item.place,
                    f"a row of the map must be text, not {item.describe()}",
                    "put each row in quotes",
                )
                return None
        return [
            (str(item.value), Place(source, item.place.line, item.place.column + bool(item.style)))
            for item in node.value
        ]
    if not isinstance(node.value, str):
        report.error(node.key, f"the map must be rows of text, not {node.describe()}", USE_A_BAR)
        return None
    rows = node.value.split("\n")
    if node.style in ("|", BARE):
        first = node.place.line + (node.style == "|")
        lines = source.lines[first - 1 : first - 1 + len(rows)]
        return [
            (row, Place(source, first + index, len(line) - len(row) + 1))
            for index, (row, line) in enumerate(zip(rows, lines, strict=False))
        ]
    on_one_line = node.place.line == node.key.line and node.style != ">"
    if on_one_line and (node.style == '"' or not source.lines or node.value in source.lines[node.place.line - 1]):
        return [(row, Place(source, node.place.line, node.place.column + bool(node.style))) for row in rows]
    report.error(node.key, "YAML folds these rows into one line", USE_A_BAR)
    return None


def _check_characters(drawing: Drawing, legend: Collection[str], legend_places: list[Place], report: Report) -> bool:
    unknown = set().union(*drawing.rows).difference(legend)
    for char in sorted(unknown):
        row = next(index for index, text in enumerate(drawing.rows) if char in text)
        count = sum(text.count(char) for text in drawing.rows)
        shown = {"\t": "a tab", " ": "a space", "\u00a0": "a non-breaking space"}.get(char)
        shown = shown or (f'"{char}"' if char.isascii() else f'"{char}" (U+{ord(char):04X})')
        message = f"{shown} is not in the legend" + (f" (it stands {count} times in the map)" if count > 1 else "")
        report.error(
            drawing.place_of(drawing.rows[row].index(char), row),
            message,
            _remedy(char, legend, legend_places),
        )
    return not unknown


def _remedy(char: str, legend: Collection[str], legend_places: list[Place]) -> str:
    for source in {place.source for place in legend_places} if char == "#" else ():
        for number, line in enumerate(source.lines, 1):
            if re.search(r"(^|[\s{,])# ?: *\S", line):
                return f'{source.name}:{number} is a comment to YAML; put the key in quotes: "#"'
    if char.swapcase() in legend:
        return suggest(char, [char.swapcase()])
    return "the legend has " + " ".join(f'"{key}"' for key in legend) if legend else 'add a "legend" to game.yaml'


def _check_lengths(drawing: Drawing, report: Report) -> bool:
    usual = Counter(map(len, drawing.rows)).most_common(1)[0][0]
    ragged = [(index, len(row)) for index, row in enumerate(drawing.rows) if len(row) != usual]
    for index, length in ragged:
        message = f"this row is {length} tiles long, but the map is {usual} wide"
        report.error(drawing.place_of(min(length, usual), index), message, "make every row the same length")
    return not ragged
