"""Draws the pictures that slide behind the map."""

import math

import numpy as np

from ecs_games.components.scenery import Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.quads import Batch, quad_rows
from ecs_games.systems.rendering.view import View


def draw_backdrops(world: World, view: View, canvas: Canvas) -> None:
    """Each repeats across, and stands on the map's bottom when the camera is there."""
    lens, tiles = canvas.lens, world.resource(TileMap).grid
    for item in world.resource(Scenery).backdrops if lens.grid else ():
        assert lens.grid is not None
        texture = canvas.image(item.image, pixelated=item.pixelated)
        height = item.height or texture.height / view.tile_pixels[1]
        width = height * view.tile_pixels[1] * texture.width / texture.height / view.tile_pixels[0]
        grid = lens.grid.shifted((item.drift * view.clock % width, 0.0))
        grid = grid.with_parallax(item.parallax, lens.grid.home((tiles.width, tiles.height), lens.size), lens.size)
        first, last = (math.floor(grid.to_tiles(x, 0)[0] / width) for x in (0, lens.size[0]))
        lefts, whole = np.arange(first, last + 1) * width, np.array([0, 0, texture.width, texture.height])
        rows = quad_rows(lefts, tiles.height - item.raised - height, width, height, whole)
        canvas.quads([Batch(item.image, item.pixelated, rows)], grid, behind_all=True)
