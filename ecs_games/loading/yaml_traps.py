"""The ways in which YAML surprises a level author, each turned into the right result or a plain message."""

import re

import yaml

from ecs_games.errors import ContentError, Place, Problem, Source, error_at
from ecs_games.loading.nodes import EMPTY, Node, too_deep

_MAP_BLOCK = re.compile(r"""^([ -]*)["']?map["']? *:\s+(?:&\S+ +)?\|(?=[+-]?([1-9])?[+-]?\s*(#.*)?$)""")
_MAP_KEY = re.compile(r"""^[ -]*["']?map["']? *: *(>[+-]?)?\s*$""")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200b\u202f\u3000]")
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e"
_HASH_IN_BRACKETS = re.compile(r"^[^#]*[\[{](?:[^#]*[\s,])?(#(?:\w+(?= *[,\]}])|(?= *:)))")
CODE_FENCE = re.compile(r"\s*```(?:[a-z]*)\s*")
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
        if CODE_FENCE.fullmatch(line):
            remedy = "delete the ``` lines, which belong to the page that this was pasted from"
            raise error_at(Place(source, number + 1, 1), "a Markdown code fence is not YAML", remedy)
        if not line.strip():
            lines[number] = ""
        elif (block := _MAP_BLOCK.match(line)) and (extra := _block_indent(source, number, block)):
            lines[number] = f"{block[0]}{extra}{line[block.end() :]}"
    return "\n".join(lines)


def _block_indent(source: Source, header: int, block: re.Match[str]) -> int | None:
    """How far a map's rows stand right of its key, unless its header already says so."""
    key_indent, stated = len(block[1]), int(block[2] or 0)
    rows: list[str] = []
    for number in range(header + 1, len(source.lines)):
        line = source.lines[number]
        if not line.strip():
            continue
        if indent_of(line) < key_indent + (stated or 1):
            _refuse_lost_row(Place(source, number + 1, indent_of(line) + 1), line.strip(), rows)
            break
        rows.append(line)
    if stated:
        return None
    extra = min(map(indent_of, rows), default=key_indent) - key_indent
    if extra > 9 and indent_of(rows[0]) != key_indent + extra:
        message = "the map's first row starts further right than a later one, and all are indented too far"
        raise error_at(Place(source, header + 1, key_indent + 1), message, 'indent the rows by 2 and write "map: |2"')
    return extra if 0 < extra <= 9 else None


def _refuse_lost_row(place: Place, text: str, rows: list[str]) -> None:
    """A row of walls that is not indented would pass for a comment."""
    if not text.startswith("#"):
        return
    widths, familiar = {len(row.strip()) for row in rows} or {len(text)}, set("".join(rows)).issuperset(text)
    same_width = len(text) in widths and (familiar or " " not in text)
    if same_width or (familiar and len(text) > 1 and any(abs(len(text) - width) <= 2 for width in widths)):
        message = "this row of the map is not indented enough, so YAML reads it as a comment"
        raise error_at(place, message, "indent every row further than the word map, and all alike")


def check_spacing(text: str, place: Place) -> None:
    """Raises ContentError if a plain scalar holds a special space that was meant to indent or to part things."""
    found = _ODD_SPACE.search(text)
    if not found or len(text) == 1:
        return
    line = place.source.lines[place.line - 1]
    is_value = line[max(0, place.column - 80) : place.column - 1].rstrip().endswith(":")
    before = text[: found.start()]
    if not before or (not is_value and before.endswith((":", "-"))):
        raise ContentError(_odd_space(Place(place.source, place.line, place.column + found.start()), found[0]))


def meant_key(key: str) -> str:
    return _ODD_SPACE.sub("", key).strip(_CURLY_QUOTES)


def decimal_comma(key: str, node: Node) -> Problem | None:
    """In `{speed: 4,5}` YAML sees a speed of 4, and a key 5 with no value."""
    if node.style != EMPTY or not key.isdigit():
        return None
    before = node.key.source.lines[node.key.line - 1][max(0, node.key.column - 40) : node.key.column - 1]
    if not (number := re.search(r"(-?\d+),$", before)):
        return None
    remedy = f"write {number[1]}.{key}" + (f", or {number[1]}{key} for thousands" if len(key) == 3 else "")
    remedy += f", or [{number[1]}, {key}] for a list"
    return Problem(node.key, f'"{number[1]},{key}" has a decimal comma, which ends the value', remedy)


