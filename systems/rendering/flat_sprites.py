"""Draws the sprites for a flat camera, each pixel of an image on whole pixels of the picture."""

from collections.abc import Callable
from itertools import accumulate, pairwise

import numpy as np

from ecs_games.components.gravity import Footing
from ecs_games.components.input import Seat
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Heading
from ecs_games.ecs import World
from ecs_games.systems.rendering.actors import Group
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.flat_map import AMONG, flat_map
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.playback import frames_of, reel_of
from ecs_games.systems.rendering.quads import FLASH, TURN, Batch, framed_rows, in_order
from ecs_games.systems.rendering.reels import WHOLE
from ecs_games.systems.rendering.seams import Showing, showings
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View

_LAYERS = {"behind": -1e4, None: 0.0, "front": 1e4}
"""What is added to the key by which sprites are sorted. No map is that long."""
_Shown = list[tuple[Group, Showing]]


def draw_flat_sprites(world: World, view: View, canvas: Canvas) -> None:
    """From above they go by their feet, tall terrain among them. From the side, players come last."""
    batches = flat_map(world, view, canvas).terrain(world, view, canvas, AMONG)
    keys = [batch.rows[:, 1] + batch.rows[:, 3] - 0.5 for batch in batches]
    groups = (group for group in view.actors.groups if is_sprite(group.look))
    if shown := [(group, showing) for group in groups for showing in showings(view, group)]:
        sprites = _Sprites(shown)
        (rows, seen), order = _lay_out(world, view, canvas, sprites), _order(world, view, sprites)
        for (group, showing), part in zip(shown, sprites.parts, strict=True):
            assert group.look.image is not None
            batches.append(Batch(group.look.image, group.look.pixelated, rows[part][seen[part]], showing.options))
        keys.append(order[seen])
    canvas.quads(in_order(batches, keys))


class _Sprites:
    """Those of every kind in one table, since numpy takes about as long for one row as for a hundred."""

    def __init__(self, shown: _Shown) -> None:
        self.shown, self._counts = shown, [len(showing.rows) for _, showing in shown]
        self.parts = [slice(*ends) for ends in pairwise(accumulate(self._counts, initial=0))]
        self.actors = np.concatenate([showing.rows for _, showing in shown])
        self.feet = np.concatenate([showing.feet for _, showing in shown])

    def column(self, of_group: Callable[[Group], object]) -> Array:
        return np.array([of_group(group) for group, _ in self.shown]).repeat(self._counts, axis=0)

    def having(self, world: World, view: View, kind: type) -> Array:
        marks = np.zeros(len(view.actors.ids), bool)
        marks[view.actors.having(world, kind)[0]] = True
        theirs: Array = marks[self.actors]
        return theirs


def _order(world: World, view: View, sprites: _Sprites) -> Array:
    if view.space.side_view:
        key = sprites.having(world, view, Seat) * 1.0
    else:
        key = sprites.feet[:, 2] - sprites.column(lambda group: group.look.offset[2])
        key += sprites.column(lambda group: max(0.0, group.body[2] / 2 - 0.5))
        is_under = sprites.having(world, view, Platform) & sprites.column(lambda group: group.look.layer is None)
        key += is_under * _LAYERS["behind"]
    layered: Array = key + sprites.column(lambda group: _LAYERS[group.look.layer])
    return layered


def _frames(world: World, view: View, sprites: _Sprites) -> tuple[Array, Array, Array]:
    """For each, its row of a reel's frames, its size in tiles, and whether it is mirrored."""
    frames, flips = [], []
    for group, showing in sprites.shown:
        (cells, mirrored), among = frames_of(world, view, group), showing.rows - group.rows.start
        frames.append(reel_of(world, view, group).frames[cells[among]])
        flips.append(mirrored[among])
    every = np.concatenate(frames)
    sizes = every[:, WHOLE] / view.tile_pixels
    for (group, _), part in zip(sprites.shown, sprites.parts, strict=True):
        if group.look.size:
            sizes[part] = group.look.size[:2]
    return every, sizes, np.concatenate(flips)


def _lay_out(world: World, view: View, canvas: Canvas, sprites: _Sprites) -> tuple[Array, Array]:
    """A row for each, and whether it is in sight. A sprite is centred on its entity, but a tall one stands on it."""
    grid, actors, side_view = canvas.lens.grid, sprites.actors, view.space.side_view
    assert grid is not None
    (frames, natural, mirrored), (x, up, front) = _frames(world, view, sprites), sprites.feet.T
    half = sprites.column(lambda group: group.body[1 if side_view else 2] / 2)
    rotates = sprites.column(lambda group: group.look.rotates)
    middle = -up - half if side_view else front - up
    below = np.minimum(natural[:, 1] / 2, np.where(rotates, np.inf, np.maximum(0.5, half)))
    if side_view:
        below = np.where(sprites.having(world, view, Footing) & ~rotates, half, below)
    size = natural * view.stance.scale[actors, :2]
    left, top = grid.on_pixels(x - size[:, 0] / 2, middle + below - size[:, 1])
    rows = framed_rows(left, top, size, frames, mirrored & ~rotates)
    rows[:, 8:11], rows[:, FLASH] = view.actors.color[actors, 0], view.stance.flash[actors]
    if rotates.any():
        headings = (world.find(entity, Heading) or Heading() for entity in view.actors.ids[actors[rotates]].tolist())
        spun = sprites.column(lambda group: group.look.spin)[rotates] * view.clock
        rows[rotates, TURN] = np.radians([heading.degrees for heading in headings] + spun)
    (x0, y0), (x1, y1), reach = grid.to_tiles(0, 0), grid.to_tiles(*canvas.lens.size), size.max(axis=1) * 1.5
    return rows, (left + reach > x0) & (left - reach < x1) & (top + reach > y0) & (top - reach < y1) & (size[:, 1] > 0)
