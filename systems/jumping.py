"""Jumps."""

import math

from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.input import Actions
from ecs_games.components.jumping import Jump, Jumped
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, World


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
            world.emit(Jumped(entity))
