"""Notes what explorers can see."""

from ecs_games.algorithms.grid import SOLID
from ecs_games.algorithms.navigation import DIRECTIONS
from ecs_games.components.exploring import Explorer, Icon
from ecs_games.components.hidden import Hidden
from ecs_games.components.space import Position
from ecs_games.components.terrain import Solid
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.systems.shared.terrain import cell_of, current_grid


def explore_surroundings(world: World) -> None:
    """Looks again only from a new tile, or when a door has moved."""
    for _, explorer, position in world.query(Explorer, Position):
        look = (cell_of(position), tuple(row[0] for row in world.query(Solid, without=Hidden)))
        if look == explorer.last_look:
            continue
        grid = current_grid(world)
        seen = list(explorer.seen or [0] * grid.height)
        for dx, dy in DIRECTIONS:
            column, row = look[0]
            for _ in range(explorer.sight + 1):
                if grid.at(column, row) & SOLID:
                    break
                for near in range(max(0, row - 1), min(grid.height, row + 2)):
                    seen[near] |= 0b111 << column >> 1
                column, row = column + dx, row + dy
        explorer.seen, explorer.last_look = tuple(seen), look


def register(registry: Registry) -> None:
    registry.mechanic("exploring", solver=COSMETIC)
    registry.component(Explorer)
    registry.component(Icon)
    registry.system(explore_surroundings, phase="start", needs=[Explorer])
    registry.system(explore_surroundings, phase="clean-up", needs=[Explorer])
    registry.visuals("ecs_games.systems.rendering.visuals.exploring")
