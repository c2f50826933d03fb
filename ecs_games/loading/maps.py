"""Reads a map's rows, keeping the place of every tile."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ecs_games.components.terrain import LONGEST_SIDE
from ecs_games.errors import Place, Problem, Report, Source, error_at, suggest
from ecs_games.loading.nodes import Node
from ecs_games.loading.yaml_traps import CODE_FENCE, USE_A_BAR, indent_of

BARE = "bare"
"""The style of a node that holds a whole map file, or one of its rows."""


@dataclass(slots=True, eq=False)
class Row(Node):
    """A row from a file that is not YAML."""

    offsets: Sequence[int] = ()
    """How far from its place each tile is written, if they are not one after another."""

    @staticmethod
    def of(text: str, place: Place, offsets: Sequence[int] = ()) -> "Row":
        return Row(text, place, place, BARE, offsets=offsets)


@dataclass(frozen=True)
class Drawing:
    """A rectangle of legend characters."""

    rows: tuple[str, ...]
    starts: tuple[Place, ...]
    offsets: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """Of the rows that have run lengths."""

    @staticmethod
    def all_at(rows: tuple[str, ...], place: Place) -> "Drawing":
        """For a map whose tiles are not written one by one."""
        return Drawing(rows, (place,) * len(rows), dict.fromkeys(range(len(rows)), (0,)))

    def place_of(self, column: int, row: int) -> Place:
        start = self.starts[row]
        if offsets := self.offsets.get(row):
            column = offsets[min(column, len(offsets) - 1)]
        return Place(start.source, start.line, start.column + column)


def bare_level(source: Source) -> Node:
    """A level file that holds only a map, as the level that it stands for."""
    place = Place(source, 1, 1)
    return Node({"map": Node("\n".join(source.lines), place, place, BARE)}, place, place)


def refuse_other_formats(source: Source) -> None:
    for number, line in enumerate(source.lines, 1):
        if CODE_FENCE.fullmatch(line):
            raise error_at(
                Place(source, number, 1), "a Markdown code fence is not part of a map", "delete the ``` lines"
            )
        if line.startswith(("map: ", "generate:")) or line == "map:":
            message = "this is a YAML level, but a file with this ending is read as a bare map"
            raise error_at(Place(source, number, 1), message, "rename it to end in .yaml")


def read_map(node: Node, legend: Collection[str], legend_places: list[Place], report: Report) -> Drawing | None:
    if node.fault:
        report.add(node.fault)
        return None
    written = written_rows(node, report)
    if written is None:
        return None
    filled = [index for index, row in enumerate(written) if row.strip()]
    if not filled:
        report.error(node.key, "the map is empty", "draw some rows" if node.style == BARE else USE_A_BAR)
        return None
    kept = range(filled[0], filled[-1] + 1)
    rows = [unicodedata.normalize("NFC", written[index].rstrip(" \t")) for index in kept]
    width = max(map(len, rows))
    if max(width, len(rows)) > LONGEST_SIDE:
        message = f"the map is {width} by {len(rows)} tiles, over the limit of {LONGEST_SIDE} by {LONGEST_SIDE}"
        report.error(start_of(node, written, kept[0]), message, "split it into several levels")
        return None
    starts = tuple(start_of(node, written, index) for index in kept)
    items = node.items[kept.start : kept.stop]
    offsets = {index: item.offsets for index, item in enumerate(items) if isinstance(item, Row) and item.offsets}
    drawing = Drawing(tuple(row.ljust(width) if " " in legend else row for row in rows), starts, offsets)
    known = _check_characters(drawing, legend, legend_places, report)
    return drawing if _check_lengths(drawing, legend, report) and known else None


def written_rows(node: Node, report: Report) -> list[str] | None:
    if isinstance(node.value, list):
        wrong = [item for item in node.value if not _is_row(item)]
        for item in wrong:
            cut = re.match(r"\s*#\S", item.rest_of_line())
            message = (
                "YAML reads this row as a comment from its #" if cut else "a row of the map must be one line of text"
            )
            report.error(item.place, message, "put each row in quotes")
        return None if wrong else [str(item.value) for item in node.value]
    if not isinstance(node.value, str):
        report.error(node.key, f"the map must be rows of text, not {node.describe()}", USE_A_BAR)
        return None
    if node.style in ("|", BARE) or _is_on_one_line(node):
        return node.value.split("\n")
    report.error(node.key, "YAML folds these rows into one line, and drops those that start with #", USE_A_BAR)
    return None


def _is_row(item: Node) -> bool:
    return isinstance(item.value, str) and "\n" not in item.value and not re.match(r" +#\S", item.rest_of_line())


def _is_on_one_line(node: Node) -> bool:
    lines, place = node.place.source.lines, node.place
    if not place.line:
        return True
    text = lines[place.line - 1][place.column - 1 :]
    if node.style:
        return bool(re.match(r"""(&\S+ +)?("([^"\\]|\\.)*+"|'([^']|'')*+')""", text))
    below = next((line for line in lines[place.line :] if line.strip()), "")
    lost_row = indent_of(below) >= node.key.column and re.match(r" *#\S*$", below)
    return str(node.value) in text and _is_row(node) and not lost_row


