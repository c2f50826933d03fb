"""The map, and entities that stand in for its walls."""

from ecs_games.components.input import Seat
from ecs_games.components.terrain import Solid, Tile
from ecs_games.ecs import Registry
from ecs_games.ecs.declarations import EVERY_PLANNER, WALKING
from ecs_games.systems.shared.outlook import Circumstances


def _is_a_moving_wall(solid: Solid, around: Circumstances) -> str | None:
    return "is more than a walker" if Seat in around.parts else None


def _is_one_way(tile: Tile, around: Circumstances) -> str | None:
    return "is one-way" if tile.one_way else None


def register(registry: Registry) -> None:
    registry.mechanic("terrain", solver=EVERY_PLANNER)
    registry.component(Tile, unless={WALKING: _is_one_way})
    registry.component(Solid, unless={WALKING: _is_a_moving_wall})
