"""The ways in which YAML surprises a level author, each turned into the right result or a plain message."""

import re

import yaml

from ecs_games.errors import Place, Problem, Source, error_at
from ecs_games.loading.nodes import EMPTY, Node

_MAP_BLOCK = re.compile(r"""^([ -]*)["']?map["']? *: +\|(?=[+-]? *(#.*)?$)""")
_MAP_KEY = re.compile(r"""^[ -]*["']?map["']? *: *(>[+-]?)? *$""")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000]")
USE_A_BAR = 'write "map: |", with the rows indented on the lines below'


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def prepare(source: Source) -> str:
    """The text for PyYAML, with each map's indentation spelt out.

    YAML takes a block's indentation from its first row, and would drop later rows of `#` that start further
    left as comments.
    """
    lines = list(source.lines)
    for number, line in enumerate(source.lines):
        if line.startswith("```"):
            remedy = "delete the ``` lines, which belong to the page that this was pasted from"
            raise error_at(Place(source, number + 1, 1), "a Markdown code fence is not YAML", remedy)
        if not line.strip():
            lines[number] = ""
        elif (block := _MAP_BLOCK.match(line)) and (extra := _block_indent(source, number, len(block[1]))):
            lines[number] = f"{block[0]}{extra}{line[block.end() :]}"
    return "\n".join(lines)


def _block_indent(source: Source, header: int, key_indent: int) -> int | None:
    rows: list[str] = []
    for number in range(header + 1, len(source.lines)):
        line = source.lines[number]
        if not line.strip():
            continue
        if indent_of(line) <= key_indent:
            _refuse_lost_row(Place(source, number + 1, indent_of(line) + 1), line.strip(), rows)
            break
        rows.append(line)
    extra = min(map(indent_of, rows), default=key_indent) - key_indent
    if extra > 9 and indent_of(rows[0]) != key_indent + extra:
        message = "the map's first row starts further right than a later one, and all are indented too far"
        raise error_at(Place(source, header + 1, key_indent + 1), message, 'indent the rows by 2 and write "map: |2"')
    return extra if 0 < extra <= 9 else None


def _refuse_lost_row(place: Place, text: str, rows: list[str]) -> None:
    """A row of walls that is not indented would pass for a comment."""
    drawn = set("".join(rows))
    if rows and text.startswith("#") and len(text) == len(rows[-1].strip()) and drawn.issuperset(text):
        raise error_at(
            place,
            "this row of the map is not indented, so YAML reads it as a comment",
            "indent it like the others",
        )


def check_entry(key: str, node: Node) -> Problem | None:
    """Spots a value that YAML has cut off."""
    line = node.key.source.lines[node.key.line - 1]
    if found := _ODD_SPACE.search(key if len(key) > 1 else ""):
        return _odd_space(Place(node.key.source, node.key.line, node.key.column + found.start()), found[0])
    if node.style != EMPTY:
        return None
    before, after = line[: node.key.column - 1], line[node.key.column - 1 + len(key) :]
    if key.isdigit() and (number := re.search(r"(-?\d+),$", before)):
        message = f'"{number[1]},{key}" has a decimal comma, which ends the value'
        return Problem(node.key, message, f"write {number[1]}.{key}")
    if found := re.match(r"""["']{0,2} *: +(#\w+)""", after):
        place = Place(node.key.source, node.key.line, node.key.column + len(key) + found.start(1))
        return Problem(place, f'"{key}" has no value, since # starts a comment', f'put it in quotes: "{found[1]}"')
    return None


def explain_syntax_error(source: Source, error: yaml.MarkedYAMLError) -> Problem:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [Place(source, min(mark.line + 1, len(source.lines)), mark.column + 1) for mark in marks]
    places = places or [Place(source, 1, 1)]
    for place in places:
        if problem := _known_cause(place):
            return problem
    for number in range(max(0, places[0].line - 3), places[0].line):
        if found := _ODD_SPACE.search(source.lines[number]):
            return _odd_space(Place(source, number + 1, found.start() + 1), found[0])
    remedy = "check the indentation, and put text with : # , or brackets in quotes"
    if error.context and len(places) > 1:
        remedy = f"{error.context} that starts on line {places[1].line}; {remedy}"
    return Problem(places[0], f"this is not valid YAML: {error.problem}", remedy)


def _known_cause(place: Place) -> Problem | None:
    source = place.source
    line = source.lines[place.line - 1]
    if "\t" in line:
        tab = Place(source, place.line, line.index("\t") + 1)
        return Problem(tab, "YAML does not allow a tab here", "indent with spaces")
    for number in range(place.line - 1, -1, -1):
        if _MAP_KEY.match(above := source.lines[number]):
            if not any(row.lstrip().startswith("- ") for row in source.lines[number + 1 : place.line]):
                return Problem(
                    Place(source, number + 1, above.index("map") + 1),
                    "the map's rows are read as YAML",
                    USE_A_BAR,
                )
            break
        if number < place.line - 1 and ": " in above:
            break
    start = max(0, place.column - 2)
    if found := re.search(r"(?<![^\s{,])([-@*&!%`|>?,\[\]{}:]) *:", line[: start + 4]):
        message = f"the character {found[1]} has a meaning in YAML, so it cannot stand bare as a key"
        return Problem(Place(source, place.line, found.start() + 1), message, f'put it in quotes: "{found[1]}"')
    return None


def _odd_space(place: Place, char: str) -> Problem:
    message = f"there is a non-breaking or other special space here, U+{ord(char):04X}"
    return Problem(place, message, "type a plain space in its place")
