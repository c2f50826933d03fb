"""Keeps a player in place when the game is loaded again."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ecs_games.algorithms.grid import HOLE
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.ecs import World
from ecs_games.ecs.registry import Mechanics
from ecs_games.systems.shared.terrain import cell_of, current_grid

_SMALL = Hitbox((0.5, 0.5, 0.5))


@dataclass(frozen=True)
class Past:
    parts: Mapping[type, Any]
    """The player's components in the old game."""
    start: tuple[float, float]
    """Where the new game would have started the player."""


def carry_over(world: World, entity: int, old_parts: Mapping[type, Any]) -> None:
    """Put the entity where it was, unless there is no room, or a mechanic objects."""
    place, at, grid = old_parts[Position], world.get(entity, Position), current_grid(world)
    hitbox = world.find(entity, Hitbox) or _SMALL
    if grid.at(*cell_of(place)) & HOLE or grid.overlaps_wall(place.x, place.y, hitbox.rx, hitbox.ry):
        return
    before, past = world.snapshot(), Past(old_parts, (at.x, at.y))
    at.x, at.y = place.x, place.y
    if Heading in old_parts and world.has(entity, Heading):
        world.get(entity, Heading).degrees = old_parts[Heading].degrees
    if not all(agrees(world, entity, past) for agrees in world.resource(Mechanics).registry.carriers):
        world.restore(before)
