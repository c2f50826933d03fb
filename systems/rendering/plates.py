"""Paints the HUD's and the menus' pieces with Pillow. pyglet's labels cannot draw without a window."""

import functools
from dataclasses import dataclass
from pathlib import Path

import fontpkg_nunito
from PIL import Image, ImageColor, ImageDraw, ImageFont

from ecs_games.errors import error_at

INK = "#ffffff"
DARK = "#141a30"
ACCENT = "#ffc53d"
_SMOOTH = 3
"""Shapes are drawn this many times larger, then shrunk."""


@dataclass(frozen=True, eq=False)
class Plate:
    """A picture, equal only to itself so that it can key its texture."""

    image: Image.Image


@dataclass(frozen=True)
class Placed:
    """A plate on the screen, in pixels from the top left."""

    plate: Plate
    x: float
    y: float
    width: float
    height: float
    opacity: float = 1.0
    command: str | None = None
    """What a tap on it does."""

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


def place(plate: Plate, x: float, y: float, opacity: float = 1.0, command: str | None = None) -> Placed:
    """On whole pixels, which keeps text sharp."""
    return Placed(plate, round(x), round(y), *plate.image.size, opacity, command)


@functools.lru_cache(maxsize=32)
def font(size: int, weight: int = 800) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"), max(1, size))
    loaded.set_variation_by_axes([weight])
    return loaded


def wrap(text: str, size: int, width: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines() or [""]:
        lines.append("")
        for word in paragraph.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if lines[-1] and font(size).getlength(longer) > width:
                lines.append(word)
            else:
                lines[-1] = longer
    return lines


def _rgba(color: str, opacity: float = 1.0, shade: float = 1.0) -> tuple[int, ...]:
    return (*(min(255, round(part * shade)) for part in ImageColor.getrgb(color)[:3]), round(opacity * 255))


def _rounded(size: tuple[int, int], radius: float, color: str, opacity: float, lip: float = 0.0) -> Image.Image:
    """With a `lip`, a darker edge shows along the bottom, as on a key."""
    width, height = size[0] * _SMOOTH, size[1] * _SMOOTH
    image = Image.new("RGBA", (width, height), _rgba(color, 0, 0.62 if lip else 1))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), radius * _SMOOTH, _rgba(color, opacity, 0.62))
    draw.rounded_rectangle(
        (0, 0, width - 1, max(0, height - 1 - lip * _SMOOTH)), radius * _SMOOTH, _rgba(color, opacity)
    )
    return image.reduce(_SMOOTH)


@functools.lru_cache(maxsize=16)
def panel(width: int, height: int, radius: int, opacity: float = 0.9) -> Plate:
    return Plate(_rounded((max(1, width), max(1, height)), radius, DARK, opacity))


@functools.lru_cache(maxsize=8)
def wash(color: str) -> Plate:
    """One pixel, to stretch over the picture."""
    return Plate(Image.new("RGBA", (1, 1), color))


@functools.lru_cache(maxsize=128)
def words(text: str, size: int, widest: int, color: str = INK, outline: bool = False) -> Plate:
    """Centred lines of text with no plate behind them."""
    lines, stroke = wrap(text, size, widest), round(size * 0.09) if outline else 0
    width, step = round(max(map(font(size).getlength, lines))) + 2 * stroke + 2, round(size * 1.3)
    image = Image.new("RGBA", (width, step * len(lines) + 2 * stroke), _rgba(DARK if outline else color, 0))
    for index, line in enumerate(lines):
        at = (width / 2, stroke + step * (index + 0.5))
        ImageDraw.Draw(image).text(at, line, color, font(size), "mm", stroke_width=stroke, stroke_fill=DARK)
    return Plate(image)


