"""Notes what has stopped a body, for bumps and bounces."""

from math import floor

from ecs_games.algorithms.collider import Collider, X, nearest_first
from ecs_games.algorithms.grid import EPSILON, Cell
from ecs_games.algorithms.obstacles import Block
from ecs_games.components.bouncing import Bounce
from ecs_games.components.bumps import Bumped, Stop
from ecs_games.components.space import Position
from ecs_games.ecs import World

_INSIDE = 1e-4


def are_stops_wanted(world: World) -> bool:
    return world.is_awaited(Bumped) or world.is_awaited(Bounce)


def stop_of(entity: int, collider: Collider, at: Position, axis: int, speed: float, reach: float = EPSILON) -> Stop:
    """Against the nearest blocks that lie within `reach`, the way that `speed` points."""
    way = 1 if speed > 0 else -1
    blocks = collider.without_grips().ahead(at.x, at.y, axis, way * reach)
    depths = [block[axis] if way > 0 else -block[axis + 2] for block in blocks]
    nearest = [block for block, depth in zip(blocks, depths, strict=True) if depth < min(depths) + EPSILON]
    met = tuple((block[5], collider.torus.wrap(*_tile_met(block, at))) for block in nearest_first(nearest, at.x, at.y))
    return Stop(entity, (way, 0) if axis == X else (0, way), abs(speed), met)


def _tile_met(block: Block, at: Position) -> Cell:
    left, top, right, bottom, *_ = block
    return floor(max(left + _INSIDE, min(right - _INSIDE, at.x))), floor(
        max(top + _INSIDE, min(bottom - _INSIDE, at.y))
    )
