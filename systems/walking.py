"""Turns actions into a wish to go somewhere, and the wish into speed."""

import math

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.collider import X, Y
from ecs_games.algorithms.grid import EPSILON
from ecs_games.components.gravity import Footing
from ecs_games.components.input import Actions, Seat
from ecs_games.components.looking import Look
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Climbed, Footsteps, Stepped, Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.lost_velocity import velocities_last
from ecs_games.systems.shared.obstacles import collider_of, obstacles_of
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.seats import axis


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
        if legs.acceleration is None:
            velocity.x = legs.dx * legs.speed
            velocity.y = legs.dy * legs.speed
        else:
            _accelerate(velocity, legs.dx * legs.speed, legs.dy * legs.speed, legs.acceleration)
    for _, legs, velocity, footing in world.query(Walk, Velocity, Footing):
        state = footing.state
        if legs.acceleration is None or state == "ladder":
            speed = (
                legs.speed if state == "ground" or state == "rope" else legs.speed * legs.air_control * (state == "air")
            )
            velocity.x = legs.dx * speed
            if not side_view:
                velocity.y = legs.dy * speed
        else:
            most = legs.acceleration * legs.air_control if state == "air" else legs.acceleration
            _accelerate(velocity, legs.dx * legs.speed, velocity.y if side_view else legs.dy * legs.speed, most)


def _accelerate(velocity: Velocity, x: float, y: float, most: float) -> None:
    dx, dy, step = x - velocity.x, y - velocity.y, most * DT
    if (gap := math.hypot(dx, dy)) <= step:
        velocity.x, velocity.y = x, y
    else:
        velocity.x, velocity.y = velocity.x + dx / gap * step, velocity.y + dy / gap * step


def round_corners(world: World) -> None:
    """When the way that a player mostly wants is barred only by a corner, sidestep it."""
    falling = Footing if world.resource(TileMap).side_view else None
    walkers = world.query(Walk, Velocity, Position, Actions, Hitbox, without=falling)
    obstacles = obstacles_of(world) if walkers else None
    for entity, legs, velocity, at, _, _ in walkers:
        wish = (legs.dx * legs.speed, legs.dy * legs.speed) if legs.coasts else (velocity.x, velocity.y)
        if not (speed := math.hypot(*wish)):
            continue
        collider, ahead = collider_of(world, entity, obstacles), X if abs(wish[X]) >= abs(wish[Y]) else Y
        shift = collider.sidestep(at.x, at.y, ahead, wish[ahead])
        # On a true diagonal, a shift against the other key would take it out of a corridor that it is turning into.
        turning_in = abs(abs(wish[X]) - abs(wish[Y])) < EPSILON and shift * wish[1 - ahead] < 0
        if not shift or abs(shift) > legs.corner or turning_in:
            continue
        aside = math.copysign(min(abs(shift) / DT, speed), shift)
        if not legs.coasts:
            velocity.x, velocity.y = (velocity.x, aside) if ahead == X else (aside, velocity.y)
        else:  # a velocity would outlast the corner
            eased = collider.sweep(at.x, at.y, 1 - ahead, aside * DT)
            at.x, at.y = (at.x, eased) if ahead == X else (eased, at.y)


def count_footsteps(world: World) -> None:
    for entity, steps, velocity in world.query(Footsteps, Velocity):
        footing = world.find(entity, Footing)
        state = footing.state if footing else "ground"
        if state != "air":
            steps.travelled += math.hypot(velocity.x, velocity.y) * DT
        if steps.travelled >= steps.stride:
            steps.travelled %= steps.stride
            world.emit(Stepped(entity) if state == "ground" else Climbed(entity))


def _has_momentum(legs: Walk, around: Circumstances) -> str | None:
    return "keeps its speed in the air" if legs.coasts and Seat in around.parts else None


def register(registry: Registry) -> None:
    registry.mechanic("walking", solver=(WALKING, SEARCH))
    registry.component(Walk, unless={WALKING: _has_momentum})
    registry.component(Footsteps)
    registry.event(Stepped)
    registry.event(Climbed)
    registry.action("run")
    registry.check(velocities_last)
    registry.system(steer, phase="decide", needs=[Walk])
    registry.system(walk, phase="move", needs=[Walk])
    registry.system(round_corners, phase="move", needs=[Walk])
    registry.system(count_footsteps, phase="move", needs=[Footsteps])
