"""Rows in which `4#` stands for `####`, `2(#-)` for `#-#-`, and `|` for the end of a row."""

import re
from collections.abc import Collection

from ecs_games.components.terrain import LONGEST_SIDE
from ecs_games.errors import Place, error_at
from ecs_games.loading.maps import Row

SIGNS = "0123456789()|"
_LONGEST = LONGEST_SIDE * (LONGEST_SIDE + 1)


def line_pattern(legend: Collection[str]) -> re.Pattern[str]:
    """Matches such a line. A legend that has a digit leaves no way to write a count."""
    tile = f"[{re.escape(''.join(legend))}]"
    if not legend or any(char in legend for char in "0123456789"):
        return re.compile("(?!)")
    return re.compile(rf"(?=.*{tile})(?:(?:[1-9][0-9]*+)?(?:{tile}|\()|[)|])++")


def expand(text: str, start: Place, legend: Collection[str], room: int = _LONGEST) -> list[Row]:
    """The rows of one line. Raises ContentError before it would make more than `room` tiles."""

    def at(column: int) -> Place:
        return Place(start.source, start.line, start.column + column)

    columns: list[int] = []
    """For each tile so far, where it is written."""
    groups: list[tuple[int, int, int]] = []
    for found in re.finditer(r"([0-9]*)(.)", text):
        count, char, first = int(found[1][:9] or 1), found[2], len(columns)
        if char == "(" and char not in legend:
            groups.append((count, first, found.start(2)))
            continue
        if char == ")" and char not in legend:
            if not groups:
                raise error_at(at(found.start(2)), 'this ")" closes no group', "delete it, or add its (")
            count, first, _ = groups.pop()
        else:
            columns.append(found.start(2))
        if first + (len(columns) - first) * count > room:
            message = f"this repeats past the limit of {LONGEST_SIDE} by {LONGEST_SIDE} tiles"
            raise error_at(at(found.start()), message, "make the count smaller")
        if count > 1:
            columns += columns[first:] * (count - 1)
    if groups:
        raise error_at(at(groups[-1][2]), 'this "(" is never closed', "add its )")
    rows: list[list[int]] = [[]]
    for column in columns:
        if text[column] == "|" and "|" not in legend:
            rows.append([])
        else:
            rows[-1].append(column)
    return [Row.of("".join(text[column] for column in row), start, row) for row in (rows if rows[-1] else rows[:-1])]


def expand_all(lines: list[tuple[str, Place, bool]], legend: Collection[str]) -> list[Row]:
    """A map's rows, from each line's text, its start, and whether it has run lengths."""
    rows: list[Row] = []
    room = _LONGEST
    for text, start, is_packed in lines:
        made = expand(text, start, legend, room) if is_packed else [Row.of(text, start)]
        room -= sum(len(str(row.value)) + 1 for row in made) * is_packed
        rows += made
    return rows