@functools.lru_cache(maxsize=128)
def pill(
    text: str,
    size: int,
    widest: int,
    color: str | None = None,
    dot: str | None = None,
    bar: float | None = None,
    least: tuple[int, int] = (0, 0),
) -> Plate:
    """A line on a rounded plate, after a coloured dot and a gauge if given. It shrinks, then wraps, to fit."""
    extras = size * (1.3 + (dot is not None and bar is None) * 1.1 + (bar is not None) * 3.8)
    needed = font(size).getlength(text) + extras
    size = size if needed <= widest else max(int(size * 0.72), int(size * widest / needed), 1)
    bright = color is not None and sum(c * w for c, w in zip(_rgba(color), (0.3, 0.6, 0.1), strict=False)) > 175
    label = words(text, size, round(max(size, widest - extras + size * 0.5)), DARK if bright else INK).image
    lip = round(size * 0.14) if color else 0
    width, height = (
        max(least[0], round(label.width + extras)),
        max(least[1], label.height + round(size * 0.3) + lip),
    )
    image = _rounded((width, height), min(height / 2, size * 0.85), color or DARK, 1.0 if color else 0.66, lip)
    x = size * 0.55
    if bar is not None or dot:
        length, thickness = (
            round(size * (0.8 if bar is None else 3.5)),
            max(1, round(size * (0.8 if bar is None else 0.62))),
        )
        corner = (round(x), (height - lip - thickness) // 2)
        image.alpha_composite(_rounded((max(1, length), thickness), thickness / 2, dot or INK, 0.3), corner)
        if filled := round(length * (1 if bar is None else bar)):
            image.alpha_composite(_rounded((filled, thickness), min(filled, thickness) / 2, dot or ACCENT, 1), corner)
        x += length + size * 0.4
    else:
        x = (width - label.width) / 2
    image.alpha_composite(label, (max(0, round(x)), max(0, (height - lip - label.height) // 2)))
    return Plate(image)


@functools.lru_cache(maxsize=8)
def listing(text: str, size: int, widest: int, tallest: int, color: str = DARK) -> Plate:
    """Lines from the left on a plate, as many as fit. A line that ends in a lone caret marks the one above."""
    step, lines, marks = round(size * 1.35), list[str](), []
    for line in text.splitlines():
        if lines and line.strip(" |") == "^":
            marks.append((len(lines) - 1, line.index("^")))
        else:
            lines += (
                [line] if font(size, 600).getlength(line) < widest - size * 2 else wrap(line, size, widest - size * 2)
            )
    lines = lines[: max(1, (tallest - size) // step)]
    width = min(widest, round(max((font(size, 600).getlength(line) for line in lines), default=0) + size * 1.6))
    image = Image.new("RGBA", (max(1, width), step * len(lines) + size), _rgba(color, 0.92))
    draw = ImageDraw.Draw(image)
    for index, line in enumerate(lines):
        draw.text((size * 0.8, size / 2 + step * (index + 0.5)), line, INK, font(size, 600), "lm")
    for index, column in (mark for mark in marks if mark[0] < len(lines)):
        x, y = size * 0.8 + font(size, 600).getlength(lines[index][:column]), size / 2 + step * (index + 1)
        draw.rectangle((x, y - 3, x + size, y - 1), ACCENT)
    return Plate(image)


def icon(path: Path, size: int, color: str | None = None) -> Plate:
    """A picture shrunk to a square, on a plate if it has a colour."""
    return _icon(path, max(2, size), color, path.exists() and path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=64)
def _icon(path: Path, size: int, color: str | None, version: int) -> Plate:
    image = _rounded((size, size), size / 5, color or DARK, 1.0 if color else 0.0)
    inner = size - 2 * round(size * 0.12 * bool(color))
    image.alpha_composite(
        open_picture(path).resize((inner, inner), Image.Resampling.LANCZOS), ((size - inner) // 2,) * 2
    )
    return Plate(image)


def open_picture(path: Path) -> Image.Image:
    try:
        with Image.open(path) as image:
            return image.convert("RGBA")
    except (OSError, SyntaxError) as error:
        raise error_at(None, f"the image {path} cannot be read: {error}") from None


@functools.lru_cache(maxsize=16)
def pointer(text: str, size: int, color: str) -> Plate:
    """A pin that marks a player's own body."""
    side = max(4, size) * _SMOOTH
    image = Image.new("RGBA", (side, round(side * 1.3)), _rgba(INK, 0))
    draw = ImageDraw.Draw(image)
    draw.polygon([(side * 0.2, side * 0.85), (side * 0.8, side * 0.85), (side / 2, side * 1.28)], INK)
    draw.ellipse((0, 0, side - 1, side - 1), color, INK, max(1, side // 10))
    draw.text(
        (side / 2, side / 2),
        text,
        INK,
        font(round(side * 0.66), 900),
        "mm",
        stroke_width=side // 24,
        stroke_fill=DARK,
    )
    return Plate(image.reduce(_SMOOTH))
