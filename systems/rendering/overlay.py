"""Lays the HUD out on a picture. It needs no OpenGL, so taps can be tested against it."""

import functools
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from ecs_games.components.hud import Hud
from ecs_games.components.input import Seat
from ecs_games.components.scenery import Assets
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.systems.hud import Line, color_of, hud_lines
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.arranging import Row, row_width, stack
from ecs_games.systems.rendering.fitting import fit_camera, is_tapped
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.icons import IconPainter
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem

FINGER = 44
"""In CSS pixels, as the next three: the least width and height of a button."""
_BETWEEN_BUTTONS = 20
_LEGIBLE = 16
_LOW_PICTURE = 480
_SETTLING_SECONDS = 0.2
_ICON_HEIGHT = 1.6
"""As a factor of the text's size."""
_BUTTON_COLOR = "#f4f7ff"
_ANCHORS = ("top_left", "top_right", "bottom_right", "bottom_left", "top", "bottom", "center")
"""Where two would overlap, the later one gives way."""
_BESIDE_THE_BOARD = {"top": "top_left", "bottom": "bottom_right"}
_NUMBER = re.compile(r"(?<![\d:.])\d+")


def text_unit(size: PixelSize) -> int:
    """The height of ordinary text, in pixels, for a picture of this size."""
    return max(6, round(min(size[0] / 22, size[1] / 32)))


def hud_unit(size: PixelSize, density: float) -> int:
    """That of the HUD's text, which stays legible on a phone turned sideways."""
    return max(text_unit(size), round(min(_LEGIBLE * density, min(size) / 24)))


def lay_out_hud(scene: Scene, lang: str, size: PixelSize, reserved: float = 0.0) -> list[OverlayItem]:
    """Also tells the view how much room the HUD leaves, and aims its camera. `reserved` is at the bottom."""
    view = scene.view
    # A score must not give a move away before the picture has shown it.
    if not (view.lines and view.busy > _SETTLING_SECONDS):
        view.lines = [line for line in hud_lines(scene.world, lang, view.seat) if line.role != "ending"]
    if view.lens and view.lens.size != size:
        view.insets = (0.0, 0.0)
    view.insets = (view.insets[0], max(reserved, view.insets[1]))
    unit, beside = hud_unit(size, view.density), _room_beside_the_board(scene, size)
    lines = [_moved_aside(line) for line in view.lines] if beside else view.lines
    free, gap = (size[0], round(size[1] - reserved)), _BETWEEN_BUTTONS * view.density
    taken: list[OverlayItem] = []
    marks: list[OverlayItem] = []
    for anchor in _ANCHORS:
        here = sorted((line for line in lines if line.at == anchor), key=lambda line: line.role == "status")
        widest = beside if beside and "_" in anchor else size[0] - unit
        stacked = stack(_rows(scene, here, unit, widest), anchor, unit, free, taken, gap)
        taken += stacked
        for item, line in zip(stacked, here, strict=True):
            if picture := scene.visuals.hud_pictures.get(line.role):
                marks += picture.marks(scene.world, line, item, unit)
        bars = [item for item, line in zip(stacked, here, strict=True) if line.role == "status"]
        _leave_room(scene, anchor, bars, size)
    fit_camera(scene.world, view, size)
    scene.aim(size)
    return [*_player_pins(scene, unit), *taken, *marks]


def _room_beside_the_board(scene: Scene, size: PixelSize) -> int:
    """On a low picture, a board for fingers takes the whole height if that leaves the HUD enough at each side."""
    grid, density = scene.world.resource(TileMap).grid, scene.view.density
    room = (size[0] - size[1] * grid.width / grid.height) / 2 - _LEGIBLE * density
    is_a_board = scene.view.turn_based and is_tapped(scene.world)
    return round(room) if is_a_board and size[1] < _LOW_PICTURE * density and room >= FINGER * 2.5 * density else 0


def _moved_aside(line: Line) -> Line:
    return replace(line, at=_BESIDE_THE_BOARD.get(line.at, line.at)) if line.role == "status" else line


def _paint_line(scene: Scene, line: Line, unit: int, widest: int, narrowest: int = 0) -> Bitmap:
    height = round(unit * line.size)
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
        finger = math.ceil(FINGER * scene.view.density)
        return pill(line.color or _BUTTON_COLOR, least=(max(unit * 5, finger), max(round(unit * 2.5), finger)))
    return pill(line.color, line.dot, line.bar, (narrowest, 0))


def _rows(scene: Scene, lines: Sequence[Line], unit: int, widest: int) -> list[Row]:
    """At the top and the bottom, lines of one size share a row if they would fit with three digits to each number.

    So no score moves to another row as it grows. Nor does it push its neighbour, until it has a third digit.
    """
    groups: list[list[Line]] = []
    for line in lines:
        last = groups[-1][-1] if groups else None
        is_alike = last and line.at in ("top", "bottom") and (last.size, last.role) == (line.size, line.role)
        if is_alike and _would_fit(scene, [*groups[-1], line], unit, widest):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [[(_paint_steady(scene, line, unit, widest), line.button) for line in group] for group in groups]


def _would_fit(scene: Scene, lines: Sequence[Line], unit: int, widest: int) -> bool:
    grown = [replace(line, text=_NUMBER.sub("000", line.text)) for line in lines]
    row: Row = [(_paint_line(scene, line, unit, widest), line.button) for line in grown]
    gap = _BETWEEN_BUTTONS * scene.view.density if any(line.button for line in lines) else None
    return row_width(row, unit, gap) <= widest


def _paint_steady(scene: Scene, line: Line, unit: int, widest: int) -> Bitmap:
    """A plate in the middle of an edge is as wide for any number of one or two digits."""
    padded = _NUMBER.sub(lambda number: "0" * max(2, len(number[0])), line.text)
    if line.role != "status" or line.at not in ("top", "bottom") or not line.plate or padded == line.text:
        return _paint_line(scene, line, unit, widest)
    return _paint_line(scene, line, unit, widest, _paint_line(scene, replace(line, text=padded), unit, widest).width)


def _leave_room(scene: Scene, anchor: str, items: list[OverlayItem], size: PixelSize) -> None:
    """The room only grows for one size of picture, so that the camera stays put when a line goes."""
    view = scene.view
    top, bottom = view.insets
    if items and anchor == "top":
        view.insets = (max(top, *(item.y + item.height for item in items)), bottom)
    elif items and anchor == "bottom":
        view.insets = (top, max(bottom, *(size[1] - item.y for item in items)))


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
