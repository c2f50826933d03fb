"""Finds the fewest steps that push every crate onto a slot: A* over pushes, with walks as their cost."""

import heapq
from collections.abc import Callable, Collection, Iterator

from ecs_games.algorithms.bitboard import each_bit
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.warehouse import Floor, State, Warehouse

_FROZEN = -1


def fewest_steps(
    house: Warehouse, pusher: Cell, crates: Collection[Cell], spend: Callable[[], None]
) -> list[Cell] | None:
    """Each step as an offset, or None if no steps do it. `spend` is called for each position, and may raise."""
    floor = Floor(house)
    start = floor.pack([pusher]), floor.pack(crates)
    if start[1] & ~floor.live:
        return None
    needed = floor.needed
    pushes_left = {start[1]: sum(needed[crate] for crate in each_bit(start[1]))}
    best = {start: (0, start)}
    waiting = [(pushes_left[start[1]], 0, start)]
    while waiting:
        estimate, cost, state = heapq.heappop(waiting)
        if cost > best[state][0]:
            continue
        if estimate == cost:
            return floor.steps_through(start[0], _retrace(best, state))
        spend()
        for steps, after in _walks_and_pushes(floor, state):
            crate, moved = after
            left = pushes_left.get(moved)
            if left is None:
                left = estimate - cost + needed[moved & ~state[1]] - needed[crate]
                left = pushes_left[moved] = _FROZEN if floor.is_frozen(moved) else left
            total = cost + steps
            if left != _FROZEN and (after not in best or total < best[after][0]):
                best[after] = total, state
                heapq.heappush(waiting, (total + left, total, after))
    return None


def _walks_and_pushes(floor: Floor, state: State) -> Iterator[tuple[int, State]]:
    """What follows each push, and the steps that it takes with the walk before it."""
    edge, crates = state
    down, unseen, onto = floor.stride, floor.tiles ^ crates, floor.live & ~crates
    right, left = (onto >> 1 & crates) >> 1, (onto << 1 & crates) << 1
    below, above = (onto >> down & crates) >> down, (onto << down & crates) << down
    behind_a_crate = right | left | below | above
    steps = 1
    while edge:
        if edge & behind_a_crate:
            for after in floor.pushes(edge, crates, onto):
                yield steps, after
        unseen ^= edge
        edge = (edge << 1 | edge >> 1 | edge << down | edge >> down) & unseen
        steps += 1


def _retrace(best: dict[State, tuple[int, State]], state: State) -> list[int]:
    crate_sets = [state[1]]
    while (before := best[state][1]) != state:
        crate_sets.append(before[1])
        state = before
    return crate_sets[::-1]
