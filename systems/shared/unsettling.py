"""Marks the bodies that may have been left inside a wall, so that only they need looking at."""

from ecs_games.components.space import Hitbox, Position, Unsettled, Velocity
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import World


def unsettle(world: World, entity: int) -> None:
    """Call this after putting a body somewhere, or a wall around it."""
    if world.has(entity, Velocity, Hitbox, Position):
        world.add(entity, Unsettled())


def room_taken(world: World, entity: int) -> tuple[float, ...]:
    """Its half sizes, and for each axis whether it must keep within the map. All are 0 for what is no body."""
    hitbox, wrap = world.find(entity, Hitbox), world.find(entity, Wrap) or Wrap(False, False)
    return (hitbox.rx, hitbox.ry, not wrap.x, not wrap.y) if hitbox and world.has(entity, Velocity) else (0, 0, 0, 0)


def unsettle_if_grown(world: World, entity: int, before: tuple[float, ...]) -> None:
    if any(now > then for now, then in zip(room_taken(world, entity), before, strict=True)):
        unsettle(world, entity)
