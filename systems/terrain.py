"""The map, and entities that stand in for its walls."""

from ecs_games.components.input import Seat
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox
from ecs_games.components.terrain import Solid, Tile
from ecs_games.ecs import Registry
from ecs_games.ecs.declarations import EVERY_PLANNER, WALKING
from ecs_games.systems.shared.cast import cast_of, may_have
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.outlook import Circumstances

_WELL_PAST_A_TILE = 1.5


def _is_a_moving_wall(solid: Solid, around: Circumstances) -> str | None:
    return "is more than a walker" if Seat in around.parts else None


def _is_one_way(tile: Tile, around: Circumstances) -> str | None:
    return "is one-way" if tile.one_way else None


def _solids_fit_their_tiles(level: Level) -> None:
    for name, parts, culprit in cast_of(level) if may_have(level, Solid) else ():
        if Solid in parts and Platform not in parts and max(size := parts[Hitbox].size[:2]) >= _WELL_PAST_A_TILE:
            change = "use Platform in place of Solid" if level.tilemap.side_view else "add Platform"
            level.warn(
                culprit,
                f'"{name}" is {size[0]:g} by {size[1]:g} tiles, but Solid makes only the tile at its centre a wall',
                f"{change}, to make all of its hitbox solid; or put a small one on each tile",
            )


def _one_way_tiles_are_solid(level: Level) -> None:
    for name in level.used_templates:
        if (tile := level.templates[name].get(Tile)) and tile.one_way and not tile.solid:
            level.warn(name, f'"{name}" is not solid, so its one_way does nothing', 'add "solid: true" to its Tile')


def register(registry: Registry) -> None:
    registry.mechanic("terrain", solver=EVERY_PLANNER)
    registry.component(Tile, unless={WALKING: _is_one_way})
    registry.component(Solid, unless={WALKING: _is_a_moving_wall})
    registry.check(_solids_fit_their_tiles)
    registry.check(_one_way_tiles_are_solid)
