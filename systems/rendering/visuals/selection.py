"""The selected piece bounces, and the tiles that it can go to are marked."""

import math
from dataclasses import dataclass, field

from ecs_games.components.selection import Selected
from ecs_games.ecs import World
from ecs_games.systems.grid_moves import Option
from ecs_games.systems.rendering.canvas import Canvas, sprite_rows
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.marks import draw_mark
from ecs_games.systems.rendering.view import View
from ecs_games.systems.selection import selected_options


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
    for clones, mark in ((True, "clone"), (False, "jump")):
        if cells := [option.target for option in options if option.clones == clones]:
            centres = view.space.to_scene([(column + 0.5, row + 0.5, 0.03) for column, row in cells])
            size = 0.9 + 0.03 * math.sin(view.clock * 6)
            draw_mark(canvas, mark, sprite_rows(centres, size, size, 1.0, 1.0))
