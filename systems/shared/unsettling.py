"""Marks the bodies that may have been left inside a wall, so that only they need looking at."""

from ecs_games.components.space import Hitbox, Position, Unsettled, Velocity
from ecs_games.ecs import World


def unsettle(world: World, entity: int) -> None:
    """Call this after putting a body somewhere, or a wall around it."""
    if world.has(entity, Velocity, Hitbox, Position):
        world.add(entity, Unsettled())


def body_size(world: World, entity: int) -> tuple[float, float]:
    """Its half sizes, which are 0 for what is no body."""
    hitbox = world.find(entity, Hitbox)
    return (hitbox.rx, hitbox.ry) if hitbox and world.has(entity, Velocity) else (0.0, 0.0)


def unsettle_if_grown(world: World, entity: int, size_before: tuple[float, float]) -> None:
    rx, ry = body_size(world, entity)
    if rx > size_before[0] or ry > size_before[1]:
        unsettle(world, entity)
