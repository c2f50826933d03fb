"""Paints the map of what a player has seen."""

import functools
import math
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

_MOST_TILES = 41
_SHADES = np.array([(20, 26, 48, 170), (214, 208, 228, 240), (74, 70, 112, 240)], "u1")
"""Unseen, open and solid."""

Window = tuple[int, int, int, int]
"""The first column and row shown, and how many of each."""


def add_visuals(visuals: Visuals) -> None:
    visuals.hud_picture("minimap", paint_minimap, mark_minimap)


def paint_minimap(world: World, line: Line, height: int) -> Bitmap:
    entity, side = line.entity or 0, height * 9
    explorer, position = world.get(entity, Explorer), world.get(entity, Position)
    grid = world.resource(TileMap).grid
    window = _window(grid, position)
    return _paint(grid, explorer.seen[window[1] : window[1] + window[3]], window, max(1, round(side / max(window[2:]))))


def mark_minimap(world: World, line: Line, base: OverlayItem, unit: int) -> list[OverlayItem]:
    """The icons on seen tiles, then an arrow for the player."""
    entity = line.entity or 0
    own, seen = world.get(entity, Position), world.get(entity, Explorer).seen
    left, top, columns, rows = _window(world.resource(TileMap).grid, own)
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


def _window(grid: Grid, position: Position) -> Window:
    columns, rows = min(grid.width, _MOST_TILES), min(grid.height, _MOST_TILES)
    column, row = cell_of(position)
    return (
        max(0, min(grid.width - columns, column - columns // 2)),
        max(0, min(grid.height - rows, row - rows // 2)),
        columns,
        rows,
    )


@functools.lru_cache(maxsize=4)
def _paint(grid: Grid, seen: tuple[int, ...], window: Window, scale: int) -> Bitmap:
    left, top, columns, rows = window
    shades = np.zeros((rows, columns), "u1")
    for index, bits in enumerate(seen):
        flags = grid.rows[top + index]
        if bits := bits >> left:
            shades[index] = [bits >> x & 1 and 1 + (flags[left + x] & SOLID) for x in range(columns)]
    return Bitmap.of(_SHADES[shades].repeat(scale, axis=0).repeat(scale, axis=1))


@functools.lru_cache(maxsize=72)
def _arrow(degrees: int, size: int) -> Bitmap:
    half = size * 2
    corners = [
        (math.radians(degrees + turn), reach * half) for turn, reach in ((0, 1), (140, 0.95), (180, 0.35), (220, 0.95))
    ]
    points = [(half + math.cos(angle) * reach, half + math.sin(angle) * reach) for angle, reach in corners]
    arrow = Polygon(points, rgba("#ff8a00"), rgba(widgets.DARK), max(1, size // 4))
    return painter().paint((size * 4, size * 4), rgba(widgets.DARK, 0), [arrow], shrink=4)
