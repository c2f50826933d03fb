# belts.py
from dataclasses import dataclass

from ecs_games import Registry, World
from ecs_games.components import Position, TileMap, Velocity, Walk


@dataclass(frozen=True)
class Conveyor:
    """Makes terrain carry those who walk on it."""

    speed: float = 2.0
    """In tiles per second, to the right. A negative one goes left."""


def carry_walkers(world: World) -> None:
    tiles = world.resource(TileMap)
    for _, position, velocity, _ in world.query(Position, Velocity, Walk):
        if belt := tiles.find(int(position.x), int(position.y), Conveyor):
            velocity.x += belt.speed


def register(registry: Registry) -> None:
    registry.component(Conveyor)
    # `walk` sets the velocity afresh in each tick, and `move_bodies` spends it and minds the walls.
    registry.system(carry_walkers, phase="move", after="walk", before="move_bodies")
