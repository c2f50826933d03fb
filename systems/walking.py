"""Turns actions into a wish to go somewhere, and the wish into speed."""

import math

from ecs_games.components.gravity import Footing
from ecs_games.components.input import Actions
from ecs_games.components.space import Heading, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Climbed, Footsteps, Stepped, Walk
from ecs_games.ecs import DT, World
from ecs_games.systems.input import axis


def steer(world: World) -> None:
    side_view = world.resource(TileMap).side_view
    for entity, walk, actions, heading in world.query(Walk, Actions, Heading):
        dx = axis(actions, "left", "right")
        dy = 0.0 if side_view and world.has(entity, Footing) else axis(actions, "up", "down")
        length = max(1.0, math.hypot(dx, dy))
        walk.dx, walk.dy = dx / length, dy / length
        if dx or dy:
            heading.degrees = math.degrees(math.atan2(dy, dx)) % 360


def walk(world: World) -> None:
    side_view = world.resource(TileMap).side_view
    for _, legs, velocity in world.query(Walk, Velocity, without=Footing):
        velocity.x = legs.dx * legs.speed
        velocity.y = legs.dy * legs.speed
    for _, legs, velocity, footing in world.query(Walk, Velocity, Footing):
        if footing.state == "ground":
            speed = legs.speed
        else:
            speed = legs.speed * legs.air_control if footing.state == "air" else 0.0
        velocity.x = legs.dx * speed
        if not side_view:
            velocity.y = legs.dy * speed


def count_footsteps(world: World) -> None:
    for entity, steps, velocity in world.query(Footsteps, Velocity):
        footing = world.find(entity, Footing)
        state = footing.state if footing else "ground"
        if state != "air":
            steps.travelled += math.hypot(velocity.x, velocity.y) * DT
        if steps.travelled >= steps.stride:
            steps.travelled %= steps.stride
            world.emit(Climbed(entity) if state == "ladder" else Stepped(entity))
