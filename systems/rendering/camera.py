"""Points the camera."""

import math

import numpy as np

from ecs_games.components.input import Input, Seat
from ecs_games.components.scenery import Camera, Scenery
from ecs_games.components.space import Heading, Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.animation import eased
from ecs_games.systems.rendering.glides import Jumps, lag_of
from ecs_games.systems.rendering.lens import Lens, Rect, eye_lens, overhead_lens, side_lens
from ecs_games.systems.rendering.view import HEADING, View

_UPRIGHT_COLUMNS = 14.0
"""The most that a side view shows across an upright picture, in which a whole map would be tiny."""
_MARGIN = 4.0
"""The least room around a followed player, in tiles."""


def watched(world: World) -> list[int]:
    """The players' entities, or p1's if the game plays itself."""
    players = max(1, world.resource(Input).players)
    return [entity for entity, seat in world.query(Seat) if seat.number <= players]


def track_head(world: World, view: View) -> None:
    """In first person, notes where the first watched seat stands and which way it faces."""
    wearer = next((entity for entity in watched(world) if world.has(entity, Position)), None)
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
    tilemap, limits = world.resource(TileMap), world.resource(Camera).tiles
    if view.space.side_view and view.lens and view.lens.size[0] < view.lens.size[1]:
        limits = (min(limits[0], _UPRIGHT_COLUMNS), limits[1])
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
    if camera.view == "first_person":
        x, y, z, heading, pitch = view.head[0] + (view.head[1] - view.head[0]) * view.blend
        row = view.actors.row_of.get(view.wearer or 0)
        sway = 0.0 if row is None else math.sin(view.actors.stride[row] * 1.3) * view.actors.gait[row, 0, 1] * 0.012
        eye, far = np.array([x, z + camera.eye_height + sway, y]), world.resource(Scenery).fog + 1
        if row is not None:
            eye += lag_of(view, row)
        return eye_lens(eye, heading + dx * 9, pitch + dy * 9, camera.field_of_view, far, size)
    if camera.view == "side":
        return side_lens(focus, size, view.insets)
    return overhead_lens(focus, size, view.insets, *camera.angles)
