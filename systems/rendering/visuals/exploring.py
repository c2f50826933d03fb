"""Paints the map of what a player has seen."""

import functools
import math
import operator
from pathlib import Path

import numpy as np

from ecs_games.algorithms.grid import SOLID, Grid
from ecs_games.components.exploring import Explorer, Icon
from ecs_games.components.hidden import Hidden
from ecs_games.components.scenery import Assets
from ecs_games.components.space import Heading, Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.hud import Line, color_of
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.painting import Bitmap, Polygon, painter, rgba
from ecs_games.systems.rendering.widgets import OverlayItem, place
from ecs_games.systems.shared.terrain import cell_of

_SPANS = (9, 13, 19, 29, 41)
"""The tiles across the map. It takes the least that holds all that has been seen, so a little is not tiny."""
_SHADES = np.array([(20, 26, 48, 120), (240, 236, 248, 250), (104, 96, 168, 250)], "u1")
"""Unseen, open and solid."""

Window = tuple[int, int, int, int]
"""The first column and row shown, and how many of each."""


def add_visuals(visuals: Visuals) -> None:
    visuals.hud_picture("minimap", paint_minimap, mark_minimap)


def paint_minimap(world: World, line: Line, height: int) -> Bitmap:
    entity, side = line.entity or 0, height * 8
    explorer, position = world.get(entity, Explorer), world.get(entity, Position)
    grid = world.resource(TileMap).grid
    window = _window(grid, position, explorer.seen)
    return _paint(grid, explorer.seen[window[1] : window[1] + window[3]], window, side)


def mark_minimap(world: World, line: Line, base: OverlayItem, unit: int) -> list[OverlayItem]:
    """The icons on seen tiles, then an arrow for the player."""
    entity = line.entity or 0
    own, seen = world.get(entity, Position), world.get(entity, Explorer).seen
    left, top, columns, rows = _window(world.resource(TileMap).grid, own, seen)
    marks = []
    for other, icon, position in world.query(Icon, Position, without=Hidden):
        column, row = cell_of(position)
        inside = left <= column < left + columns and top <= row < top + rows
        if inside and (icon.always or (row < len(seen) and seen[row] >> column & 1)):
            path: Path = world.resource(Assets).paths[icon.image]
            color = color_of(world, other) if icon.tinted else None
            marks.append((widgets.icon(path, round(unit * (0.6 if color else 0.95)), color), position))
    heading = world.find(entity, Heading) or Heading()
    marks.append((_arrow(round(heading.degrees / 10) % 36 * 10, round(unit * 1.05)), own))
    scale = base.width / columns
    return [
        place(
            bitmap,
            base.x + (at.x - left) * scale - bitmap.width / 2,
            base.y + (at.y - top) * scale - bitmap.height / 2,
        )
        for bitmap, at in marks
    ]


def _window(grid: Grid, position: Position, seen: tuple[int, ...]) -> Window:
    """Around what has been seen, or if that is too much, around the explorer."""
    column, row = cell_of(position)
    across = functools.reduce(operator.or_, seen, 1 << max(0, column))
    down = [row, *(index for index, bits in enumerate(seen) if bits)]
    left, right, top, bottom = (across & -across).bit_length() - 1, across.bit_length(), min(down), max(down) + 1
    needed = max(right - left, bottom - top)
    span = next((span for span in _SPANS if span >= needed), _SPANS[-1])
    x, y = (column + 0.5, row + 0.5) if needed > span else ((left + right) / 2, (top + bottom) / 2)
    columns, rows = min(grid.width, span), min(grid.height, span)
    return (
        max(0, min(grid.width - columns, math.floor(x - columns / 2))),
        max(0, min(grid.height - rows, math.floor(y - rows / 2))),
        columns,
        rows,
    )


@functools.lru_cache(maxsize=4)
def _paint(grid: Grid, seen: tuple[int, ...], window: Window, side: int) -> Bitmap:
    left, top, columns, rows = window
    shades = np.zeros((rows, columns), "u1")
    for index, bits in enumerate(seen):
        flags = grid.rows[top + index]
        if bits := bits >> left:
            shades[index] = [bits >> x & 1 and 1 + (flags[left + x] & SOLID) for x in range(columns)]
    span = max(columns, rows)
    down, across = (np.arange(max(1, side * count // span)) * span // side for count in (rows, columns))
    return Bitmap.of(_SHADES[shades[np.ix_(down, across)]])


@functools.lru_cache(maxsize=72)
def _arrow(degrees: int, size: int) -> Bitmap:
    half = size * 2
    corners = [
        (math.radians(degrees + turn), reach * half) for turn, reach in ((0, 1), (140, 0.95), (180, 0.35), (220, 0.95))
    ]
    points = [(half + math.cos(angle) * reach, half + math.sin(angle) * reach) for angle, reach in corners]
    arrow = Polygon(points, rgba("#ff8a00"), rgba(widgets.DARK), max(1, size // 4))
    return painter().paint((size * 4, size * 4), rgba(widgets.DARK, 0), [arrow], shrink=4)
