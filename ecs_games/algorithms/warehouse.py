"""The rules of pushing crates, with each set of tiles held in one integer."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from ecs_games.algorithms.bitboard import each_bit
from ecs_games.algorithms.grid import Cell

State = tuple[int, int]
"""The pusher's bit, and a bit for each crate."""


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


class Floor:
    """A warehouse prepared for searching. Tiles are bits, in reading order."""

    def __init__(self, house: Warehouse) -> None:
        # A spare bit after each row keeps a shift from wrapping into the next.
        self.stride = max(x for x, _ in house.floor) + 2
        self.tiles = self.pack(house.floor)
        self.slots = self.pack(house.slots & house.floor)
        self.needed = {self.pack([cell]): pushes for cell, pushes in house.pushes_needed().items()}
        self.live = sum(self.needed)
        """The tiles from which a lone crate could reach a slot."""

    def pack(self, cells: Iterable[Cell]) -> int:
        return sum(1 << y * self.stride + x for x, y in cells)

    def reach(self, pusher: int, crates: int) -> int:
        """The tiles to which the pusher can walk."""
        free = unseen = self.tiles ^ crates
        edge, down = pusher, self.stride
        while edge:
            unseen ^= edge
            edge = (edge << 1 | edge >> 1 | edge << down | edge >> down) & unseen
        return free ^ unseen

    def pushes(self, standing: int, crates: int, onto: int) -> list[State]:
        """What follows each push from a tile of `standing` that puts a crate on a tile of `onto`."""
        found = []
        for step in (1, self.stride):
            onward, back = standing << step & crates & onto >> step, standing >> step & crates & onto << step
            while onward:
                onward ^= (crate := onward & -onward)
                found.append((crate, crates ^ crate ^ crate << step))
            while back:
                back ^= (crate := back & -back)
                found.append((crate, crates ^ crate ^ crate >> step))
        return found

    def pulls(self, standing: int, crates: int) -> list[State]:
        """What came before each push that leaves the pusher on a tile of `standing`, which is all that it can reach."""
        found = []
        for step in (1, self.stride):
            if ends := standing & standing << step & crates >> step:
                found += [(end >> step, crates ^ end ^ end << step) for end in each_bit(ends)]
            if ends := standing & standing >> step & crates << step:
                found += [(end << step, crates ^ end ^ end >> step) for end in each_bit(ends)]
        return found

    def is_frozen(self, crates: int) -> bool:
        """Whether some crate off the slots can never move again, even when all that can move are taken away."""
        live, down, astray = self.live, self.stride, crates & ~self.slots
        while crates & astray:
            free = self.tiles ^ crates
            across = free << 1 & free >> 1 & (live << 1 | live >> 1)
            along = free << down & free >> down & (live << down | live >> down)
            if not (movable := crates & (across | along)):
                return True
            crates ^= movable
        return False

    def steps_through(self, pusher: int, crate_sets: list[int]) -> list[Cell]:
        """The fewest steps that take the crates through these places, each of which is one push from the last."""
        steps = []
        offsets = {-self.stride: (0, -1), self.stride: (0, 1), -1: (-1, 0), 1: (1, 0)}
        start = pusher.bit_length() - 1
        for before, after in pairwise(crate_sets):
            crate, beyond = (before & ~after).bit_length() - 1, (after & ~before).bit_length() - 1
            walk = _walk(start, 2 * crate - beyond, self.tiles ^ before, list(offsets))
            steps += [offsets[step] for step in (*walk, beyond - crate)]
            start = crate
        return steps


def _walk(start: int, end: int, free: int, steps: list[int]) -> list[int]:
    """A shortest walk between two tiles, which are given by the numbers of their bits."""
    last_step = {start: 0}
    waiting = [start]
    for tile in waiting:
        for step in steps:
            if (near := tile + step) >= 0 and near not in last_step and free >> near & 1:
                last_step[near] = step
                waiting.append(near)
    walk = []
    while end != start:
        walk.append(last_step[end])
        end -= last_step[end]
    return walk[::-1]
