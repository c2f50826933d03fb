"""Jumps."""

import math

from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.input import Actions
from ecs_games.components.jumping import Jump, Jumped
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING


def jump(world: World) -> None:
    for entity, legs, actions, gravity, footing in world.query(Jump, Actions, Gravity, Footing):
        if footing.state == "ground" and actions.held.get("jump", 0) > 0 and legs.height and gravity.acceleration:
            # The second term makes up for gravity acting a whole tick before the body first moves.
            speed = math.sqrt(2 * gravity.acceleration * legs.height) + gravity.acceleration * DT / 2
            if world.resource(TileMap).side_view:
                world.get(entity, Velocity).y = -speed
            else:
                world.get(entity, Velocity).z = speed
            footing.state = "air"
            world.emit(Jumped(entity, off_the_ground=True))


def register(registry: Registry) -> None:
    registry.mechanic("jumping", solver=(WALKING, SEARCH))
    registry.component(Jump)
    registry.event(Jumped)
    registry.action("jump")
    registry.system(jump, phase="move", needs=[Jump])
