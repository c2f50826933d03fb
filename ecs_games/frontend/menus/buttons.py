"""Draws one item of a menu."""

import functools
from typing import NamedTuple

from ecs_games.frontend.menus.items import BACKWARD, FORWARD, Item, Look, Mark
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.painting import Bitmap, Box, Figure, Polygon, painter, rgba
from ecs_games.systems.rendering.widgets import ACCENT, DARK, INK, OverlayItem, place

PALE = "#c6cdea"
_BUTTON, _ARROW, _LOCKED, _FAINT, _WON = "#3d4873", "#56639b", "#252c4a", "#7f88ad", "#7be08d"
_SMOOTH = 3


class Cell(NamedTuple):
    x: float
    y: float
    width: int
    height: int


def lay_out_item(item: Item, cell: Cell, chosen: bool, look: Look) -> list[OverlayItem]:
    color = ACCENT if chosen else _BUTTON if item.choose or item.turn else _LOCKED
    ink = DARK if chosen else INK if item.choose or item.turn else _FAINT
    if item.turn:
        return _setting(item, cell, color, ink, look)
    placed = [place(_plate((cell.width, cell.height), color, look), cell.x, cell.y, command=item.command)]
    if item.picture:
        edge = look.gap
        size = (max(1, cell.width - 2 * edge), max(1, cell.height - look.row))
        placed.append(place(_cropped(item.picture, size), cell.x + edge, cell.y + edge))
    face = Cell(cell.x, cell.y + cell.height - look.row, cell.width, look.row)
    if cell.height > look.row:
        face = face._replace(y=face.y + look.gap * 0.6)
    if item.mark:
        tint = DARK if chosen else _WON if item.mark == "won" else _FAINT
        placed.append(_in_line(_mark(item.mark, look.unit, tint), face.x + look.unit * 0.45, face, look))
        lead = round(look.unit * 1.1)
        stays_centred = face.width > 5 * lead
        face = face._replace(x=face.x + lead, width=face.width - lead * (2 if stays_centred else 1))
    return placed + _captions(item, face, ink, DARK if chosen else PALE, look)


def lay_out_pager(command: str, label: str, cell: Cell, look: Look) -> list[OverlayItem]:
    return _arrows(command, cell, look) + _captions(Item("", label), _between_arrows(cell, look), PALE, PALE, look)


def _arrows(command: str, cell: Cell, look: Look) -> list[OverlayItem]:
    """A square button at each end of the cell."""
    placed = []
    for way, x in ((BACKWARD, cell.x), (FORWARD, cell.x + cell.width - look.row)):
        arrow = _mark(way, look.unit, INK)
        placed.append(place(_plate((look.row, look.row), _ARROW, look), x, cell.y, command=command + way))
        placed.append(_in_line(arrow, x + (look.row - arrow.width) / 2, cell, look))
    return placed


def _between_arrows(cell: Cell, look: Look) -> Cell:
    side = look.row + look.gap
    return cell._replace(x=cell.x + side, width=max(1, cell.width - 2 * side))


def label_width(text: str, look: Look) -> int:
    """Of a button that holds it at ease."""
    return round(painter().text_width(text, look.unit, faces=look.faces) + look.unit * 2)


def _setting(item: Item, cell: Cell, color: str, ink: str, look: Look) -> list[OverlayItem]:
    middle = _between_arrows(cell, look)
    plate = place(_plate((middle.width, middle.height), color, look), middle.x, middle.y, command=item.command)
    captions = _captions(item, middle, ink, DARK if color == ACCENT else ACCENT, look)
    return [plate, *captions, *_arrows(item.command, cell, look)]


def _captions(item: Item, face: Cell, ink: str, value_ink: str, look: Look) -> list[OverlayItem]:
    """A label alone is in the middle. With a value, each keeps to its side."""
    margin = look.unit * (0.6 if face.width > look.unit * 5 else 0.2)
    room = face.width - 2 * margin
    if item.note:
        lines = ((item.label, 0.95, ink, -0.43), (item.note, 0.72, value_ink, 0.5))
        return [
            _centred(_fitted(text, round(look.unit * size), room, color, look, 1), face, look, look.unit * drop)
            for text, size, color, drop in lines
        ]
    if item.bar is not None:
        value = _gauge((max(8, round(room * 0.5)), look.unit), item.bar, value_ink)
    elif item.value:
        share = max(room * 0.55, room - label_width(item.label, look) + look.unit)
        value = _fitted(item.value, round(look.unit * 0.9), share, value_ink, look)
    else:
        return [_centred(_fitted(item.label, look.unit, room, ink, look), face, look)]
    label = _fitted(item.label, look.unit, room - value.width - look.gap, ink, look)
    right = face.x + face.width - margin
    return [_in_line(label, face.x + margin, face, look), _in_line(value, right - value.width, face, look)]


