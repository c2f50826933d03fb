"""Draws the sprites for a flat camera, each pixel of an image on whole pixels of the picture."""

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


def draw_flat_sprites(world: World, view: View, canvas: Canvas) -> None:
    """From above they go by their feet, tall terrain among them. From the side, players come last."""
    batches = list(flat_map(world, view, canvas).terrain(world, view, canvas)[AMONG])
    keys = [batch.rows[:, 1] + batch.rows[:, 3] - 0.5 for batch in batches]
    falls, seated, carries = (_marked(world, view, kind) for kind in (Footing, Seat, Platform))
    for group in view.actors.groups:
        for showing in showings(view, group) if is_sprite(group.look) else ():
            assert group.look.image is not None
            rows, seen = _lay_out(world, view, canvas, group, showing, falls[showing.rows])
            if view.space.side_view:
                key = seated[showing.rows] * 1.0
            else:
                key = showing.feet[:, 2] - group.look.offset[2] + max(0.0, group.body[2] / 2 - 0.5)
                key = key + carries[showing.rows] * _LAYERS["behind"] * (group.look.layer is None)
            batches.append(Batch(group.look.image, group.look.pixelated, rows[seen], showing.options))
            keys.append(key[seen] + _LAYERS[group.look.layer])
    canvas.quads(in_order(batches, keys))


def _marked(world: World, view: View, kind: type) -> Array:
    marks = np.zeros(len(view.actors.ids), bool)
    marks[view.actors.having(world, kind)[0]] = True
    return marks


def _lay_out(
    world: World, view: View, canvas: Canvas, group: Group, showing: Showing, falls: Array
) -> tuple[Array, Array]:
    """A row for each, and whether it is in sight. A sprite is centred on its entity, but a tall one stands on it."""
    look, reel, grid, among = group.look, reel_of(world, view, group), canvas.lens.grid, showing.rows - group.rows.start
    assert grid is not None
    cells, mirrored = (column[among] for column in frames_of(world, view, group))
    frames, (x, up, front) = reel.frames[cells], showing.feet.T
    natural = np.tile(look.size[:2], (len(x), 1)) if look.size else frames[:, WHOLE] / view.tile_pixels
    half = group.body[1 if view.space.side_view else 2] / 2
    middle = -up - half if view.space.side_view else front - up
    below = np.minimum(natural[:, 1] / 2, np.inf if look.rotates else max(0.5, half))
    below = np.where(falls & view.space.side_view & (not look.rotates), half, below)
    size = natural * view.stance.scale[showing.rows, :2]
    left, top = grid.on_pixels(x - size[:, 0] / 2, middle + below - size[:, 1])
    rows = framed_rows(left, top, size, frames, mirrored & (not look.rotates))
    rows[:, 8:11], rows[:, FLASH] = view.actors.color[showing.rows, 0], view.stance.flash[showing.rows]
    if look.rotates:
        headings = (world.find(entity, Heading) or Heading() for entity in view.actors.ids[showing.rows].tolist())
        rows[:, TURN] = np.radians([heading.degrees + look.spin * view.clock for heading in headings])
    (x0, y0), (x1, y1), reach = grid.to_tiles(0, 0), grid.to_tiles(*canvas.lens.size), size.max(axis=1) * 1.5
    return rows, (left + reach > x0) & (left - reach < x1) & (top + reach > y0) & (top - reach < y1) & (size[:, 1] > 0)
