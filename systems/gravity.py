"""Pulls down whatever is in the air."""

from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, World


def apply_gravity(world: World) -> None:
    side_view = world.resource(TileMap).side_view
    for _, gravity, velocity, footing in world.query(Gravity, Velocity, Footing):
        if footing.state == "air":
            if side_view:
                velocity.y += gravity.acceleration * DT
            else:
                velocity.z -= gravity.acceleration * DT
