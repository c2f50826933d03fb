"""Reads a collection of maps in XML: a `Level` for each, with an `L` for each row."""

import functools
from pathlib import Path
from xml.etree.ElementTree import Element

from ecs_games.errors import Place, Report, error_at
from ecs_games.loading.files import top_of
from ecs_games.loading.level_files.entry import Entry, titled
from ecs_games.loading.maps import Row
from ecs_games.loading.nodes import Node
from ecs_games.loading.xml_files import read_xml


def read_slc(path: Path) -> list[Entry]:
    """Raises ContentError."""
    root, places = read_xml(path)
    levels = list(root.iter("Level"))
    if not levels:
        raise error_at(top_of(path), "the file has no <Level>", "give each map a <Level>, and each of its rows an <L>")
    return [
        Entry(functools.partial(_level, level, places), [level.attrib["Id"]] if level.get("Id") else [])
        for level in levels
    ]


def _level(level: Element, places: dict[Element, Place], report: Report) -> Node:
    place = places[level]
    rows: list[Node] = [_row(row, places[row]) for row in level.findall("L")]
    if not any(str(row.value).strip() for row in rows):
        raise error_at(place, "the map is empty", "give each of its rows an <L>")
    return titled(Node(rows, place, place), level.get("Id", ""), place)


def _row(row: Element, tag: Place) -> Row:
    if "\n" in (text := row.text or ""):
        raise error_at(tag, "a row of the map must be one line of text", "keep <L> and </L> on the row's line")
    opened = tag.source.lines[tag.line - 1].find(">", tag.column - 1)
    return Row.of(text, Place(tag.source, tag.line, opened + 2))
