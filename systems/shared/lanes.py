"""Where each body that stands on the map's floor can walk with no test of the tiles."""

from collections.abc import Mapping
from math import floor, inf, nan
from typing import Any

from ecs_games.algorithms.grid import EPSILON
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import World

Lane = tuple[float, float, float]
"""For a body's centre: its y, then the least and the most x at which all of the body is on one walkway."""
NO_LANE: Lane = (nan, inf, -inf)


class Lanes:
    """Seen from the side. A known lane holds while its body is on it. Entities' blocks are no part of it."""

    def __init__(self, world: World) -> None:
        self._world, self.grid = world, world.resource(TileMap).grid
        self.known: dict[int, Lane] = {}
        world._watch(self, (Hitbox, Wrap))

    def find(self, entity: int, at: Position, hitbox: Hitbox) -> Lane:
        """The lane under a body's centre, which is known from now on."""
        grid, feet = self.grid, at.y + hitbox.ry
        row, lane = round(feet), NO_LANE
        # Arithmetic leaves feet a hair off their floor.
        on_the_map = abs(feet - row) < EPSILON and 0 <= at.x < grid.width
        if on_the_map and not (row == grid.height and self._world.has(entity, Wrap)):
            headroom = max(1, row - floor(at.y - hitbox.ry + EPSILON))
            left, right = grid.walkways[row, headroom][floor(at.x)]
            lane = at.y, left + hitbox.rx, right - hitbox.rx
        self.known[entity] = lane
        return lane

    def consider(self, entity: int, components: Mapping[type, Any]) -> None:
        self.forget(entity)

    def forget(self, entity: int) -> None:
        self.known.pop(entity, None)


def lanes_of(world: World) -> Lanes:
    """On the terrain as it is now."""
    lanes, grid = world.derived(Lanes), world.resource(TileMap).grid
    if lanes.grid is not grid:
        lanes.grid, lanes.known = grid, {}
    return lanes
