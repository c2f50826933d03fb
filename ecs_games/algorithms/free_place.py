"""Finds the nearest place where a box fits."""

from collections.abc import Callable
from math import floor

from ecs_games.algorithms.collider import Collider
from ecs_games.algorithms.grid import Cell, is_wall
from ecs_games.algorithms.navigation import DIRECTIONS, distances

_RADII = (1, 2, 4, 8, 16, 32)


def find_free_place(
    collider: Collider, x: float, y: float, fits: Callable[[float, float], bool]
) -> tuple[float, float] | None:
    """It lies flush with some block. It is beyond a wall only for a box that is buried in one."""
    rx, ry, torus, grid = collider.rx, collider.ry, collider.torus, collider.obstacles.grid

    def is_open(cell: Cell) -> bool:
        return not is_wall(grid.at(*torus.wrap(*cell)))

    def neighbours(cell: Cell) -> list[Cell]:
        return list(filter(is_open, ((cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS)))

    home = floor(x), floor(y)
    for radius in _RADII:
        blocks = collider.within(x - rx - radius, y - ry - radius, x + rx + radius, y + ry + radius)
        xs = {x, *(block[0] - rx for block in blocks), *(block[2] + rx for block in blocks)}
        ys = {y, *(block[1] - ry for block in blocks), *(block[3] + ry for block in blocks)}
        reached = distances(neighbours, [home], 2 * radius + 2) if is_open(home) else None
        places = sorted((round((new_x - x) ** 2 + (new_y - y) ** 2, 9), new_y, new_x) for new_x in xs for new_y in ys)
        for far, new_y, new_x in places:
            cell = floor(new_x), floor(new_y)
            if far <= radius**2 and (is_open(cell) if reached is None else cell in reached) and fits(new_x, new_y):
                return new_x, new_y
    return None
