"""Turns actions into a wish to go somewhere, and the wish into speed."""

import math

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.sweep import sidestep
from ecs_games.components.gravity import Footing
from ecs_games.components.input import Actions
from ecs_games.components.looking import Look
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Climbed, Footsteps, Stepped, Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.seats import axis
from ecs_games.systems.shared.terrain import current_grid


def steer(world: World) -> None:
    side_view = world.resource(TileMap).side_view
    for entity, walk, actions, heading in world.query(Walk, Actions, Heading, without=Look):
        dx = axis(actions, "left", "right")
        dy = 0.0 if side_view and world.has(entity, Footing) else axis(actions, "up", "down")
        aim_legs(walk, actions, dx, dy)
        if dx or dy:
            heading.degrees = bearing(dx, dy)


def aim_legs(legs: Walk, actions: Actions, dx: float, dy: float) -> None:
    pace = (legs.run if actions.held.get("run", 0) > 0 else 1.0) / max(1.0, math.hypot(dx, dy))
    legs.dx, legs.dy = dx * pace, dy * pace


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


def round_corners(world: World) -> None:
    """When the way that a player mostly wants is barred only by a corner, sidestep it."""
    grid, falling = current_grid(world), Footing if world.resource(TileMap).side_view else None
    for entity, legs, velocity, at, _ in world.query(Walk, Velocity, Position, Actions, without=falling):
        hitbox, speed = world.find(entity, Hitbox), math.hypot(velocity.x, velocity.y)
        if not (hitbox and speed):
            continue
        along_x = abs(velocity.x) >= abs(velocity.y)
        shift = sidestep(grid, at.x, at.y, hitbox.rx, hitbox.ry, (velocity.x if along_x else velocity.y) * DT, along_x)
        if shift and abs(shift) <= legs.corner:
            aside = math.copysign(min(abs(shift) / DT, speed), shift)
            velocity.x, velocity.y = (velocity.x, aside) if along_x else (aside, velocity.y)


def count_footsteps(world: World) -> None:
    for entity, steps, velocity in world.query(Footsteps, Velocity):
        footing = world.find(entity, Footing)
        state = footing.state if footing else "ground"
        if state != "air":
            steps.travelled += math.hypot(velocity.x, velocity.y) * DT
        if steps.travelled >= steps.stride:
            steps.travelled %= steps.stride
            world.emit(Climbed(entity) if state == "ladder" else Stepped(entity))


def register(registry: Registry) -> None:
    registry.mechanic("walking", solver=(WALKING, SEARCH))
    registry.component(Walk)
    registry.component(Footsteps)
    registry.event(Stepped)
    registry.event(Climbed)
    registry.action("run")
    registry.system(steer, phase="decide", needs=[Walk])
    registry.system(walk, phase="move", needs=[Walk])
    registry.system(round_corners, phase="move", needs=[Walk])
    registry.system(count_footsteps, phase="move", needs=[Footsteps])
