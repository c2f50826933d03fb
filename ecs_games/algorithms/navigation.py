"""The graph of tiles that a body can travel, and shortest ways over it. Bots and the solver share it."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from ecs_games.algorithms.grid import DOWN, HOLE, LADDER, SOLID, UP, Cell, Grid, is_wall

T = TypeVar("T")
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Graph:
    """Where a body one tile in size can go next from each tile."""

    grid: Grid
    falls: bool = False
    """Whether the body is seen from the side and under gravity. If not, it roams in four directions."""
    climbs: bool = False
    safe_drop: float = math.inf

    def neighbours(self, cell: Cell) -> list[Cell]:
        column, row = cell
        rows = self.grid.rows
        if not self.falls:
            return [
                (column + dx, row + dy) for dx, dy in DIRECTIONS if not rows[row + dy][column + dx] & (SOLID | HOLE)
            ]
        here, under = rows[row][column], rows[row + 1][column]
        found: list[Cell | None] = []
        if under & SOLID:
            found += [self.landing((side, row)) for side in (column + 1, column - 1) if not rows[row][side] & SOLID]
        if self.climbs:
            if here & LADDER and under & (LADDER | UP) != LADDER and not is_wall(rows[row - 1][column]):
                found.append((column, row - 1))
            if under & DOWN:
                found.append((column, row + 1))
            elif here & LADDER and not under & (SOLID | LADDER):
                found.append(self.landing((column, row + 1)))
        return [cell for cell in found if cell]

    def landing(self, cell: Cell) -> Cell | None:
        """Where a body that is let go on a tile comes to rest, or None if the fall would kill it."""
        column, start = cell
        if not self.falls:
            return cell
        rows, row = self.grid.rows, start
        while not rows[row + 1][column] & (SOLID | LADDER if self.climbs else SOLID):
            row += 1
        caught = not rows[row + 1][column] & SOLID
        return (column, row) if caught or row - start <= self.safe_drop else None


def explore(neighbours: Callable[[Cell], list[Cell]], start: Cell, came_from: dict[Cell, Cell]) -> Iterator[Cell]:
    """Every tile that can be reached, nearest first. Fills `came_from` as it goes, for `trace`."""
    came_from[start] = start
    waiting = deque([start])
    while waiting:
        cell = waiting.popleft()
        yield cell
        for neighbour in neighbours(cell):
            if neighbour not in came_from:
                came_from[neighbour] = cell
                waiting.append(neighbour)


def distances(neighbours: Callable[[Cell], list[Cell]], starts: Iterable[Cell], farthest: float) -> dict[Cell, int]:
    """The steps from the nearest start to each tile that is no farther than some number of them."""
    steps = dict.fromkeys(starts, 0)
    waiting = deque(steps)
    while waiting and steps[waiting[0]] + 1 <= farthest:
        cell = waiting.popleft()
        for neighbour in neighbours(cell):
            if neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                waiting.append(neighbour)
    return steps


def trace(came_from: dict[T, T], end: T) -> tuple[T, ...]:
    """The way from the start to an explored tile, with both ends."""
    way = [end]
    while came_from[way[-1]] != way[-1]:
        way.append(came_from[way[-1]])
    return tuple(reversed(way))


def shortest_way(
    neighbours: Callable[[Cell], list[Cell]],
    start: Cell,
    goals: Container[Cell],
    most_tiles: float = math.inf,
) -> tuple[Cell, ...] | None:
    """The way to the nearest goal, with both ends, or None if none is among the nearest `most_tiles`."""
    came_from: dict[Cell, Cell] = {}
    for count, cell in enumerate(explore(neighbours, start, came_from)):
        if cell in goals:
            return trace(came_from, cell)
        if count >= most_tiles:
            break
    return None
