"""The pieces of the HUD and the menus, as bitmaps."""

import functools
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ecs_games.components.fonts import Faces
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.painting import Bitmap, Box, Ellipse, Figure, Polygon, Stamp, Text, painter, rgba

INK = "#ffffff"
DARK = "#141a30"
ACCENT = "#ffc53d"
_SMOOTH = 3
"""Shapes are drawn this many times larger, then shrunk."""
_LIP_SHADE = 0.62
_LISTING_WEIGHT = 600
_BRIGHT, _DIM = 175, 60
"""Of 255: a plate that needs dark text, and text that needs a light outline."""
_OVERHANG = 0.15
"""How far a slanted letter may lean out of its line, as a share of the size."""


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


def wrap(text: str, size: int, width: float, faces: Faces = ()) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines() or [""]:
        lines.append("")
        for word in paragraph.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if lines[-1] and painter().text_width(longer, size, faces=faces) > width:
                lines.append(word)
            else:
                lines[-1] = longer
            if faces:
                lines += _broken(lines.pop(), size, width, faces)
    return lines


def _broken(line: str, size: int, width: float, faces: Faces) -> list[str]:
    """Between any two characters, for the scripts with no spaces that a game's font may have."""
    if painter().text_width(line, size, faces=faces) <= width:
        return [line]
    parts = [""]
    for character in line:
        if parts[-1] and painter().text_width(parts[-1] + character, size, faces=faces) > width:
            parts.append("")
        parts[-1] += character
    return parts


def _is_pixel_font(faces: Faces) -> bool:
    return bool(faces and faces[0].pixels)


def _snapped(size: int, faces: Faces) -> int:
    """The nearest size that the first font can be drawn at."""
    return round(faces[0].zoom(size) * faces[0].step) if _is_pixel_font(faces) else size


def corner(radius: float, faces: Faces) -> float:
    """Round plates look out of place behind square letters."""
    return radius / 4 if _is_pixel_font(faces) else radius


def _brightness(color: str) -> float:
    return sum(part * weight for part, weight in zip(rgba(color), (0.3, 0.6, 0.1), strict=False))


def _rounded(size: PixelSize, radius: float, color: str, opacity: float, lip: float = 0.0) -> Bitmap:
    """With a `lip`, a darker edge shows along the bottom, as on a key. Its middle is one pixel, repeated."""
    middle = math.ceil(radius + lip) + 1
    least = (min(size[0], 2 * middle + 1), min(size[1], 2 * middle + 1))
    pixels = _painted_rounded(least, radius, color, opacity, lip).array()
    for axis, length in ((1, size[0]), (0, size[1])):
        repeats = np.ones(pixels.shape[axis], int)
        repeats[middle : middle + 1] += length - len(repeats)
        pixels = pixels.repeat(repeats, axis)
    return Bitmap.of(pixels)


def _painted_rounded(size: PixelSize, radius: float, color: str, opacity: float, lip: float) -> Bitmap:
    width, height = size[0] * _SMOOTH, size[1] * _SMOOTH
    boxes = [
        Box((0, 0, width - 1, height - 1), rgba(color, opacity, _LIP_SHADE), radius * _SMOOTH),
        Box((0, 0, width - 1, max(0, height - 1 - lip * _SMOOTH)), rgba(color, opacity), radius * _SMOOTH),
    ]
    return painter().paint((width, height), rgba(color, 0, _LIP_SHADE if lip else 1), boxes, _SMOOTH)


def _stamped(base: Bitmap, *stamps: Stamp) -> Bitmap:
    return painter().paint(base.size, base, stamps)


@functools.lru_cache(maxsize=16)
def panel(width: int, height: int, radius: float, opacity: float = 0.9) -> Bitmap:
    return _rounded((max(1, width), max(1, height)), radius, DARK, opacity)


@functools.lru_cache(maxsize=8)
def wash(color: str) -> Bitmap:
    """One pixel, to stretch over the picture."""
    return Bitmap(1, 1, bytes(rgba(color)))


