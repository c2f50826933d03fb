"""Moves boxes through a grid one axis at a time. Every tile on the way is tested, so no speed tunnels.

A box is its centre and its half sizes. Each function returns the coordinate that the centre reaches.
"""

from math import floor

from ecs_games.algorithms.grid import EPSILON, SOLID, Grid, span


def _lines_ahead(centre: float, half: float, distance: float) -> range:
    """The columns or rows that the box's leading side enters, nearest first."""
    if distance > 0:
        return range(floor(centre + half - EPSILON) + 1, floor(centre + half + distance) + 1)
    return range(floor(centre - half + EPSILON) - 1, floor(centre - half + distance) - 1, -1)


def sweep_x(grid: Grid, x: float, y: float, rx: float, ry: float, dx: float, stop: int = SOLID) -> float:
    for column in _lines_ahead(x, rx, dx):
        for row in span(y - ry, y + ry):
            if grid.at(column, row) & stop:
                return column - rx if dx > 0 else column + 1 + rx
    return x + dx


def sweep_y(grid: Grid, x: float, y: float, rx: float, ry: float, dy: float, stop: int = SOLID) -> float:
    for row in _lines_ahead(y, ry, dy):
        for column in span(x - rx, x + rx):
            if grid.at(column, row) & stop:
                return row - ry if dy > 0 else row + 1 + ry
    return y + dy


def sidestep(grid: Grid, x: float, y: float, rx: float, ry: float, distance: float, along_x: bool) -> float:
    """For a box that is flush with a wall in its way: the least shift across that clears it, or else 0."""
    ahead, across, half, other_half = (x, y, rx, ry) if along_x else (y, x, ry, rx)
    line = floor(ahead + half + EPSILON) if distance > 0 else floor(ahead - half - EPSILON)
    lanes = span(across - other_half, across + other_half)
    free = [lane for lane in lanes if not (grid.at(line, lane) if along_x else grid.at(lane, line)) & SOLID]
    if len(free) == len(lanes) or other_half > 0.5:
        return 0.0
    return next((max(lane + other_half, min(lane + 1 - other_half, across)) - across for lane in free), 0.0)


def is_supported(grid: Grid, x: float, rx: float, feet: float) -> bool:
    """Seen from the side: whether any of the box rests on a solid tile."""
    row = round(feet)
    return abs(feet - row) < EPSILON and any(grid.at(column, row) & SOLID for column in span(x - rx, x + rx))


def find_ledge(grid: Grid, start: float, end: float, rx: float, floor_row: int) -> float | None:
    """Where a box that walks from `start` to `end` first has nothing under it, if it ever does."""
    if end > start:
        edges = [column + rx for column in range(floor(start - rx + EPSILON) + 1, floor(end - rx + EPSILON) + 1)]
    else:
        edges = [column - rx for column in range(floor(start + rx - EPSILON), floor(end + rx - EPSILON), -1)]
    return next((x for x in edges if not is_supported(grid, x, rx, floor_row)), None)