def split_expression(node: Node) -> Problem | None:
    """In `{to: beside(self, 0, 1)}` YAML ends the value at the first comma."""
    text = node.value
    if node.style or not isinstance(text, str) or "(" not in text or text.count("(") <= text.count(")"):
        return None
    if not (re.search(r"\w\(", text) and re.match(r" *,.*\)", node.rest_of_line())):
        return None
    place = Place(node.place.source, node.place.line, node.place.column + len(text))
    remedy = "put the whole expression in quotes, or write the keys on lines of their own without { }"
    return Problem(place, "this comma splits the expression, since within { } or [ ] it ends the value", remedy)


def check_entry(key: str, node: Node) -> Problem | None:
    """Spots a key that a word processor has changed, or a value that YAML has cut off."""
    at = node.key
    if len(key) > 1 and (found := _ODD_SPACE.search(key)):
        return _odd_space(Place(at.source, at.line, at.column + found.start()), found[0])
    if len(key) > 2 and key[0] in _CURLY_QUOTES and key[-1] in _CURLY_QUOTES:
        return Problem(at, f"{key} has curly quotes, which YAML takes for letters", f'write "{key[1:-1]}"')
    if node.style == EMPTY and key != "map":
        start = at.column - 1 + len(key)
        if found := re.match(r"""["']{0,2} *:\s+(#\w+)""", at.source.lines[at.line - 1][start : start + 80]):
            place = Place(at.source, at.line, start + 1 + found.start(1))
            return Problem(place, f'"{key}" has no value, since # starts a comment', f'put it in quotes: "{found[1]}"')
    return None


def explain_syntax_error(source: Source, error: yaml.MarkedYAMLError, bracket: Place | None) -> Problem:
    """`bracket` is the innermost one that was open at the error."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [Place(source, min(mark.line + 1, len(source.lines)), mark.column + 1) for mark in marks]
    places = places or [Place(source, 1, 1)]
    if "nesting depth" in str(error.problem):
        return too_deep(places[0])
    for number in range((bracket or places[0]).line, places[0].line + 1):
        if found := _HASH_IN_BRACKETS.search(source.lines[number - 1][:400]):
            message = "# starts a comment here, which hides the rest of the line"
            return Problem(Place(source, number, found.start(1) + 1), message, f'put it in quotes: "{found[1]}"')
    for place in places:
        if problem := _known_cause(place):
            return problem
    for number in range(max(0, places[0].line - 3), places[0].line):
        if found := _ODD_SPACE.search(source.lines[number]):
            return _odd_space(Place(source, number + 1, found.start() + 1), found[0])
    if bracket and bracket.line < places[0].line:
        remedy = f"close it, or look for a missing comma on line {places[0].line}"
        return Problem(bracket, "this bracket is not closed where YAML expects it to be", remedy)
    remedy = "check the indentation, and put text with : # , or brackets in quotes"
    if error.context and len(places) > 1:
        remedy = f"{error.context} that starts on line {places[1].line}; {remedy}"
    return Problem(places[0], f"this is not valid YAML: {error.problem}", remedy)


def _known_cause(place: Place) -> Problem | None:
    source = place.source
    line = source.lines[place.line - 1]
    if tab := re.match(r"[ -]*\t", line):
        return Problem(Place(source, place.line, tab.end()), "YAML does not allow a tab here", "indent with spaces")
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
    if found := re.search(r"""(?<![^\s{,])([-@*&!%`|>?,\[\]{}:"']) *:(?!\S)""", line[: start + 5]):
        return bare_key(Place(source, place.line, found.start() + 1), found[1])
    return None


def bare_key(place: Place, char: str) -> Problem:
    message = f"the character {char} has a meaning in YAML, so it cannot stand bare as a key"
    return Problem(place, message, "put it in quotes: " + ("'\"'" if char == '"' else f'"{char}"'))


def missing_key(place: Place) -> Problem:
    return Problem(place, "there is no key before this colon", 'put a key such as "?" or ":" in quotes')


def _odd_space(place: Place, char: str) -> Problem:
    message = f"there is a non-breaking or other special space here, U+{ord(char):04X}"
    return Problem(place, message, "type a plain space in its place")
