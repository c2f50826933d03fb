"""Questions about the map as it is now, closed doors included."""

from collections.abc import Container
from math import ceil, floor

from ecs_games.algorithms.grid import Cell, Grid
from ecs_games.components.hidden import Hidden
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import Stream, World
from ecs_games.systems.shared.obstacles import blocks_the_way

_TILE_SIZED = Hitbox()


def cell_of(position: Position) -> Cell:
    return floor(position.x), floor(position.y)


def current_grid(world: World) -> Grid:
    """The map's grid, with a wall wherever a `Solid` entity stands, or a solid platform covers a tile's centre."""
    grid = world.resource(TileMap).grid
    return grid.blocked_at(cell for _, cell in walled_tiles(world))


def walled_tiles(world: World) -> list[tuple[int, Cell]]:
    """The tiles that entities close to whoever goes by whole tiles, each after its entity."""
    solids = world.query(Solid, Position, without=(Hidden, Platform))
    found = [(entity, (floor(at.x), floor(at.y))) for entity, _, at in solids]
    for entity, platform, at, hitbox in world.query(Platform, Position, Hitbox, without=Hidden):
        if blocks_the_way(world, entity) and not platform.one_way:
            columns = range(ceil(at.x - hitbox.rx - 0.5), ceil(at.x + hitbox.rx - 0.5))
            rows = range(ceil(at.y - hitbox.ry - 0.5), ceil(at.y + hitbox.ry - 0.5))
            found += [(entity, (column, row)) for row in rows for column in columns]
    return found


def resting_spot(tilemap: TileMap, cell: Cell, hitbox: Hitbox) -> tuple[float, float]:
    """The centre of a body that stands on a tile. Seen from the side, its feet are at the tile's bottom."""
    return cell[0] + 0.5, cell[1] + (1 - hitbox.ry if tilemap.side_view else 0.5)


def spot_of(tilemap: TileMap, tile: tuple[float, float], hitbox: Hitbox | None) -> tuple[float, float]:
    """The tile's centre; but seen from the side, a body taller than a tile stands on its bottom."""
    tall = hitbox.ry - 0.5 if hitbox and tilemap.side_view and hitbox.ry > 0.5 else 0.0
    return tile[0] + 0.5, tile[1] + 0.5 - tall


def random_spot(
    world: World, random: Stream, hitbox: Hitbox = _TILE_SIZED, taken: Container[Cell] = ()
) -> tuple[float, float] | None:
    """A place with room for a body to stand, on a tile that is not taken if possible, or None."""
    tilemap, grid = world.resource(TileMap), current_grid(world)
    cells = grid.standing_cells if tilemap.side_view else grid.open_cells

    def fits(cell: Cell) -> bool:
        return not grid.overlaps_wall(*resting_spot(tilemap, cell, hitbox), hitbox.rx, hitbox.ry)

    # A few blind tries spare a large map the full search.
    for _ in range(8 if cells else 0):
        if (cell := random.choice(cells)) not in taken and fits(cell):
            return resting_spot(tilemap, cell, hitbox)
    first = random.below(len(cells))
    rotated = cells[first:] + cells[:first]
    free = next((cell for cell in rotated if cell not in taken and fits(cell)), None)
    chosen = free or next(filter(fits, rotated), None)
    return resting_spot(tilemap, chosen, hitbox) if chosen else None


def key_to(world: World, solid: int) -> str | None:
    """The colour of the key that takes a solid entity out of the way, if any does."""
    return next((part.opens_with for part in world.components(solid) if hasattr(part, "opens_with")), None)
