"""Questions about the map as it is now, closed doors included."""

from math import ceil, floor

from ecs_games.algorithms.grid import Cell, Grid
from ecs_games.components.hidden import Hidden
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import World
from ecs_games.systems.shared.obstacles import blocks_the_way

_CAN_WALL = (Solid, Platform)


def cell_of(position: Position) -> Cell:
    return floor(position.x), floor(position.y)


def current_grid(world: World) -> Grid:
    """The map's grid, with a wall wherever a `Solid` entity stands, or a solid platform covers a tile's centre."""
    grid = world.resource(TileMap).grid
    if world._ever_held.isdisjoint(_CAN_WALL):
        return grid
    return grid.blocked_at(cell for _, cell in walled_tiles(world))


def walled_tiles(world: World) -> list[tuple[int, Cell]]:
    """The tiles that entities close to whoever goes by whole tiles, each after its entity."""
    solids = world.query(Solid, Position, without=(Hidden, Platform))
    found = [(entity, (floor(at.x), floor(at.y))) for entity, _, at in solids]
    for entity, _, _, _ in world.query(Platform, Position, Hitbox, without=Hidden):
        found += [(entity, cell) for cell in tiles_walled_by(world, entity)]
    return found


def tiles_walled_by(world: World, entity: int) -> list[Cell]:
    """One entity's part of `walled_tiles`."""
    at, platform, hitbox = world.get(entity, Position), world.find(entity, Platform), world.find(entity, Hitbox)
    if world.has(entity, Hidden):
        return []
    if not platform:
        return [cell_of(at)] if world.has(entity, Solid) else []
    if not hitbox or platform.one_way or not blocks_the_way(world, entity):
        return []
    columns = range(ceil(at.x - hitbox.rx - 0.5), ceil(at.x + hitbox.rx - 0.5))
    rows = range(ceil(at.y - hitbox.ry - 0.5), ceil(at.y + hitbox.ry - 0.5))
    return [(column, row) for row in rows for column in columns]


def resting_spot(tilemap: TileMap, cell: Cell, hitbox: Hitbox) -> tuple[float, float]:
    """The centre of a body that stands on a tile. Seen from the side, its feet are at the tile's bottom."""
    return cell[0] + 0.5, cell[1] + (1 - hitbox.ry if tilemap.side_view else 0.5)


def spot_of(tilemap: TileMap, tile: tuple[float, float], hitbox: Hitbox | None) -> tuple[float, float]:
    """The tile's centre; but seen from the side, a body taller than a tile stands on its bottom."""
    tall = hitbox.ry - 0.5 if hitbox and tilemap.side_view and hitbox.ry > 0.5 else 0.0
    return tile[0] + 0.5, tile[1] + 0.5 - tall


def key_to(world: World, solid: int) -> str | None:
    """The colour of the key that takes a solid entity out of the way, if any does."""
    return next((part.opens_with for part in world.components(solid) if hasattr(part, "opens_with")), None)
