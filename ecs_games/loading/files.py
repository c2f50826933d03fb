"""Reads text files as people save them."""

import codecs
import contextlib
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from ecs_games.errors import Place, Source, error_at

MEGABYTE = 1024 * 1024
LARGEST_FILE = 4 * MEGABYTE
LARGEST_SCENARIO_FILE = 64 * MEGABYTE
"""A recording of mouse look grows by about 5 MB an hour."""
YAML_ENDINGS = (".yaml", ".yml")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_listeners: list[set[Path]] = []


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_ENDINGS


def plain_name(name: str) -> str:
    """A file's name as content spells it, whatever the locale and however the file system stores accents."""
    return unicodedata.normalize("NFC", name if name.isprintable() else _decoded(name))


def _decoded(name: str) -> str:
    try:
        return os.fsencode(name).decode("utf-8")
    except UnicodeError:
        return name


def top_of(path: Path) -> Place:
    """The place for a mistake in a file as a whole."""
    return Place(Source(Source.name_of(path)), 1, 1)


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path stays in the folder once its links are followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def read_source(path: Path, game: str = "", largest: int = LARGEST_FILE) -> Source:
    """Raises ContentError if the file is missing, too large, or not text in a Unicode encoding."""
    return decode_source(read_data(path, largest), path, game)


def read_data(path: Path, largest: int) -> bytes:
    whole = top_of(path)
    try:
        if path.exists() and not path.is_file():
            raise error_at(whole, "this is not a plain file")
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise error_at(whole, f"cannot read the file: {error.strerror}", "check its name and permissions") from None
    check_size(path, data, largest)
    for read in _listeners:
        read.add(path)
    return data


@contextlib.contextmanager
def noting_reads() -> Iterator[set[Path]]:
    """Gathers the paths of the text files that are read meanwhile."""
    _listeners.append(read := set[Path]())
    try:
        yield read
    finally:
        _listeners.pop()


def decode_source(data: bytes, path: Path, game: str = "", encoding: str = "utf-8") -> Source:
    """A byte order mark overrules `encoding`."""
    whole = top_of(path)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), encoding)
    if encoding == "utf-8" and b"\0" in data:
        raise error_at(whole, "the file is not text, or is UTF-16 without a byte order mark", "save it as UTF-8")
    try:
        return text_source(data.decode(encoding), whole.source.name, game)
    except UnicodeDecodeError as error:
        before = _lines(data[: error.start].decode(encoding, "replace"))
        source = Source(whole.source.name, _lines(data.decode(encoding, "replace")))
        place = Place(source, len(before), len(before[-1]) + 1)
        message = f"the byte 0x{data[error.start]:02x} is not {encoding.upper()}: the file is in a legacy encoding"
        raise error_at(place, message, "save it as UTF-8") from None


def check_size(path: Path, data: bytes, largest: int) -> None:
    if len(data) > largest:
        message = f"the file is larger than the limit of {largest / MEGABYTE:g} MB"
        raise error_at(top_of(path), message, "split it, or make it smaller")


def text_source(text: str, name: str, game: str = "", in_call: bool = False) -> Source:
    source = Source(name, _lines(text), game, in_call)
    text = "\n".join(source.lines)
    if found := _NOT_TEXT.search(text):
        at = found.start()
        place = Place(source, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
        raise error_at(place, f"there is an invisible control character here, U+{ord(found[0]):04X}", "delete it")
    return source


def _lines(text: str) -> tuple[str, ...]:
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return tuple(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n"))
