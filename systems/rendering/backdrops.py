"""Draws the pictures that slide behind the map, but not their empty rows, nor those that a nearer one hides."""

import functools
import math
from typing import NamedTuple

import numpy as np

from ecs_games.components.scenery import Backdrop, Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.lens import PixelGrid
from ecs_games.systems.rendering.quads import Batch, quad_rows
from ecs_games.systems.rendering.view import View


class _Band(NamedTuple):
    """Rows of pixels, from `top` up to but not including `bottom`."""

    top: float
    bottom: float


def draw_backdrops(world: World, view: View, canvas: Canvas) -> None:
    if canvas.lens.grid:
        walls: list[_Band] = []
        nearest_first = [_lay_out(world, view, canvas, item, walls) for item in world.resource(Scenery).backdrops[::-1]]
        for batches, grid in reversed(nearest_first):
            canvas.quads(batches, grid, behind_all=True)


def _lay_out(
    world: World, view: View, canvas: Canvas, item: Backdrop, walls: list[_Band]
) -> tuple[list[Batch], PixelGrid]:
    """It repeats across, and stands on the map's bottom when the camera is there.

    `walls` are the bands of the picture that nearer ones fill, and it adds its own.
    """
    lens, tiles = canvas.lens, world.resource(TileMap).grid
    assert lens.grid is not None
    texture = canvas.image(item.image, pixelated=item.pixelated)
    height = item.height or texture.height / view.tile_pixels[1]
    width = height * view.tile_pixels[1] * texture.width / texture.height / view.tile_pixels[0]
    grid = lens.grid.shifted((item.drift * view.clock % width, 0.0))
    grid = grid.with_parallax(item.parallax, lens.grid.home((tiles.width, tiles.height), lens.size), lens.size)
    foot = tiles.height - item.raised
    top, bottom = (math.floor(side * grid.down + 0.5) + grid.top for side in (foot - height, foot))
    zoom = (bottom - top) / texture.height
    painted, solid = canvas.caches.level.get(("bands", item.image), functools.partial(_bands, canvas, item.image))
    start, end = math.floor(top + painted.top * zoom), min(math.ceil(top + painted.bottom * zoom), bottom)
    for wall in sorted(walls, reverse=True):
        if min(end, lens.size[1]) <= wall.bottom:
            end = min(end, math.ceil(wall.top + zoom))  # with a row to spare, for the filter
    walls.append(_Band(top + solid.top * zoom, bottom - (texture.height - solid.bottom) * zoom))
    if end <= max(0, start):
        return [], grid
    first, last = (math.floor(grid.to_tiles(x, 0)[0] / width) for x in (0, lens.size[0]))
    lefts, part = np.arange(first, last + 1) * width, (0, (start - top) / zoom, texture.width, (end - start) / zoom)
    rows = quad_rows(lefts, (start - grid.top) / grid.down, width, (end - start) / grid.down, np.array(part))
    return [Batch(item.image, item.pixelated, rows)], grid


def _bands(canvas: Canvas, image: str) -> tuple[_Band, _Band]:
    """The rows that have anything, and the lowest run of opaque ones. Both allow for a filter's reach of one row."""
    alpha = canvas.bitmap(image).array()[..., 3]
    seen, opaque = np.pad(alpha.any(axis=1), 1), np.pad(alpha.min(axis=1) == 255, 1, "edge")
    painted = np.flatnonzero(seen[:-2] | seen[1:-1] | seen[2:])
    solid = np.pad(opaque[:-2] & opaque[1:-1] & opaque[2:], 1)
    changes = np.flatnonzero(solid[1:] != solid[:-1])[-2:].tolist()
    return _Band(int(painted[0]), int(painted[-1]) + 1) if len(painted) else _Band(0, 0), _Band(*changes or (0, 0))
