"""The hurt flash, and the dead are not drawn."""

from ecs_games.components.health import Dead, Hurt
from ecs_games.ecs import World
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.view import View


def add_visuals(visuals: Visuals) -> None:
    visuals.hide(Dead)
    visuals.after_tick(flash_the_hurt)


def flash_the_hurt(world: World, view: View) -> None:
    for event in world.events(Hurt):
        if (row := view.actors.row_of.get(event.entity)) is not None:
            view.actors.flash[row] = 1.0
