"""Draws the sky and its clouds: after the terrain and behind it, so that no covered pixel is drawn twice."""

import math

import numpy as np

from ecs_games.components.scenery import Scenery
from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import SEE_THROUGH, Canvas
from ecs_games.systems.rendering.frame import Sampling, State
from ecs_games.systems.rendering.painting import Bitmap, Stamp, painter
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.rendering.view import View

_CLOUDS = ((0.2, 0.21, 0.3), (0.86, 0.27, 0.22), (0.24, 0.68, 0.46), (0.82, 0.75, 0.36))
"""Where each starts across the picture, how far down it is, and its size."""
_CLOUDS_AROUND = ((5, 33, 0.5), (80, 48, 0.4), (110, 25, 0.3), (175, 40, 0.55), (265, 30, 0.45), (310, 55, 0.35))
"""Seen from within: each one's bearing and height in degrees, and its size."""
_BEHIND_ALL = 0.999999


def draw_sky(world: World, view: View, canvas: Canvas) -> None:
    scenery, lens = world.resource(Scenery), canvas.lens
    if len(set(scenery.sky)) == 1 and not scenery.backdrop:
        return  # the picture was cleared to that colour
    top, height = 0.0, 1.0
    if view.wearer is not None:
        # From within, the gradient ends on the horizon. Below that, the fog's colour is already there.
        horizon = min(3.0, 0.5 + lens.focal * math.tan(math.asin(-lens.axes[2, 1])) / 2)
        height = max(horizon, 0.62)
        top = horizon - height
    texture = canvas.caches.screen.texture((scenery, lens.size), lambda: _paint_sky(scenery, canvas), Sampling.NEAREST)
    canvas.rectangle(texture, (0, top, 1, height), state=State.DEPTH_TEST, depth=_BEHIND_ALL)


def _paint_sky(scenery: Scenery, canvas: Canvas) -> Bitmap:
    stops = np.array([(*rgb(color), 1.0) for color in scenery.sky]) * 255
    heights = np.linspace(0, len(stops) - 1, 256)
    shades = np.stack([np.interp(heights, range(len(stops)), channel) for channel in stops.T], axis=-1)
    gradient, name, size = Bitmap.of(shades.round()[:, None, :]), scenery.backdrop, canvas.lens.size
    if not name:
        return gradient
    backdrop = canvas.caches.level.get("backdrop", lambda: canvas.bitmap(name))
    fitted = painter().resize(backdrop, size, "linear", crop=True)
    if backdrop.is_opaque():
        return fitted
    return painter().paint(size, painter().resize(gradient, size, "cubic"), [Stamp(fitted, (0, 0))])


def draw_clouds(world: World, view: View, canvas: Canvas) -> None:
    name = world.resource(Scenery).clouds
    if name is None:
        return
    texture, lens = canvas.image(name), canvas.lens
    width, height = lens.size

    def draw(x: float, y: float, scale: float, opacity: float) -> None:
        across, down = scale * min(lens.size) / width, scale * min(lens.size) / height * texture.height / texture.width
        rectangle = (x - across / 2, y - down / 2, across, down)
        canvas.rectangle(texture.key, rectangle, opacity, SEE_THROUGH, _BEHIND_ALL, texture.options)

    if view.wearer is None:
        for start, y, scale in _CLOUDS:
            draw((start + view.clock * scale * 0.02) % 1 * (1 + scale) - scale / 2, y, scale, 0.35 + scale)
        return
    for bearing, rise, scale in _CLOUDS_AROUND:
        direction = np.array(
            [math.cos(math.radians(bearing)), math.tan(math.radians(rise)), math.sin(math.radians(bearing))]
        )
        if direction @ lens.axes[2] < -0.2:
            x, y = lens.project(lens.eye + direction)
            draw(x / width, y / height, scale, 0.3)
