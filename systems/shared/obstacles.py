"""The world as collision sees it. It is worked out from the state, and is no part of it."""

from typing import Any, Literal

from ecs_games.algorithms.collider import Collider, nearest_first
from ecs_games.algorithms.grid import ONE_WAY, ROPE
from ecs_games.algorithms.obstacles import RAFT, WALL, Block, Obstacles, tile_block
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


class _Surveyor:
    """Keeps the obstacles up to date. It compares places, since anything may have moved an entity."""

    def __init__(self, world: World) -> None:
        self.obstacles = Obstacles(world.resource(TileMap).grid)
        self.places: dict[int, tuple[Any, ...]] = {}
        self._setting: tuple[Any, ...] = ()
        """All else on which the platforms' blocks depend."""

    def catch_up(self, world: World) -> None:
        places: dict[int, tuple[Any, ...]] = {
            entity: (at.x, at.y) for entity, _, at in world.query(Solid, Position, without=(Hidden, Platform))
        }
        if platforms := world.query(Platform, Position, Hitbox, without=Hidden):
            places |= {row[0]: _place_of(*row[1:]) for row in platforms}
            grid, side_view = self.obstacles.grid, world.resource(TileMap).side_view
            walls, wraps = world.query(Solid, Platform), world.query(Wrap, Platform)
            if (setting := (grid.width, grid.height, side_view, walls, wraps)) != self._setting:
                self._setting, self.places = setting, dict.fromkeys(self.places, ())
        if places != self.places:
            for entity in {entity for entity, _ in places.items() ^ self.places.items()}:
                self.obstacles.place(entity, _blocks(world, entity, places[entity]) if entity in places else ())
            self.places = places


def obstacles_of(world: World) -> Obstacles:
    """The terrain, the solid entities and the platforms, as they are now."""
    surveyor = world.derived(_Surveyor)
    surveyor.obstacles.grid = world.resource(TileMap).grid
    if Solid in world._ever_held or Platform in world._ever_held or surveyor.places:
        surveyor.catch_up(world)
    return surveyor.obstacles


def move_box(world: World, entity: int, rx: float, ry: float) -> None:
    """Bring a platform's box to its entity, at once in the obstacles too."""
    platform, at, surveyor = world.get(entity, Platform), world.get(entity, Position), world.derived(_Surveyor)
    platform.box = at.x, at.y, rx, ry
    surveyor.places[entity] = place = (platform.box, platform.one_way)
    surveyor.obstacles.place(entity, _blocks(world, entity, place))


def _place_of(platform: Platform, at: Position, hitbox: Hitbox) -> tuple[Any, ...]:
    return platform.box or (at.x, at.y, hitbox.rx, hitbox.ry), platform.one_way


def _blocks(world: World, entity: int, place: tuple[Any, ...]) -> tuple[Block, ...]:
    """One; or, for a platform across an edge at which it wraps, one on each side."""
    if not world.has(entity, Platform):
        return (tile_block(place[0], place[1], entity),)
    (x, y, rx, ry), one_way = place
    flags = RAFT if not blocks_the_way(world, entity) else ONE_WAY if one_way else WALL
    shifts = torus_of(world, entity).images(x - rx, y - ry, x + rx, y + ry, 1)
    return tuple((x - rx + dx, y - ry + dy, x + rx + dx, y + ry + dy, flags, entity) for dx, dy in shifts)


def blocks_the_way(world: World, entity: int) -> bool:
    """Whether it is a platform that stops bodies, and not a raft."""
    return world.has(entity, Platform) and (world.resource(TileMap).side_view or world.has(entity, Solid))


def is_a_raft(world: World, entity: int) -> bool:
    """A raft lies under all other platforms: none stops it, shoves it or carries it."""
    return world.has(entity, Platform) and not blocks_the_way(world, entity)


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
    footing, side_view = world.find(entity, Footing), world.resource(TileMap).side_view
    if is_a_raft(world, entity) or (footing.state != "ground" if footing else side_view):
        return 0
    at, collider = world.get(entity, Position), collider_of(world, entity, obstacles)
    if side_view:
        under = collider.floors(at.x, at.y)
    else:
        under = collider.within(at.x - _A_POINT, at.y - _A_POINT, at.x + _A_POINT, at.y + _A_POINT, RAFT)
    return nearest_first(under, at.x, at.y)[0][5] if under else 0
