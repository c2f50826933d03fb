"""Finds the fewest steps that push every crate onto a slot: A* over pushes, with walks as their cost."""

import heapq
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from ecs_games.algorithms.grid import Cell

_State = tuple[int, int]
"""The pusher's tile and a bit for each crate's, with tiles numbered in reading order."""


@dataclass(frozen=True)
class Warehouse:
    floor: frozenset[Cell]
    slots: frozenset[Cell]

    def pushes_needed(self) -> dict[Cell, int]:
        """For each tile from which a lone crate could reach a slot, the fewest pushes."""
        needed = dict.fromkeys(self.slots & self.floor, 0)
        waiting = list(needed)
        for x, y in waiting:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                crate, pusher = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
                if crate not in needed and crate in self.floor and pusher in self.floor:
                    needed[crate] = needed[x, y] + 1
                    waiting.append(crate)
        return needed


def fewest_steps(
    house: Warehouse, pusher: Cell, crates: Collection[Cell], spend: Callable[[], None]
) -> list[Cell] | None:
    """Each step as an offset, or None if no steps do it. `spend` is called for each position, and may raise."""
    return _Search(house).run(pusher, crates, spend)


class _Search:
    def __init__(self, house: Warehouse) -> None:
        self._stride = max(x for x, _ in house.floor) + 3
        self._steps = {-self._stride: (0, -1), self._stride: (0, 1), -1: (-1, 0), 1: (1, 0)}
        self._floor = set(map(self._number, house.floor))
        self._needed = {self._number(cell): pushes for cell, pushes in house.pushes_needed().items()}
        self._slots = sum(1 << self._number(cell) for cell in house.slots & house.floor)

    def run(self, pusher: Cell, crates: Collection[Cell], spend: Callable[[], None]) -> list[Cell] | None:
        tiles = list(map(self._number, crates))
        if not self._needed.keys() >= set(tiles):
            return None
        start = (self._number(pusher), sum(1 << tile for tile in tiles))
        best: dict[_State, tuple[int, _State, int]] = {start: (0, start, 0)}
        waiting = [(sum(self._needed[tile] for tile in tiles), 0, start)]
        while waiting:
            estimate, cost, state = heapq.heappop(waiting)
            if cost > best[state][0]:
                continue
            if not state[1] & ~self._slots:
                return self._retrace(best, state)
            spend()
            for walked, step, after in self._pushes(state):
                total = cost + walked + 1
                if after not in best or total < best[after][0]:
                    best[after] = (total, state, step)
                    left = estimate - cost + self._needed[after[0] + step] - self._needed[after[0]]
                    heapq.heappush(waiting, (total + left, total, after))
        return None

    def _number(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._stride + cell[0] + 1

    def _walks(self, state: _State) -> dict[int, tuple[int, int]]:
        """For each tile in reach without pushing: how far it is, and the last step there."""
        floor, crates = self._floor, state[1]
        found = {state[0]: (0, 0)}
        waiting = [state[0]]
        for tile in waiting:
            for step in self._steps:
                if (near := tile + step) in floor and near not in found and not crates >> near & 1:
                    found[near] = (found[tile][0] + 1, step)
                    waiting.append(near)
        return found

    def _pushes(self, state: _State) -> Iterator[tuple[int, int, _State]]:
        crates = state[1]
        for tile, (walked, _) in self._walks(state).items():
            for step in self._steps:
                crate, beyond = tile + step, tile + 2 * step
                if crates >> crate & 1 and beyond in self._needed and not crates >> beyond & 1:
                    moved = crates ^ 1 << crate ^ 1 << beyond
                    if not self._is_frozen(moved, beyond):
                        yield walked, step, (crate, moved)

    def _is_frozen(self, crates: int, tile: int) -> bool:
        """Nothing in a full square of crates and walls ever moves again, so its crates had better be home."""
        for across in (-1, 1):
            for down in (-self._stride, self._stride):
                square = (tile, tile + across, tile + down, tile + across + down)
                full = all(crates >> one & 1 or one not in self._floor for one in square)
                if full and any((crates & ~self._slots) >> one & 1 for one in square):
                    return True
        return False

    def _retrace(self, best: dict[_State, tuple[int, _State, int]], state: _State) -> list[Cell]:
        steps = []
        while (before := best[state][1]) != state:
            walks, step = self._walks(before), best[state][2]
            tile = state[0]
            while step:
                steps.append(self._steps[step])
                tile -= step
                step = walks[tile][1]
            state = before
        return steps[::-1]
