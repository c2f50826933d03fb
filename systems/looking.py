"""Turns a head, and walks the way that it faces."""

from ecs_games.algorithms.angles import direction
from ecs_games.components.input import Actions
from ecs_games.components.looking import STEEPEST, Look
from ecs_games.components.space import Heading
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, World
from ecs_games.systems.input import axis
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
