"""Suits the camera to a small screen: a board to a finger, and a hero to the eye."""

import functools
import math

from ecs_games.components.input import Bindings
from ecs_games.components.scenery import Camera
from ecs_games.components.space import Hitbox
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering import camera, tracking
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.lens import overhead_lens
from ecs_games.systems.rendering.view import View

FINGERTIP = 40.0
"""In CSS pixels, as all the sizes here: the circle that is to fit in each tile of a game played by taps."""
_HOPELESS = 24.0
"""A board whose tiles stay below this is not for fingers at any angle."""
_STEEPEST = 72.0
"""The pitch at which the tiles' sides still show."""
_STEPS = 90
_TINY_TILE, _FOLLOWED_TILE = 21.0, 28.0
_TINY_FLAT_TILE = 24.0
"""A flat camera rounds its zoom down, so that tiles any smaller than this are drawn at 16."""
_PHONE_WIDTHS = (340, 440)
"""A wide picture that is this high is a phone on its side. A lower one is a thumbnail, which shows all it can."""
_UPRIGHT_COLUMNS = 14.0
"""The most that a side view shows across an upright picture."""
_FLAT_UPRIGHT_COLUMNS = 12.0
"""With tiles of 16 pixels, a phone then has a zoom of 2."""


def is_tapped(world: World) -> bool:
    return "tap" in world.peek(Bindings).actions


def fit_camera(world: World, view: View, size: PixelSize) -> None:
    """For a picture of this size. A smaller copy of it, drawn in a hurry, then shows the same."""
    if (most_tiles := _most_tiles(world, view, size)) != view.most_tiles:
        view.most_tiles = most_tiles
        if view.fitted != size:  # a new picture has nothing to ease from
            view.focus = None
            camera.follow_players(world, view, 0.0)
    view.fitted = size
    if is_tapped(world) and world.resource(Camera).view in ("top", "isometric") and not view.flat:
        own, board = world.resource(Camera).angles, _framed(world, view.most_tiles)
        if (angles := _angles_for_a_finger(own, board, size, view.insets, view.density)) != view.angles:
            view.angles = angles
            tracking.choose_facings(world, view)
            view.actors.yaw[:] = view.actors.aim


def _framed(world: World, most_tiles: tuple[float, float]) -> tuple[float, float]:
    grid = world.resource(TileMap).grid
    columns, rows = world.resource(Camera).rooms or most_tiles
    return min(grid.width, columns), min(grid.height, rows)


def _most_tiles(world: World, view: View, size: PixelSize) -> tuple[float, float]:
    """On a phone a wide map would be tiny, so the camera comes closer if it has someone to follow."""
    settings, (width, height) = world.resource(Camera), (side / view.density for side in size)
    (columns, rows), is_upright = settings.tiles, width < height
    if not settings.closes_in or not (is_upright or _PHONE_WIDTHS[0] <= height <= _PHONE_WIDTHS[1]):
        return columns, rows
    heroes = [entity for entity in camera.watched(world, view.seat) if entity in view.actors.row_of]
    if not heroes:
        return view.most_tiles  # where one has just died, the camera stays
    # A hero several tiles wide, such as a paddle, is seen from that much farther.
    bulk = max(1, int(min((world.find(hero, Hitbox) or Hitbox()).size[0] for hero in heroes)))
    if is_upright and (view.space.side_view or view.flat):
        return min(columns, _FLAT_UPRIGHT_COLUMNS if view.flat else _UPRIGHT_COLUMNS * bulk), rows
    yaw, pitch = map(math.radians, (0, 90) if view.space.side_view or view.flat else settings.angles)
    cos, sin, (across, down) = abs(math.cos(yaw)), abs(math.sin(yaw)), _framed(world, settings.tiles)
    width, depth = width * bulk, height * bulk / math.sin(pitch)
    tile = min(width / (across * cos + down * sin), depth / (across * sin + down * cos))
    if tile >= (_TINY_FLAT_TILE if view.flat else _TINY_TILE):
        return columns, rows
    if sin > 0.1:  # on a turned map, columns and rows each take both width and depth
        width = depth = min(width, depth) / (cos + sin)
    return min(columns, width / _FOLLOWED_TILE), min(rows, depth / _FOLLOWED_TILE)


@functools.lru_cache(maxsize=16)
def _angles_for_a_finger(
    own: tuple[float, float], board: tuple[float, float], size: PixelSize, insets: tuple[float, float], density: float
) -> tuple[float, float]:
    """The first on the way from the game's own angles to a steep view, square to the board, that gives enough room."""
    (yaw, pitch), room = own, {}
    turn, tilt = round(yaw / 90) * 90 - yaw, max(0.0, _STEEPEST - pitch)
    for step in range(_STEPS + 1):
        angles = (yaw + turn * step / _STEPS, pitch + tilt * step / _STEPS)
        room[angles] = overhead_lens((0, 0, *board), size, insets, *angles).room_in_a_tile() / density
        if room[angles] >= FINGERTIP:
            return angles
    best = max(room, key=lambda angles: room[angles])
    return best if room[best] >= _HOPELESS else own
