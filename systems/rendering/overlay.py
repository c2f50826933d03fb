"""Lays the HUD out on a picture. It needs no OpenGL, so taps can be tested against it."""

import functools
from collections.abc import Sequence

from ecs_games.components.hud import Hud
from ecs_games.components.input import Seat
from ecs_games.components.scenery import Assets
from ecs_games.components.space import Position
from ecs_games.systems.hud import Line, color_of, hud_lines
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.icons import IconPainter
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, place

Row = list[tuple[Bitmap, str | None]]
"""Bitmaps side by side, each with what a tap on it does."""
_GAP = 0.2
_SETTLING_SECONDS = 0.2
_ICON_HEIGHT = 1.6
"""As a factor of the text's size."""
_BUTTON_COLOR = "#f4f7ff"


def text_unit(size: PixelSize) -> int:
    """The height of ordinary text, in pixels, for a picture of this size."""
    return max(6, round(min(size[0] / 22, size[1] / 32)))


def lay_out_hud(scene: Scene, lang: str, size: PixelSize, reserved: float = 0.0) -> list[OverlayItem]:
    """Also tells the view how much room the HUD leaves, and aims its camera. `reserved` is at the bottom."""
    # A score must not give a move away before the picture has shown it.
    if not (scene.view.lines and scene.view.busy > _SETTLING_SECONDS):
        scene.view.lines = [line for line in hud_lines(scene.world, lang, scene.view.seat) if line.role != "ending"]
    lines = scene.view.lines
    unit, placed = text_unit(size), []
    if scene.view.lens and scene.view.lens.size != size:
        scene.view.insets = (0.0, 0.0)
    scene.view.insets = (scene.view.insets[0], max(reserved, scene.view.insets[1]))
    for anchor in dict.fromkeys(line.at for line in lines):
        here = sorted((line for line in lines if line.at == anchor), key=lambda line: line.role == "status")
        rows = _rows(
            [(line, _paint_line(scene, line, unit, size)) for line in here], anchor in ("top", "bottom"), unit, size
        )
        stacked = _stack(rows, anchor, unit, (size[0], round(size[1] - reserved)))
        for item, line in zip(stacked, here, strict=True):
            placed.append(item)
            if picture := scene.visuals.hud_pictures.get(line.role):
                placed += picture.marks(scene.world, line, item, unit)
        _leave_room(
            scene, anchor, [item for item, line in zip(stacked, here, strict=True) if line.role == "status"], size
        )
    scene.aim(size)
    return [*_player_pins(scene, unit), *_pain(scene, size), *placed]


def _paint_line(scene: Scene, line: Line, unit: int, size: PixelSize) -> Bitmap:
    height, widest = round(unit * line.size), size[0] - unit
    if picture := scene.visuals.hud_pictures.get(line.role):
        return picture.paint(scene.world, line, height)
    if line.icon:
        return widgets.icon(scene.world.resource(Assets).paths[line.icon], round(height * _ICON_HEIGHT))
    icons = None
    if line.icons:
        # A line at one side leaves the other half to the line across from it.
        room = widest // 2 if line.text or "_" in line.at else widest - height * 2
        icons = scene.view.state(IconPainter).paint(scene, line.icons, round(height * _ICON_HEIGHT), room)
    faces = scene.world.resource(Hud).faces
    pill = functools.partial(widgets.pill, line.text, height, widest, faces=faces, icons=icons, plate=line.plate)
    if line.button:
        return pill(line.color or _BUTTON_COLOR, least=(unit * 5, round(unit * 2.5)))
    return pill(line.color, line.dot, line.bar)


def _rows(items: Sequence[tuple[Line, Bitmap]], flow: bool, unit: int, size: PixelSize) -> list[Row]:
    """With `flow`, lines of one size share a row for as long as they fit."""
    rows: list[Row] = []
    last = None
    for line, bitmap in items:
        if not (
            flow and last == (line.size, line.role) and row_width([*rows[-1], (bitmap, None)], unit) <= size[0] - unit
        ):
            rows.append([])
        rows[-1].append((bitmap, line.button))
        last = (line.size, line.role)
    return rows


def row_width(row: Row, unit: int) -> float:
    return sum(bitmap.width for bitmap, _ in row) + (len(row) - 1) * unit * _GAP * 2


def row_height(row: Row) -> int:
    return max((bitmap.height for bitmap, _ in row), default=0)


def place_row(row: Row, x: float, y: float, unit: int) -> list[OverlayItem]:
    placed = []
    for bitmap, command in row:
        placed.append(place(bitmap, x, y + (row_height(row) - bitmap.height) / 2, command=command))
        x += bitmap.width + unit * _GAP * 2
    return placed


def _stack(rows: Sequence[Row], anchor: str, unit: int, size: PixelSize) -> list[OverlayItem]:
    margin, gap = unit * 0.5, unit * _GAP
    height = sum(row_height(row) + gap for row in rows) - gap
    y = margin if "top" in anchor else size[1] - margin - height if "bottom" in anchor else (size[1] - height) / 2
    placed = []
    for row in rows:
        room = size[0] - row_width(row, unit)
        placed += place_row(
            row, margin if "left" in anchor else room - margin if "right" in anchor else room / 2, y, unit
        )
        y += row_height(row) + gap
    return placed


def _leave_room(scene: Scene, anchor: str, items: list[OverlayItem], size: PixelSize) -> None:
    """The room only grows for one size of picture, so that the camera stays put when a line goes."""
    view = scene.view
    top, bottom = view.insets
    if items and anchor == "top":
        view.insets = (max(top, *(item.y + item.height for item in items)), bottom)
    elif items and anchor == "bottom":
        view.insets = (top, max(bottom, *(size[1] - item.y for item in items)))


def _pain(scene: Scene, size: PixelSize) -> list[OverlayItem]:
    """In first person there is no body to flash, so the whole picture does."""
    row = scene.view.actors.row_of.get(scene.view.wearer or 0)
    flash = 0.0 if row is None else float(scene.view.stance.flash[row])
    return [OverlayItem(widgets.wash("#ff1030"), 0, 0, *size, flash * 0.6)] if flash > 0.02 else []


def _player_pins(scene: Scene, unit: int) -> list[OverlayItem]:
    """Where several seats have bodies, a pin shows each player which is theirs."""
    world, view = scene.world, scene.view
    seats, pins = world.query(Seat, Position), []
    for entity, seat, _ in seats if len(seats) > 1 and view.wearer is None else ():
        row = view.actors.row_of.get(entity)
        if row is not None and view.lens and view.is_own(world, entity):
            x, y = view.lens.project(view.stance.feet[row] + view.actors.centre[row] * 2 + (0, 0.15, 0))
            pin = widgets.pointer(str(seat.number), unit, color_of(world, entity) or widgets.ACCENT)
            pins.append(OverlayItem(pin, x - pin.width / 2, y - pin.height, *pin.size))
    return pins
