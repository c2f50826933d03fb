"""The selected piece bounces, and the tiles that it can go to are marked."""

import math
from dataclasses import dataclass, field

from ecs_games.components.selection import Selected
from ecs_games.ecs import World
from ecs_games.systems.grid_moves import Option
from ecs_games.systems.rendering.canvas import ON_THE_FLOOR, Canvas, sprite_rows
from ecs_games.systems.rendering.frame import Sampling
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.painting import Bitmap, Box, Ellipse, Figure, Stroke, painter
from ecs_games.systems.rendering.view import View
from ecs_games.systems.selection import selected_options

_YELLOW = (255, 226, 38)
_TILE = (16, 16, 496, 496)


@dataclass
class Choices:
    options: list[Option] = field(default_factory=list)


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(note_options)
    visuals.each_frame(bounce_the_selected)
    visuals.layer(mark_options, "floor")


def note_options(world: World, view: View) -> None:
    if view.turn_based:
        view.state(Choices).options = selected_options(world)


def bounce_the_selected(world: World, view: View, seconds: float) -> None:
    for row in view.actors.having(world, Selected)[0]:
        bounce = abs(math.sin(view.clock * 6.5))
        view.stance.feet[row, 1] += bounce * 0.3
        view.stance.squash[row] += 0.2 * (1 - bounce) ** 3 - 0.1 * bounce


def mark_options(world: World, view: View, canvas: Canvas) -> None:
    options = view.state(Choices).options
    is_slanted = 22.5 < view.angles[0] % 90 < 67.5
    for clones, paint in ((True, _paint_slanted_clone if is_slanted else _paint_clone), (False, _paint_jump)):
        if cells := [option.target for option in options if option.clones == clones]:
            centres = view.space.to_scene([(column + 0.5, row + 0.5, 0.03) for column, row in cells])
            size = 0.9 + 0.03 * math.sin(view.clock * 6)
            texture = canvas.caches.level.texture(paint, paint, Sampling.MIPMAPS)
            canvas.sprites(sprite_rows(centres, size, size, 1.0, 1.0), ON_THE_FLOOR, texture=texture)


def _paint_clone() -> Bitmap:
    return _paint_plus(((140, 256), (372, 256)), ((256, 140), (256, 372)))


def _paint_slanted_clone() -> Bitmap:
    """A cross, which a slanted board shows as a plus."""
    return _paint_plus(((170, 170), (342, 342)), ((170, 342), (342, 170)))


def _paint_plus(*lines: tuple[tuple[int, int], tuple[int, int]]) -> Bitmap:
    cross = [Stroke(line, (255, 150, 20, 255), 58) for line in lines]
    return _paint_tile(Box(_TILE, (*_YELLOW, 255), 90, (255, 250, 200, 255), 30), *cross)


def _paint_jump() -> Bitmap:
    return _paint_tile(
        Box(_TILE, (255, 240, 110, 215), 90), Ellipse((106, 106, 406, 406), None, (255, 160, 20, 255), 52)
    )


def _paint_tile(*figures: Figure) -> Bitmap:
    return painter().paint((512, 512), (*_YELLOW, 0), figures, shrink=4)
