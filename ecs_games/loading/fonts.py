"""Reads a font, and finds what it has."""

import functools
import io
import logging
from pathlib import Path

from ecs_games.components.fonts import USUAL_CAPITAL, Face

LARGEST_FONT = 32_000_000
_TOO_LARGE = f"it is larger than {LARGEST_FONT // 1_000_000} MB"
_TRIAL_SIZE = 100
_TRIAL_LENGTH = 500
_TALLEST_GLYPH = 10 * _TRIAL_SIZE


class BadFont(ValueError):
    """The message says why it cannot be read."""


def read_face(path: Path) -> Face:
    """Raises BadFont or OSError."""
    stat = path.stat()
    if stat.st_size > LARGEST_FONT:
        raise BadFont(_TOO_LARGE)
    return _read(path, stat.st_mtime_ns, stat.st_size)


@functools.lru_cache(maxsize=16)
def _read(path: Path, modified: int, size: int) -> Face:
    data = path.read_bytes()
    try:
        characters = characters_in(data)
        return Face(data, characters, _try_out(data, characters))
    except BadFont:
        raise
    except Exception:  # fontTools raises whatever a damaged table leads it to
        raise BadFont("it is damaged, or is not a font") from None


def characters_in(data: bytes) -> frozenset[str]:
    from fontTools.ttLib import TTFont  # Most games have no font, and start sooner without this.

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    font = TTFont(io.BytesIO(data), lazy=True)
    if sum(getattr(table, "origLength", 0) for table in font.reader.tables.values()) > LARGEST_FONT:
        raise BadFont(f"{_TOO_LARGE} once unpacked")
    if not (codes := font.getBestCmap()):
        raise BadFont("it has no Unicode characters")
    return frozenset(map(chr, codes))


def _try_out(data: bytes, characters: frozenset[str]) -> float:
    """Measures every character, so that a damaged one cannot stop a game later. Returns the height of its capitals."""
    from PIL import ImageFont

    font = ImageFont.truetype(io.BytesIO(data), _TRIAL_SIZE, layout_engine=ImageFont.Layout.BASIC)
    text = "".join(sorted(characters))
    for start in range(0, len(text), _TRIAL_LENGTH):
        _, top, _, bottom = font.getbbox(text[start : start + _TRIAL_LENGTH])
        if bottom - top > _TALLEST_GLYPH:
            raise BadFont("it has a character many times taller than its size")
    return -font.getbbox("H", anchor="ls")[1] / _TRIAL_SIZE if "H" in characters else USUAL_CAPITAL
