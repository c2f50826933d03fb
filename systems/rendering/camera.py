"""Points the camera."""

import math

import numpy as np

from ecs_games.components.appearance import Appearance
from ecs_games.components.input import Input, Seat
from ecs_games.components.map_art import MapArt
from ecs_games.components.scenery import Assets, Camera, Scenery
from ecs_games.components.space import Heading, Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.animation import eased
from ecs_games.systems.rendering.glides import Jumps, lag_of
from ecs_games.systems.rendering.lens import Lens, PixelGrid, Rect, eye_lens, flat_lens, overhead_lens, side_lens
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.reels import WHOLE, Reels
from ecs_games.systems.rendering.view import HEADING, View

_ARRIVED = 0.002
"""Tiles. Easing alone would never come to rest, and a camera at rest is far quicker to draw for."""
_MARGIN = 4.0
"""The least room around a followed player, in tiles."""


def watched(world: World, only: int | None = None) -> list[int]:
    """The entities of one seat; by default the players', or p1's if the game plays itself."""
    numbers = (only,) if only else world.resource(Input).people or (1,)
    return [entity for entity, seat in world.query(Seat) if seat.number in numbers]


def track_head(world: World, view: View) -> None:
    """In first person, notes where the first watched seat stands and which way it faces."""
    wearer = next((entity for entity in watched(world, view.seat) if world.has(entity, Position)), None)
    if world.resource(Camera).view != "first_person" or (wearer is None and view.wearer is not None):
        return
    at, heading = world.find(wearer or 0, Position) or Position(1.5, 1.5), world.find(wearer or 0, Heading) or Heading()
    now = np.array([at.x, at.y, at.z, heading.degrees, 0.0])
    jumps = view.wearer is None or view.has_teleported(wearer) or wearer in view.state(Jumps).entities
    before = now.copy() if jumps else view.head[1]
    before[HEADING] = now[HEADING] - (now[HEADING] - before[HEADING] + 180) % 360 + 180
    view.wearer, view.head = wearer or 0, np.array([before, now])


def follow_players(world: World, view: View, seconds: float) -> None:
    """Frames the whole map if it is small enough, and otherwise the players."""
    tilemap, limits = world.resource(TileMap), view.most_tiles
    rows = [row for entity in watched(world, view.seat) if (row := view.actors.row_of.get(entity)) is not None]
    if not rows and view.focus:
        return
    lengths = (tilemap.grid.width, tilemap.grid.height)
    spots = view.space.to_map(view.stance.feet[rows])[:, :2] if rows else np.array([lengths]) / 2
    if rooms := world.resource(Camera).rooms:
        middle = view.space.to_map(view.actors.now[rows[0]] + view.actors.centre[rows[0]]) if rows else (0, 0)
        (left, right), (top, bottom) = (_room(middle[axis], rooms[axis], lengths[axis]) for axis in (0, 1))
    else:
        (left, right), (top, bottom) = (
            _window(spots[:, axis].min(), spots[:, axis].max(), limits[axis], lengths[axis]) for axis in (0, 1)
        )
    goal, old = (left, top, right, bottom), view.focus or (left, top, right, bottom)
    left, top, right, bottom = (was + (wanted - was) * eased(6, seconds) for was, wanted in zip(old, goal, strict=True))
    has_arrived = math.dist(goal, (left, top, right, bottom)) < _ARRIVED
    view.focus = goal if has_arrived else (left, top, right, bottom)


def _window(low: float, high: float, limit: float, length: int) -> tuple[float, float]:
    size = min(length, max(limit, high - low + 2 * _MARGIN))
    start = max(0.0, min(length - size, (low + high - size) / 2))
    return start, start + size


