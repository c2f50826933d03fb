"""The pieces of the HUD and the menus, as bitmaps."""

import functools
from dataclasses import dataclass
from pathlib import Path

from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.painting import Bitmap, Box, Ellipse, Figure, Polygon, Stamp, Text, painter, rgba

INK = "#ffffff"
DARK = "#141a30"
ACCENT = "#ffc53d"
_SMOOTH = 3
"""Shapes are drawn this many times larger, then shrunk."""
_LIP_SHADE = 0.62
_LISTING_WEIGHT = 600


@dataclass(frozen=True)
class OverlayItem:
    """A bitmap on the screen, in pixels from the top left."""

    bitmap: Bitmap
    x: float
    y: float
    width: float
    height: float
    opacity: float = 1.0
    command: str | None = None
    """What a tap on it does."""

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


def place(bitmap: Bitmap, x: float, y: float, opacity: float = 1.0, command: str | None = None) -> OverlayItem:
    """On whole pixels, which keeps text sharp."""
    return OverlayItem(bitmap, round(x), round(y), *bitmap.size, opacity, command)


def wrap(text: str, size: int, width: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines() or [""]:
        lines.append("")
        for word in paragraph.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if lines[-1] and painter().text_width(longer, size) > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return lines


def _rounded(size: PixelSize, radius: float, color: str, opacity: float, lip: float = 0.0) -> Bitmap:
    """With a `lip`, a darker edge shows along the bottom, as on a key."""
    width, height = size[0] * _SMOOTH, size[1] * _SMOOTH
    boxes = [
        Box((0, 0, width - 1, height - 1), rgba(color, opacity, _LIP_SHADE), radius * _SMOOTH),
        Box((0, 0, width - 1, max(0, height - 1 - lip * _SMOOTH)), rgba(color, opacity), radius * _SMOOTH),
    ]
    return painter().paint((width, height), rgba(color, 0, _LIP_SHADE if lip else 1), boxes, _SMOOTH)


def _stamped(base: Bitmap, *stamps: Stamp) -> Bitmap:
    return painter().paint(base.size, base, stamps)


@functools.lru_cache(maxsize=16)
def panel(width: int, height: int, radius: int, opacity: float = 0.9) -> Bitmap:
    return _rounded((max(1, width), max(1, height)), radius, DARK, opacity)


@functools.lru_cache(maxsize=8)
def wash(color: str) -> Bitmap:
    """One pixel, to stretch over the picture."""
    return Bitmap(1, 1, bytes(rgba(color)))


@functools.lru_cache(maxsize=128)
def words(text: str, size: int, widest: int, color: str = INK, outline: bool = False) -> Bitmap:
    """Centred lines of text with nothing behind them."""
    lines, stroke = wrap(text, size, widest), round(size * 0.09) if outline else 0
    width, step = round(max(painter().text_width(line, size) for line in lines)) + 2 * stroke + 2, round(size * 1.3)
    texts = [
        Text((width / 2, stroke + step * (index + 0.5)), line, rgba(color), size, edge=rgba(DARK), edge_width=stroke)
        for index, line in enumerate(lines)
    ]
    return painter().paint((width, step * len(lines) + 2 * stroke), rgba(DARK if outline else color, 0), texts)


@functools.lru_cache(maxsize=128)
def pill(
    text: str,
    size: int,
    widest: int,
    color: str | None = None,
    dot: str | None = None,
    bar: float | None = None,
    least: PixelSize = (0, 0),
) -> Bitmap:
    """A line on a rounded box, after a coloured dot and a gauge if given. It shrinks, then wraps, to fit."""
    extras = size * (1.3 + (dot is not None and bar is None) * 1.1 + (bar is not None) * 3.8)
    needed = painter().text_width(text, size) + extras
    size = size if needed <= widest else max(int(size * 0.72), int(size * widest / needed), 1)
    bright = color is not None and sum(c * w for c, w in zip(rgba(color), (0.3, 0.6, 0.1), strict=False)) > 175
    label = words(text, size, round(max(size, widest - extras + size * 0.5)), DARK if bright else INK)
    lip = round(size * 0.14) if color else 0
    width, height = max(least[0], round(label.width + extras)), max(least[1], label.height + round(size * 0.3) + lip)
    base = _rounded((width, height), min(height / 2, size * 0.85), color or DARK, 1.0 if color else 0.66, lip)
    x, stamps = size * 0.55, []
    if bar is not None or dot:
        length = round(size * (0.8 if bar is None else 3.5))
        thickness = max(1, round(size * (0.8 if bar is None else 0.62)))
        corner = (round(x), (height - lip - thickness) // 2)
        stamps.append(Stamp(_rounded((max(1, length), thickness), thickness / 2, dot or INK, 0.3), corner))
        if filled := round(length * (1 if bar is None else bar)):
            stamps.append(Stamp(_rounded((filled, thickness), min(filled, thickness) / 2, dot or ACCENT, 1), corner))
        x += length + size * 0.4
    else:
        x = (width - label.width) / 2
    return _stamped(base, *stamps, Stamp(label, (max(0, round(x)), max(0, (height - lip - label.height) // 2))))


@functools.lru_cache(maxsize=8)
def listing(text: str, size: int, widest: int, tallest: int, color: str = DARK) -> Bitmap:
    """Lines from the left on a box, as many as fit. A line that ends in a lone caret marks the one above."""

    def length(line: str) -> float:
        return painter().text_width(line, size, _LISTING_WEIGHT)

    step, lines, marks = round(size * 1.35), list[str](), []
    for line in text.splitlines():
        if lines and line.strip(" |") == "^":
            marks.append((len(lines) - 1, line.index("^")))
        else:
            lines += [line] if length(line) < widest - size * 2 else wrap(line, size, widest - size * 2)
    lines = lines[: max(1, (tallest - size) // step)]
    width = min(widest, round(max(map(length, lines), default=0) + size * 1.6))
    figures: list[Figure] = [
        Text((size * 0.8, size / 2 + step * (index + 0.5)), line, rgba(INK), size, _LISTING_WEIGHT, centred=False)
        for index, line in enumerate(lines)
    ]
    for index, column in (mark for mark in marks if mark[0] < len(lines)):
        x, y = size * 0.8 + length(lines[index][:column]), size / 2 + step * (index + 1)
        figures.append(Box((x, y - 3, x + size, y - 1), rgba(ACCENT)))
    return painter().paint((max(1, width), step * len(lines) + size), rgba(color, 0.92), figures)


def icon(path: Path, size: int, color: str | None = None) -> Bitmap:
    """A picture shrunk to a square, on a box if it has a colour."""
    return _icon(path, max(2, size), color, path.exists() and path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=64)
def _icon(path: Path, size: int, color: str | None, version: int) -> Bitmap:
    inner = size - 2 * round(size * 0.12 * bool(color))
    picture, margin = painter().resize(painter().decode(path), (inner, inner), "lanczos"), (size - inner) // 2
    return _stamped(
        _rounded((size, size), size / 5, color or DARK, 1.0 if color else 0.0), Stamp(picture, (margin, margin))
    )


@functools.lru_cache(maxsize=16)
def pointer(text: str, size: int, color: str) -> Bitmap:
    """A pin that marks a player's own body."""
    side, ink = max(4, size) * _SMOOTH, rgba(INK)
    figures: list[Figure] = [
        Polygon([(side * 0.2, side * 0.85), (side * 0.8, side * 0.85), (side / 2, side * 1.28)], ink),
        Ellipse((0, 0, side - 1, side - 1), rgba(color), ink, max(1, side // 10)),
        Text((side / 2, side / 2), text, ink, round(side * 0.66), 900, edge=rgba(DARK), edge_width=side // 24),
    ]
    return painter().paint((side, round(side * 1.3)), rgba(INK, 0), figures, _SMOOTH)