def start_of(node: Node, rows: list[str], index: int) -> Place:
    source = node.place.source
    if node.style in ("|", BARE):
        number = min(node.place.line + (node.style == "|") + index, len(source.lines))
        return Place(source, number, len(source.lines[number - 1]) - len(rows[index]) + 1)
    item = node.value[index] if isinstance(node.value, list) else node
    return Place(source, item.place.line, item.place.column + (item.style not in ("", BARE)))


def _check_characters(drawing: Drawing, legend: Collection[str], legend_places: list[Place], report: Report) -> bool:
    unknown = set().union(*drawing.rows).difference(legend)
    by_row: dict[int, list[str]] = {}
    for char in sorted(unknown - report.skipped)[: Report.MOST if legend else 1]:
        by_row.setdefault(next(index for index, text in enumerate(drawing.rows) if char in text), []).append(char)
    for row, chars in by_row.items():
        if len(chars) > 3:
            place = drawing.place_of(min(map(drawing.rows[row].index, chars)), row)
            message = "these are not in the legend: " + " ".join(f'"{char}"' for char in chars[:30])
            report.error(place, message, "add them to it; or if this line is not a row, take it out of the map")
        else:
            for char in chars:
                report.add(_unknown_character(drawing, char, row, _remedy(char, legend, legend_places)))
    return not unknown


def _unknown_character(drawing: Drawing, char: str, row: int, remedy: str) -> Problem:
    count = sum(text.count(char) for text in drawing.rows)
    shown = {"\t": "a tab", " ": "a space", "\u00a0": "a non-breaking space"}.get(char)
    shown = shown or (f'"{char}"' if char.isascii() else f'"{char}" (U+{ord(char):04X})')
    message = f"{shown} is not in the legend" + (f" (it stands {count} times in the map)" if count > 1 else "")
    return Problem(drawing.place_of(drawing.rows[row].index(char), row), message, remedy)


def _remedy(char: str, legend: Collection[str], legend_places: list[Place]) -> str:
    for source in {place.source for place in legend_places} if char == "#" else ():
        for number, line in enumerate(source.lines, 1):
            if re.search(r"(^|[\s{,])# ?: *\S", line):
                return f'{source.name}:{number} is a comment to YAML; put the key in quotes: "#"'
    if not char.isprintable():
        return "delete it, or type one of the legend's characters in its place"
    if char.swapcase() in legend:
        return suggest(char, [char.swapcase()])
    return "the legend has " + " ".join(f'"{key}"' for key in legend) if legend else 'add a "legend" to game.yaml'


def _check_lengths(drawing: Drawing, legend: Collection[str], report: Report) -> bool:
    usual = Counter(map(len, drawing.rows)).most_common(1)[0][0]
    ragged = [(index, len(row)) for index, row in enumerate(drawing.rows) if len(row) != usual]
    # A row with characters outside the legend is reported for those, and mending them may mend its length.
    explained = {index for index, _ in ragged if not all(char in legend for char in drawing.rows[index])}
    for index, length in (row for row in ragged if row[0] not in explained):
        message = f"this row is {length} tiles long, but the map is {usual} wide"
        report.error(drawing.place_of(min(length, usual), index), message, "make every row the same length")
    return not ragged
