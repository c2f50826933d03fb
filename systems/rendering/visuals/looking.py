"""In first person, the camera tilts with the head."""

from ecs_games.components.looking import Look
from ecs_games.ecs import World
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.view import PITCH, View


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(tilt_head, "pose")


def tilt_head(world: World, view: View) -> None:
    if view.wearer and (look := world.find(view.wearer, Look)):
        view.head[1, PITCH] = look.pitch
        if view.opening or view.has_teleported(view.wearer):
            view.head[0, PITCH] = look.pitch
