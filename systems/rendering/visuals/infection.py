"""An infection spreads as a ripple, and the teams' pieces follow the game with their eyes."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ecs_games.components.grid_moves import Cloned
from ecs_games.components.infection import Infected, Team
from ecs_games.components.jumping import Jumped
from ecs_games.components.selection import Selected
from ecs_games.ecs import World
from ecs_games.systems.rendering.actors import Column
from ecs_games.systems.rendering.animation import eased, personal_phase
from ecs_games.systems.rendering.canvas import ON_THE_FLOOR, Canvas, sprite_rows
from ecs_games.systems.rendering.frame import Sampling
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.painting import Bitmap, Ellipse, painter
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View

_RIPPLE_SPEED = 5.5
"""In tiles per second."""
_RIPPLE_REACH = 2.1
_WOBBLE_SECONDS = 0.35
_ATTENTION_SECONDS = 2.2
_GAZE = Column(2)
"""Its pupils' turn to the side and up."""


class Ripple(NamedTuple):
    centre: Array
    color: Array
    start: float


@dataclass
class Spread:
    ripples: list[Ripple] = field(default_factory=list)


@dataclass
class Attention:
    """The last piece to move, and until when the others watch it."""

    entity: int = 0
    until: float = 0.0


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(start_ripples)
    visuals.after_tick(notice_moves)
    visuals.each_frame(follow_with_eyes, "look")
    visuals.layer(draw_ripples, "above_floor")


def start_ripples(world: World, view: View) -> None:
    """Each victim turns when the ripple from its infector reaches it."""
    actors, spread, start = view.actors, view.state(Spread), view.travel if view.turn_based else 0.0
    spread.ripples = [ripple for ripple in spread.ripples if view.clock < ripple.start + 1]
    sources = set()
    for event in world.events(Infected):
        row, source = actors.row_of.get(event.entity), actors.row_of.get(event.other)
        if row is None or source is None:
            continue
        delay = start + float(np.linalg.norm(actors.now[row] - actors.now[source])) / _RIPPLE_SPEED * view.turn_based
        view.delays[event.entity], actors.wobble[row], actors.hold[row] = delay, -delay, delay
        view.busy = max(view.busy, delay + _WOBBLE_SECONDS)
        if view.turn_based and source not in sources:
            sources.add(source)
            spread.ripples.append(Ripple(actors.now[source].copy(), actors.color[source, 1].copy(), view.clock + start))


def draw_ripples(world: World, view: View, canvas: Canvas) -> None:
    for ripple in view.state(Spread).ripples:
        radius = (view.clock - ripple.start) * _RIPPLE_SPEED
        if 0 < radius < _RIPPLE_REACH:
            centre, fade = ripple.centre[None] + (0, 0.04, 0), 1 - (radius / _RIPPLE_REACH) ** 3
            rows = sprite_rows(centre, radius * 2, radius * 2, ripple.color * 0.6 + 0.4, fade)
            canvas.sprites(
                rows, ON_THE_FLOOR, texture=canvas.caches.level.texture(_paint_ring, _paint_ring, Sampling.MIPMAPS)
            )


def _paint_ring() -> Bitmap:
    ring = Ellipse((8, 8, 504, 504), None, (255, 255, 255, 255), 26)
    return painter().paint((512, 512), (255, 255, 255, 0), [ring], shrink=4)


def notice_moves(world: World, view: View) -> None:
    attention = view.state(Attention)
    for event in world.events() if view.turn_based else ():
        if isinstance(event, Cloned | Jumped) and event.entity in view.actors.row_of:
            attention.entity, attention.until = event.entity, view.clock + _ATTENTION_SECONDS


def follow_with_eyes(world: World, view: View, seconds: float) -> None:
    """Pieces watch the selected one or the last to move. Otherwise they glance between the camera and a rival."""
    actors = view.actors
    if not view.turn_based:
        return
    rows, teams = actors.having(world, Team)
    if not len(rows):
        return
    feet, gaze = view.stance.feet[rows], actors.column(_GAZE)
    if (watched := _watched_row(world, view)) is not None:
        toward = view.stance.feet[watched] - feet
    else:
        glancing = (view.clock + personal_phase(view)[rows]) % 5 < 2.6
        toward = _toward_nearest_rival(feet, np.array([team.name for team in teams])) * glancing[:, None]
    sin, cos = np.sin(actors.yaw[rows]), np.cos(actors.yaw[rows])
    seen = np.column_stack(
        [toward[:, 0] * cos - toward[:, 2] * sin, toward[:, 1] - toward[:, 0] * sin - toward[:, 2] * cos]
    )
    goal = seen / np.maximum(0.5, np.linalg.norm(seen, axis=1, keepdims=True)) * (0.55, 0.42)
    gaze[rows] += (goal - gaze[rows]) * eased(12, seconds)
    view.stance.gaze[rows, :2] = gaze[rows]
    view.stance.yaw[rows] += gaze[rows, 0] * 0.4


def _watched_row(world: World, view: View) -> int | None:
    selected, attention = view.actors.having(world, Selected)[0], view.state(Attention)
    if len(selected):
        return int(selected[0])
    return view.actors.row_of.get(attention.entity) if view.clock < attention.until else None


def _toward_nearest_rival(feet: Array, teams: Array) -> Array:
    offsets = feet[None, :, :] - feet[:, None, :]
    distances = np.where(teams[None, :] != teams[:, None], (offsets * offsets).sum(axis=2), np.inf)
    nearest: Array = (
        offsets[np.arange(len(feet)), distances.argmin(axis=1)] * np.isfinite(distances.min(axis=1))[:, None]
    )
    return nearest
