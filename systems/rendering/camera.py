"""Points the camera."""

import math

import numpy as np

from ecs_games.components.input import Input, Seat
from ecs_games.components.scenery import Camera
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.animation import eased
from ecs_games.systems.rendering.lens import Lens, Rect, overhead_lens, side_lens
from ecs_games.systems.rendering.view import View

_MARGIN = 4.0
"""The least room around a followed player, in tiles."""


def watched(world: World) -> list[int]:
    """The players' entities, or p1's if the game plays itself."""
    players = max(1, world.resource(Input).players)
    return [entity for entity, seat in world.query(Seat) if seat.number <= players]


def follow_players(world: World, view: View, seconds: float) -> None:
    """Frames the whole map if it is small enough, and otherwise the players."""
    tilemap, limits = world.resource(TileMap), world.resource(Camera).tiles
    rows = [row for entity in watched(world) if (row := view.actors.row_of.get(entity)) is not None]
    if not rows and view.focus:
        return
    lengths = (tilemap.grid.width, tilemap.grid.height)
    spots = view.space.to_map(view.stance.feet[rows])[:, :2] if rows else np.array([lengths]) / 2
    (left, right), (top, bottom) = (
        _window(spots[:, axis].min(), spots[:, axis].max(), limits[axis], lengths[axis]) for axis in (0, 1)
    )
    goal, old = (left, top, right, bottom), view.focus or (left, top, right, bottom)
    left, top, right, bottom = (was + (wanted - was) * eased(6, seconds) for was, wanted in zip(old, goal, strict=True))
    view.focus = (left, top, right, bottom)


def _window(low: float, high: float, limit: float, length: int) -> tuple[float, float]:
    size = min(length, max(limit, high - low + 2 * _MARGIN))
    start = max(0.0, min(length - size, (low + high - size) / 2))
    return start, start + size


def make_lens(world: World, view: View, size: tuple[int, int]) -> Lens:
    camera = world.resource(Camera)
    assert view.focus is not None
    dx, dy = (view.shake * 0.3 * math.sin(view.clock * rate) for rate in (71, 53))
    focus: Rect = (view.focus[0] + dx, view.focus[1] + dy, view.focus[2] + dx, view.focus[3] + dy)
    if camera.view == "side":
        return side_lens(focus, size, view.insets)
    return overhead_lens(focus, size, view.insets, *camera.angles)