def _centred(bitmap: Bitmap, cell: Cell, look: Look, drop: float = 0.0) -> OverlayItem:
    return _in_line(bitmap, cell.x + (cell.width - bitmap.width) / 2, cell._replace(y=cell.y + drop), look)


def _in_line(bitmap: Bitmap, x: float, cell: Cell, look: Look) -> OverlayItem:
    """Half way up the button's face, which ends above its lip."""
    return place(bitmap, x, cell.y + (cell.height - look.unit * 0.14 - bitmap.height) / 2)


def _fitted(text: str, size: int, widest: float, color: str, look: Look, most_lines: int = 2) -> Bitmap:
    """It shrinks, then takes a second line, and at last loses its end."""
    room, length = max(size, round(widest)), painter().text_width(text, size, faces=look.faces)
    size = max(1, round(size * 0.72), min(size, int(size * room / max(1.0, length + 2))))
    most = most_lines if look.row >= size * 2.6 else 1
    if len(lines := widgets.wrap(text, size, room, look.faces)) > most:
        text = "\n".join(lines[:most]) + "…"
    return widgets.words(text, size, room + size * text.endswith("…"), color, faces=look.faces)


def _plate(size: PixelSize, color: str, look: Look) -> Bitmap:
    return _blank(size, color, widgets.corner(look.unit * 0.7, look.faces), round(look.unit * 0.14))


@functools.lru_cache(maxsize=32)
def _blank(size: PixelSize, color: str, radius: float, lip: int) -> Bitmap:
    width, height = (max(1, side) * _SMOOTH for side in size)
    boxes = [
        Box((0, 0, width - 1, height - 1), rgba(color, shade=0.62), radius * _SMOOTH),
        Box((0, 0, width - 1, max(0, height - 1 - lip * _SMOOTH)), rgba(color), radius * _SMOOTH),
    ]
    return painter().paint((width, height), rgba(color, 0, 0.62), boxes, _SMOOTH)


@functools.lru_cache(maxsize=64)
def _cropped(picture: Bitmap, size: PixelSize) -> Bitmap:
    return painter().resize(picture, size, "lanczos", crop=True)


@functools.lru_cache(maxsize=16)
def _gauge(size: PixelSize, share: float, color: str) -> Bitmap:
    """Ten bars that rise to the right."""
    width, height = size[0] * _SMOOTH, size[1] * _SMOOTH
    bars = [
        Box(
            (width * step / 10, height * 0.07 * (9 - step), width * (step + 0.65) / 10, height - 1),
            rgba(color, 1.0 if step < round(share * 10) else 0.22),
        )
        for step in range(10)
    ]
    return painter().paint((width, height), rgba(color, 0), bars, _SMOOTH)


@functools.lru_cache(maxsize=16)
def _mark(kind: Mark | str, size: int, color: str) -> Bitmap:
    """Drawn, since a game's font need not have a tick, a padlock or arrows."""
    side, ink = size * _SMOOTH, rgba(color)

    def shape(*corners: tuple[float, float]) -> Polygon:
        return Polygon([(x * side, y * side) for x, y in corners], ink)

    figures: dict[str, list[Figure]] = {
        BACKWARD: [shape((0.74, 0.1), (0.16, 0.5), (0.74, 0.9))],
        FORWARD: [shape((0.26, 0.1), (0.84, 0.5), (0.26, 0.9))],
        "won": [shape((0.03, 0.56), (0.19, 0.4), (0.38, 0.59), (0.81, 0.14), (0.97, 0.3), (0.38, 0.9))],
        "locked": [
            Box((side * 0.24, 0, side * 0.76, side * 0.8), rgba(color, 0), side * 0.26, ink, max(1, side // 8)),
            Box((side * 0.1, side * 0.42, side * 0.9, side - 1), ink, side * 0.1),
        ],
    }
    return painter().paint((side, side), rgba(color, 0), figures[kind], _SMOOTH)
