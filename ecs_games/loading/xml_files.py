"""Reads XML, with the place of every element, and with no entities but the five built in."""

import re
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ecs_games.errors import ContentError, Place, Source, error_at
from ecs_games.loading.files import LARGEST_FILE, decode_source, read_data, top_of
from ecs_games.loading.nodes import DEEPEST, too_deep

_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']((?!utf-?(?:16|32))[\w.-]+)""", re.IGNORECASE)
"""A file in UTF-16 or UTF-32 does not match, and one that does match is in neither, whatever it declares."""


def read_xml(path: Path, largest: int = LARGEST_FILE) -> tuple[Element, dict[Element, Place]]:
    """In the encoding that the file declares. Raises ContentError."""
    data = read_data(path, largest)
    declared = _DECLARED.match(data)
    encoding = declared[1].decode() if declared else "utf-8"
    try:
        return parse_xml(decode_source(data, path, encoding=encoding))
    except (LookupError, UnicodeError):
        raise error_at(top_of(path), f'there is no encoding "{encoding}"', "save it as UTF-8") from None


def parse_xml(source: Source) -> tuple[Element, dict[Element, Place]]:
    """The root, and where each element starts. Raises ContentError."""
    builder, places = TreeBuilder(), {}

    def start(tag: str, attributes: dict[str, str], place: Callable[[], Place]) -> None:
        places[builder.start(tag, attributes)] = place()

    scan_xml(source, start, builder.end, builder.data)
    return builder.close(), places


def scan_xml(
    source: Source,
    on_start: Callable[[str, dict[str, str], Callable[[], Place]], None],
    on_end: Callable[[str], object],
    on_text: Callable[[str], None],
) -> None:
    """For a reader that builds a tree of its own. Raises ContentError."""
    parser, depth = expat.ParserCreate(), 0

    def here() -> Place:
        return Place(source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > DEEPEST:
            raise ContentError(too_deep(here()))
        on_start(tag, attributes, here)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        on_end(tag)

    def doctype(name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        # Entities and default attributes can both swell a small file without end, or name other files.
        if has_declarations:
            raise error_at(here(), "XML that declares its own entities is not read", "delete the <!DOCTYPE ...>")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = on_text, doctype
    parser.buffer_text = True
    try:
        parser.Parse("\n".join(source.lines), True)
    except expat.ExpatError as error:
        place = Place(source, error.lineno, error.offset + 1)
        raise error_at(place, f"this is not valid XML: {expat.ErrorString(error.code)}") from None