def _room(place: float, size: float, length: int) -> tuple[float, float]:
    start = max(0.0, min(length - size, place // size * size))
    return start, start + min(size, length)


def is_flat(world: World) -> bool:
    return world.resource(Camera).is_flat(world.peek(MapArt))


def tile_pixels(world: World, view: View) -> tuple[int, int]:
    """With nothing said, the narrowest picture of the terrain is a tile wide, or else the narrowest of any sprite."""
    if pixels := world.resource(Camera).pixels:
        return pixels, pixels
    if drawn := world.peek(MapArt).tile:
        return drawn
    assets, terrain = world.resource(Assets), world.resource(TileMap).tiles.values()
    for looks in ([parts.get(Appearance) for parts in terrain], [look for _, look in world.query(Appearance)]):
        pictures = {look for look in looks if look and is_sprite(look) and not look.size}
        wanted = [look for look in pictures if view.flat or look.frame or look.image in assets.sheets]
        if widths := [int(view.state(Reels).of(look, assets).frames[0, WHOLE][0]) for look in wanted]:
            return min(widths), min(widths)
    return view.tile_pixels


def shows_one_room(world: World, view: View, size: tuple[int, int]) -> bool:
    return world.resource(Camera).rooms is not None and not _is_the_maps_own(world, view, size)


def _is_the_maps_own(world: World, view: View, size: tuple[int, int]) -> bool:
    tiles = world.resource(TileMap).grid
    return size == (tiles.width * view.tile_pixels[0], tiles.height * view.tile_pixels[1])


def _flat_grid(world: World, view: View, size: tuple[int, int], shake: tuple[float, float]) -> PixelGrid:
    """The largest whole zoom that shows all the focus, since any other makes pixels uneven, and shimmer."""
    assert view.focus is not None
    tiles, (left, top, right, bottom), (wide, high) = world.resource(TileMap).grid, view.focus, view.tile_pixels
    zoom = min(size[0] / wide / (right - left), size[1] / high / (bottom - top)) + 1e-4
    if bottom - top >= tiles.height:  # a camera that follows would jump to another zoom when a line of the HUD appears
        zoom = max(min(1.0, zoom), min(zoom, (size[1] - sum(view.insets)) / high / tiles.height + 1e-4))
    if _is_the_maps_own(world, view, size):
        zoom = 1.0
    elif zoom >= (share := _share_of_full_size(view, size)) and world.resource(Scenery).pixelated is not False:
        zoom = math.floor(zoom / share + 1e-3) * share
    across, down = wide * zoom, high * zoom
    above, below = (0.0, 0.0) if _is_the_maps_own(world, view, size) else view.insets
    x = _start(size[0], tiles.width * across, (left + right) / 2 * across, 0, 0)
    y = _start(size[1], tiles.height * down, (top + bottom) / 2 * down, above, below)
    if shows_one_room(world, view, size):
        x = _start(size[0], (right - left) * across, 0, 0, 0) - left * across
        y = _start(size[1], (bottom - top) * down, 0, above, below) - top * down
    elif view.space.side_view:  # the ground meets the picture's lower edge, and any spare room is sky
        y = max(y, size[1] - below - tiles.height * down)
    return PixelGrid(across, down, round(x + shake[0] * across), round(y + shake[1] * down), zoom % 1 == 0)


def _share_of_full_size(view: View, size: tuple[int, int]) -> float:
    """Below 1 for a smaller copy of the picture, drawn in a hurry, which must show the same as the full one."""
    width, height = view.fitted or size
    is_a_copy = size[0] < width and abs(height * size[0] / width - size[1]) <= 2
    return size[0] / width if is_a_copy else 1.0


def _start(picture: int, length: float, middle: float, before: float, after: float) -> float:
    """The pixel at which the map begins. A short map is centred, clear of the bars if there is room.

    A long one scrolls until its end is clear of the lower bar, which may be a pad with thumbs on it.
    """
    if length <= picture - after:
        return max(0.0, min(picture - length, (picture + before - after - length) / 2))
    return max(picture - after - length, min(0.0, (picture + before - after) / 2 - middle))


def make_lens(world: World, view: View, size: tuple[int, int]) -> Lens:
    camera = world.resource(Camera)
    assert view.focus is not None
    dx, dy = (view.shake * 0.3 * math.sin(view.clock * rate) for rate in (71, 53))
    focus: Rect = (view.focus[0] + dx, view.focus[1] + dy, view.focus[2] + dx, view.focus[3] + dy)
    if camera.view == "first_person":
        x, y, z, heading, pitch = view.head[0] + (view.head[1] - view.head[0]) * view.blend
        row = view.actors.row_of.get(view.wearer or 0)
        sway = 0.0 if row is None else math.sin(view.actors.stride[row] * 1.3) * view.actors.gait[row, 0, 1] * 0.012
        eye, far = np.array([x, z + camera.eye_height + sway, y]), world.resource(Scenery).fog + 1
        if row is not None:
            eye += lag_of(view, row)
        return eye_lens(eye, heading + dx * 9, pitch + dy * 9, camera.field_of_view, far, size)
    if view.flat:
        return flat_lens(_flat_grid(world, view, size, (dx, dy)), size, view.space)
    if camera.view == "side":
        return side_lens(focus, size, view.insets)
    return overhead_lens(focus, size, view.insets, *view.angles)