@functools.lru_cache(maxsize=128)
def words(text: str, size: int, widest: int, color: str = INK, outline: bool = False, faces: Faces = ()) -> Bitmap:
    """Centred lines of text with nothing behind them."""
    size = _snapped(size, faces)
    lines, edge = wrap(text, size, widest, faces), INK if _brightness(color) < _DIM else DARK
    stroke = 0 if not outline else faces[0].zoom(size) if _is_pixel_font(faces) else round(size * 0.09)
    width = round(max(painter().text_width(line, size, faces=faces) for line in lines)) + 2 * stroke + 2
    step = round(size * 1.3)
    if faces:
        step = max(step, *(math.ceil(2 * painter().text_reach(line, size, faces)) for line in lines))
        width += 0 if _is_pixel_font(faces) else 2 * round(size * _OVERHANG)
    style = Text((0, 0), "", rgba(color), size, edge=rgba(edge), edge_width=stroke, faces=faces)
    texts = [style._replace(at=(width / 2, stroke + step * (row + 0.5)), text=line) for row, line in enumerate(lines)]
    return painter().paint((width, step * len(lines) + 2 * stroke), rgba(edge if outline else color, 0), texts)


def _fitted(size: int, share: float, faces: Faces, is_button: bool) -> int:
    """The size for a text of which only this share fits."""
    if share >= 1:
        return size
    if not _is_pixel_font(faces):
        return max(int(size * 0.72), int(size * share), 1)
    # Halving a pixel font is worse than a second line, but a button has room for only one.
    zoom = faces[0].zoom(size)
    return round(max(int(zoom * share), 1 if is_button else math.ceil(zoom * 0.6)) * faces[0].step)


def _gauge(size: int, dot: str | None, bar: float | None, x: int, height: int) -> list[Stamp]:
    """A bar, or with none a dot, in the middle of that height. The first stamp is all of it."""
    length = round(size * (0.8 if bar is None else 3.5))
    thickness = max(1, round(size * (0.8 if bar is None else 0.62)))
    at = (x, (height - thickness) // 2)
    stamps = [Stamp(_rounded((max(1, length), thickness), thickness / 2, dot or INK, 0.3), at)]
    if filled := round(length * (1 if bar is None else bar)):
        stamps.append(Stamp(_rounded((filled, thickness), min(filled, thickness) / 2, dot or ACCENT, 1), at))
    return stamps


@functools.lru_cache(maxsize=128)
def pill(
    text: str,
    size: int,
    widest: int,
    color: str | None = None,
    dot: str | None = None,
    bar: float | None = None,
    least: PixelSize = (0, 0),
    faces: Faces = (),
    icons: Bitmap | None = None,
    plate: bool = True,
) -> Bitmap:
    """A line on a rounded box, after icons, a coloured dot and a gauge if given. It shrinks, then wraps, to fit."""
    size = _snapped(size, faces)
    has_gauge = bar is not None or bool(dot)
    lead = icons.width + round(size * 0.3) * bool(text or has_gauge) if icons else 0
    extras = size * ((1.3 if plate else 0.3) + (dot is not None and bar is None) * 1.1 + (bar is not None) * 3.8) + lead
    size = _fitted(size, widest / (painter().text_width(text, size, faces=faces) + extras), faces, least[1] > 0)
    ink = (DARK if color and _brightness(color) > _BRIGHT else INK) if plate else color or INK
    label = words(text, size, round(max(size, widest - extras + size * 0.5)), ink, not plate, faces)
    lip = round(size * 0.14) if color and plate else 0
    length = round(label.width * bool(text or not icons) + extras)
    tallest = max(label.height, icons.height if icons else 0)
    width, height = max(least[0], length), max(least[1], tallest + round(size * 0.3) * plate + lip)
    opacity = 0.0 if not plate else 1.0 if color else 0.66
    base = _rounded((width, height), corner(min(height / 2, size * 0.85), faces), color or DARK, opacity, lip)
    x, stamps = size * (0.55 if plate else 0.15), []
    if icons:
        x += (width - length) / 2
        stamps.append(Stamp(icons, (round(x), (height - lip - icons.height) // 2)))
        x += lead
    if has_gauge:
        gauge = _gauge(size, dot, bar, round(x), height - lip)
        stamps += gauge
        x += gauge[0].bitmap.width + size * 0.4
    elif not icons:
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
