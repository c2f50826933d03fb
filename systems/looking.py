"""Turns a head, and walks the way that it faces."""

from ecs_games.algorithms.angles import direction
from ecs_games.components.input import Actions
from ecs_games.components.looking import STEEPEST, Look
from ecs_games.components.space import Heading
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.carrying import Past
from ecs_games.systems.shared.seats import axis
from ecs_games.systems.walking import aim_legs


def look_around(world: World) -> None:
    for _, look, actions, heading in world.query(Look, Actions, Heading):
        step = look.turn_speed * DT
        if turn := axis(actions, "turn_left", "turn_right") * step + actions.held.get("turn", 0.0):
            heading.degrees = (heading.degrees + turn) % 360
        rise = axis(actions, "look_down", "look_up") * step / 2 + actions.held.get("look", 0.0)
        look.pitch = max(-STEEPEST, min(STEEPEST, look.pitch + rise))


def steer_by_heading(world: World) -> None:
    for _, _, legs, actions, heading in world.query(Look, Walk, Actions, Heading):
        ahead, aside = axis(actions, "back", "forward"), axis(actions, "left", "right")
        cos, sin = direction(heading.degrees)
        aim_legs(legs, actions, ahead * cos - aside * sin, ahead * sin + aside * cos)


def _keep_the_gaze(world: World, entity: int, past: Past) -> bool:
    if Look in past.parts and world.has(entity, Look):
        world.get(entity, Look).pitch = past.parts[Look].pitch
    return True


def register(registry: Registry) -> None:
    registry.mechanic("looking", solver=(WALKING, SEARCH))
    registry.component(Look)
    registry.action("forward", "back", "turn", "look", "turn_left", "turn_right", "look_up", "look_down")
    registry.system(look_around, phase="decide", needs=[Look])
    registry.system(steer_by_heading, phase="decide", needs=[Look])
    registry.carry_over(_keep_the_gaze)
    registry.visuals("ecs_games.systems.rendering.visuals.looking")
