"""Whoever respawns pops up in its new place, and does not slide there."""

from ecs_games.components.respawn import Respawned
from ecs_games.ecs import World
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.view import View


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(pop_up, "place")


def pop_up(world: World, view: View) -> None:
    for event in world.events(Respawned):
        view.teleport(event)
