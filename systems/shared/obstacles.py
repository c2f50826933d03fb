"""The world as collision sees it. It is worked out from the state, and is no part of it."""

from typing import Literal

from ecs_games.algorithms.collider import Collider, nearest_first
from ecs_games.algorithms.grid import ONE_WAY, ROPE
from ecs_games.algorithms.obstacles import MARGIN, RAFT, WALL, Block, Obstacles, tile_block
from ecs_games.algorithms.torus import FLAT, Torus
from ecs_games.components.climbing import Climb
from ecs_games.components.gravity import Footing
from ecs_games.components.hidden import Hidden
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import World

_TILE_SIZED = Hitbox()
_A_POINT = 1e-5


def obstacles_of(world: World) -> Obstacles:
    """The terrain, the solid entities and the platforms, as they are now."""
    obstacles = world.derived(_no_obstacles)
    obstacles.grid = world.resource(TileMap).grid
    solids = world.query(Solid, Position, without=(Hidden, Platform))
    platforms = world.query(Platform, Position, Hitbox, without=Hidden)
    if solids or platforms or obstacles.buckets:
        blocks: dict[int, tuple[Block, ...]] = {entity: (tile_block(at.x, at.y, entity),) for entity, _, at in solids}
        obstacles.update(blocks | {row[0]: platform_blocks(world, *row) for row in platforms})
    return obstacles


def _no_obstacles(world: World) -> Obstacles:
    return Obstacles(world.resource(TileMap).grid)


def platform_blocks(world: World, entity: int, platform: Platform, at: Position, hitbox: Hitbox) -> tuple[Block, ...]:
    """One; or, across an edge at which it wraps, one on each side."""
    x, y, rx, ry = platform.box or (at.x, at.y, hitbox.rx, hitbox.ry)
    flags = RAFT if not blocks_the_way(world, entity) else ONE_WAY if platform.one_way else WALL
    if (torus := torus_of(world, entity)) is FLAT:
        return ((x - rx, y - ry, x + rx, y + ry, flags, entity),)
    shifts = torus.images(x - rx, y - ry, x + rx, y + ry, MARGIN)
    return tuple((x - rx + dx, y - ry + dy, x + rx + dx, y + ry + dy, flags, entity) for dx, dy in shifts)


def blocks_the_way(world: World, entity: int) -> bool:
    """Whether it is a platform that stops bodies, and not a raft."""
    return world.has(entity, Platform) and (world.resource(TileMap).side_view or world.has(entity, Solid))


def torus_of(world: World, entity: int) -> Torus:
    wrap = world.find(entity, Wrap)
    return wrap.torus(world.resource(TileMap).grid) if wrap else FLAT


def collider_of(world: World, entity: int, obstacles: Obstacles | None = None) -> Collider:
    """A system that asks for many passes the obstacles in, so that they are brought up to date only once."""
    hitbox, arms = world.find(entity, Hitbox) or _TILE_SIZED, world.find(entity, Climb)
    grips = arms.grips if arms and world.resource(TileMap).side_view else 0
    return Collider(obstacles or obstacles_of(world), hitbox.rx, hitbox.ry, (entity,), torus_of(world, entity), grips)


def footing_at(collider: Collider, x: float, y: float) -> Literal["ground", "rope", "air"]:
    """Seen from the side, what would hold a body up there."""
    if not (floors := collider.floors(x, y)):
        return "air"
    return "rope" if collider.grips and all(block[4] & ROPE for block in floors) else "ground"


def carrier_of(world: World, entity: int, obstacles: Obstacles) -> int:
    """The platform that carries it, or 0. Of all that it stands on, the floor nearest its middle decides."""
    at, footing, collider = (
        world.get(entity, Position),
        world.find(entity, Footing),
        collider_of(world, entity, obstacles),
    )
    if footing and footing.state != "ground":
        return 0
    if world.resource(TileMap).side_view:
        under = collider.floors(at.x, at.y) if footing else []
    elif world.has(entity, Platform):
        under = []  # or two rafts that overlap would carry each other
    else:
        under = collider.within(at.x - _A_POINT, at.y - _A_POINT, at.x + _A_POINT, at.y + _A_POINT, RAFT)
    return nearest_first(under, at.x, at.y)[0][5] if under else 0
