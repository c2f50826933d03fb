"""What wraps leaves the picture at one edge of the map as it enters at the other, and never crosses it between."""

import numpy as np

from ecs_games.components.terrain import TileMap
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import World
from ecs_games.systems.rendering.camera import watched
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(come_round, "place")
    visuals.each_frame(join_edges)


def come_round(world: World, view: View) -> None:
    """Whoever has gone over an edge is taken to have come from just beyond the opposite one."""
    actors = view.actors
    rows, wraps = actors.having(world, Wrap)
    if not wraps:
        return
    lengths = _lengths(world)
    laps = np.round(view.space.to_map(actors.now[rows] - actors.before[rows])[:, :2] / lengths)
    leaps = np.zeros_like(actors.now)
    leaps[rows, :2] = laps * _periods(wraps, lengths)
    if leaps.any():
        actors.before += view.space.to_scene(leaps)
        players = [actors.row_of[entity] for entity in watched(world, view.seat) if entity in actors.row_of]
        if players and (leaps[players] == leaps[players[0]]).all():
            _take_the_camera(view, leaps[players[0], :2], lengths)
        if (worn := actors.row_of.get(view.wearer or 0)) is not None:
            view.head[1, :2] += leaps[worn, :2]


def join_edges(world: World, view: View, seconds: float) -> None:
    rows, wraps = view.actors.having(world, Wrap)
    if wraps:
        view.stance.periods = np.zeros((len(view.actors.ids), 2))
        view.stance.periods[rows] = _periods(wraps, _lengths(world))


def _take_the_camera(view: View, leap: Array, lengths: Array) -> None:
    """It cuts to the far side, where following would sweep it over the whole map."""
    if view.focus:
        low, high = np.reshape(view.focus, (2, 2))
        shift = np.clip(leap, -low, lengths - high)
        left, top, right, bottom = np.concatenate([low + shift, high + shift]).tolist()
        view.focus = (left, top, right, bottom)


def _lengths(world: World) -> Array:
    grid = world.resource(TileMap).grid
    return np.array([grid.width, grid.height])


def _periods(wraps: list[Wrap], lengths: Array) -> Array:
    periods: Array = np.array([(wrap.x, wrap.y) for wrap in wraps]) * lengths
    return periods
