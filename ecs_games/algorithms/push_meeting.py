"""Finds some steps that push every crate onto a slot: it pushes from the start and pulls from the end until they meet.

Walks cost nothing here, so positions that differ only by a walk are one, and there are far fewer.
"""

import heapq
import itertools
from collections.abc import Callable, Collection, Iterator

from ecs_games.algorithms.bitboard import each_bit
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.warehouse import Floor, State, Warehouse

_Position = tuple[int, int]
"""All the tiles to which the pusher can walk, and the crates."""

_GREED = 3
"""How many pushes made weigh as much as one still to make."""
_NO_WAY = 20
"""The pushes guessed for a crate that can reach no target until another makes room."""


def some_steps(
    house: Warehouse, pusher: Cell, crates: Collection[Cell], spend: Callable[[], None]
) -> list[Cell] | None:
    """Each step as an offset, or None if no steps do it. `spend` is called for each position, and may raise."""
    floor = Floor(house)
    first_tile, first_crates = start = floor.pack([pusher]), floor.pack(crates)
    if first_crates & ~floor.live:
        return None
    forward = _Front(floor, [start], floor.slots, pulls=False)
    backward = _Front(floor, list(_endings(floor)), first_crates, pulls=True)
    # With slots to spare there are too many ends to start from.
    fronts = [forward, backward] if len(crates) == floor.slots.bit_count() else [forward]
    for front in itertools.cycle(fronts):
        if (position := front.advance()) is None:
            break
        if front is forward and not position[1] & ~floor.slots:
            return floor.steps_through(first_tile, forward.trail(position)[::-1])
        if position in forward.came_from and position in backward.came_from:
            return floor.steps_through(first_tile, forward.trail(position)[::-1] + backward.trail(position)[1:])
        spend()
    return None


def _endings(floor: Floor) -> Iterator[State]:
    """Every slot filled, with the pusher in each of the rooms that this leaves."""
    free = floor.tiles ^ floor.slots
    while free:
        pusher = free & -free
        yield pusher, floor.slots
        free ^= floor.reach(pusher, floor.slots)


class _Front:
    """A best-first search from one end, which makes for crates on `targets`."""

    def __init__(self, floor: Floor, starts: list[State], targets: int, *, pulls: bool) -> None:
        self._floor, self._targets, self._pulls = floor, targets, pulls
        self._nearest: dict[int, list[tuple[int, int]]] = {}
        """For a crate's tile, how far each target is and its bit, the nearest first."""
        self._guesses: dict[int, int | None] = {}
        self._walked: dict[int, int] = {}
        """For a set of crates, the pusher's tiles with which it has been searched."""
        self._waiting: list[tuple[int, int, State, _Position | None]] = [(0, 0, start, None) for start in starts]
        self.came_from: dict[_Position, _Position | None] = {}

    def advance(self) -> _Position | None:
        """Search the most promising new position, if there is one."""
        floor, walked, waiting = self._floor, self._walked, self._waiting
        while waiting:
            _, made, (pusher, crates), before = heapq.heappop(waiting)
            if walked.get(crates, 0) & pusher:
                continue
            room = floor.reach(pusher, crates)
            walked[crates] = walked.get(crates, 0) | room
            position = room, crates
            self.came_from[position] = before
            following = floor.pulls(room, crates) if self._pulls else floor.pushes(room, crates, floor.live & ~crates)
            for after in following:
                if not walked.get(after[1], 0) & after[0] and (guess := self._guess(after[1])) is not None:
                    heapq.heappush(waiting, (_GREED * guess + made, made + 1, after, position))
            return position
        return None

    def trail(self, position: _Position | None) -> list[int]:
        """The sets of crates from this position back to where the search began."""
        crate_sets = []
        while position:
            crate_sets.append(position[1])
            position = self.came_from[position]
        return crate_sets

    def _guess(self, crates: int) -> int | None:
        """About how many pushes are left, or None if it is hopeless."""
        if crates not in self._guesses:
            self._guesses[crates] = None if not self._pulls and self._floor.is_frozen(crates) else self._match(crates)
        return self._guesses[crates]

    def _match(self, crates: int) -> int | None:
        """The pushes that it takes if each crate in turn goes to the nearest target still free."""
        total, free = 0, self._targets & ~crates
        for crate in each_bit(crates & ~self._targets):
            if crate not in self._nearest:
                self._nearest[crate] = list(self._targets_from(crate))
            if not (nearest := self._nearest[crate]):
                return None
            for pushes, target in nearest:
                if target & free:
                    total += pushes
                    free ^= target
                    break
            else:
                total += _NO_WAY
        return total

    def _targets_from(self, crate: int) -> Iterator[tuple[int, int]]:
        tiles = self._floor.tiles
        edge, unseen, pushes = crate, tiles, 0
        while edge:
            yield from ((pushes, target) for target in each_bit(edge & self._targets))
            unseen ^= edge
            moved = 0
            for step in (1, self._floor.stride):
                if self._pulls:
                    moved |= edge << step & tiles >> step | edge >> step & tiles << step
                else:
                    moved |= (edge & tiles << step) << step | (edge & tiles >> step) >> step
            edge, pushes = moved & unseen, pushes + 1
