"""The graph of tiles that a body can travel, and shortest ways over it. Bots and the solver share it."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from ecs_games.algorithms.grid import DOWN, FLOOR, HOLE, LADDER, ONE_WAY, ROPE, SOLID, UP, Cell, Grid, grip_at, is_wall
from ecs_games.algorithms.torus import FLAT, Torus

T = TypeVar("T")
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_BARRED_BY = tuple((dx, dy, SOLID | HOLE | ONE_WAY * (dy > 0)) for dx, dy in DIRECTIONS)


@dataclass(frozen=True)
class Graph:
    """Where a body one tile in size can go next from each tile."""

    grid: Grid
    falls: bool = False
    """Whether the body is seen from the side and under gravity. If not, it roams in four directions."""
    climbs: bool = False
    safe_drop: float = math.inf
    grips: int = ROPE
    """If it climbs, the flags of the tiles along which it can go sideways."""
    torus: Torus = FLAT

    def neighbours(self, cell: Cell) -> list[Cell]:
        column, row = cell
        rows, wrap = self.grid.rows, self.torus.wrap
        if not self.falls and self.torus is FLAT:
            return [(column + dx, row + dy) for dx, dy, bar in _BARRED_BY if not rows[row + dy][column + dx] & bar]
        if not self.falls:
            steps = ((wrap(column + dx, row + dy), bar) for dx, dy, bar in _BARRED_BY)
            return [near for near, bar in steps if near != cell and not self.grid.at(*near) & bar]
        above, below = wrap(column, row - 1), wrap(column, row + 1)
        here, under = rows[row][column], rows[below[1]][column]
        found: list[Cell | None] = []
        if self.holds(cell):
            sides = wrap(column + 1, row), wrap(column - 1, row)
            found += [self.landing(side) for side in sides if not rows[row][side[0]] & SOLID]
        if self.climbs:
            if here & LADDER and under & (LADDER | UP) != LADDER and not is_wall(rows[above[1]][column]):
                found.append(above)
            if under & DOWN:
                found.append(below)
            elif here & (LADDER | ROPE) and not under & (FLOOR | LADDER):
                found.append(self.landing(below))
        return [cell for cell in found if cell]

    def holds(self, cell: Cell) -> bool:
        """Whether a body that falls can stay on a tile, and leave it sideways."""
        under = self.grid.at(*self.torus.wrap(cell[0], cell[1] + 1))
        return bool(under & FLOOR or (self.climbs and grip_at(self.grid, *cell, self.grips)))

    def landing(self, cell: Cell) -> Cell | None:
        """Where a body that is let go on a tile comes to rest, or None if the fall would kill it or never end."""
        if not self.falls:
            return cell
        for drop in range(self.grid.height + 1):
            below = self.torus.wrap(cell[0], cell[1] + 1)
            if (under := self.grid.at(*below)) & FLOOR:
                return cell if drop <= self.safe_drop else None
            if self.climbs and (under & LADDER or grip_at(self.grid, *cell, self.grips)):
                return cell
            cell = below
        return None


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
