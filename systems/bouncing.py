"""Turns bodies back from what has stopped them."""

from ecs_games.components.bouncing import Bounce
from ecs_games.components.bumps import Pushes
from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH


def bounce(world: World) -> None:
    for stop in world.resource(Pushes).stops:
        entity, (dx, dy), speed = stop.entity, stop.way, stop.speed
        spring, velocity = world.find(entity, Bounce), world.find(entity, Velocity)
        if not (spring and velocity and speed):
            continue
        if dx:
            velocity.x = -dx * speed * spring.keep
        elif dy > 0 and world.resource(TileMap).side_view and world.has(entity, Gravity, Footing):
            _leave_the_ground(world, entity, speed * spring.keep, spring.keep == 1)
        else:
            velocity.y = -dy * speed * spring.keep


def _leave_the_ground(world: World, entity: int, speed: float, for_ever: bool) -> None:
    """Gravity acts a whole tick before the body moves again. That ends small hops, and is made up to a perfect one."""
    pull = world.get(entity, Gravity).acceleration * DT
    if speed > 2 * pull:
        world.get(entity, Velocity).y = -speed - pull * for_ever
        world.get(entity, Footing).state = "air"


def register(registry: Registry) -> None:
    registry.mechanic("bouncing", solver=SEARCH)
    registry.component(Bounce)
    registry.system(bounce, phase="move", needs=[Bounce])
