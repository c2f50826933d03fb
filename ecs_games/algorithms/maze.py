"""Carves a maze with keys and doors that can always be won.

A random spanning tree joins the cells. Doors on one branch of it cut the tree into a chain of zones.
Loops join only cells of one zone, so none leads round a door, and each zone holds the key to its way out.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

Cell = tuple[int, int]
"""A tile's column and row, from the top left."""

_Below = Callable[[int], int]
_Ways = tuple[int, int, int, int]
"""What a step east, south, west and north adds to a tile's number."""
_Tree = dict[int, int]
"""Every place but the roots, with the place it was reached from. Parents come before their children.

While carving, a tile is its number in reading order, which is several times as quick as a pair.
"""

_RUN = 8
"""Carving forks about once in this many cells. Without forks a maze is a few very long corridors."""


class Maze(NamedTuple):
    """A map of tiles and what stands where. No two things share a tile."""

    open: tuple[bytes, ...]
    """Rows of tiles from the top: 1 is floor, 0 is wall. A door stands on floor."""
    start: Cell
    heading: int
    """The way of an open corridor from the start: 0 is east, 90 is south."""
    keys: tuple[Cell, ...]
    """In the order they must be taken, each reachable before the door of the same index."""
    doors: tuple[Cell, ...]
    goal: Cell
    """Behind every door."""
    scattered: tuple[tuple[Cell, ...], ...]
    """The tiles for each count asked for."""


def carve(
    width: int,
    height: int,
    *,
    loops: float,
    locks: int,
    scatter: Sequence[int],
    clearance: int,
    below: Callable[[int], int],
) -> Maze:
    """Make a maze of `width` by `height` cells, which is `2 * width + 1` by `2 * height + 1` tiles.

    `loops` is the share, 0 to 1, of the walls inside a zone to knock through. Each count in `scatter`
    gets that many tiles, more than `clearance` steps from the start even if there were no walls.
    `below(n)` gives a random integer from 0 to `n - 1`.

    Raises ValueError unless every seed could meet the request, so a level that loads once always loads.
    """
    _check_ranges(width, height, loops, locks, scatter, clearance)
    across, down = 2 * width + 1, 2 * height + 1
    start, ways = across + 1, (1, across, -1, -across)
    cells = [y * across + x for y in range(1, down, 2) for x in range(1, across, 2)]

    def place(tile: int) -> Cell:
        return tile % across, tile // across

    _check_room(width, height, locks, sum(scatter), clearance)
    tree = _span(cells, ways, below)
    gates = _choose_gates(tree, start, ways, locks)
    zones = _number_zones(tree, start, gates)
    corridors = [tile for cell, parent in tree.items() for tile in ((parent + cell) // 2, cell)]
    floor = bytearray(across * down)
    for tile in (start, *corridors, *_knock_through(tree, zones, ways, loops, below)):
        floor[tile] = 1

    doors = [(tree[gate] + gate) // 2 for gate in gates]
    keys, goal = _hide_keys_and_goal(floor, start, ways, zones, locks)
    taken = {*keys, *doors, goal}
    free = [tile for tile in corridors if tile not in taken and tile % across + tile // across - 2 > clearance]
    return Maze(
        open=tuple(bytes(floor[first : first + across]) for first in range(0, len(floor), across)),
        start=place(start),
        heading=0 if floor[start + 1] else 90,
        keys=tuple(map(place, keys)),
        doors=tuple(map(place, doors)),
        goal=place(goal),
        scattered=tuple(tuple(map(place, group)) for group in _scatter(free, scatter, below)),
    )


def _check_ranges(width: int, height: int, loops: float, locks: int, scatter: Sequence[int], clearance: int) -> None:
    if min(width, height) < 1 or width * height < 2:
        raise ValueError(
            f"a maze of {width}x{height} cells is too small: it needs a cell for the start and another for the goal"
        )
    if not 0 <= loops <= 1:
        raise ValueError(f"loops is a share from 0 to 1, not {loops}")
    for name, number in ("locks", locks), ("clearance", clearance), *(("a count", n) for n in scatter):
        if number < 0:
            raise ValueError(f"{name} must be 0 or more, not {number}")


def _check_room(width: int, height: int, locks: int, things: int, clearance: int) -> None:
    # No tree has a shorter way to the far corner, and its first passage leads to the first key.
    most_locks = width + height - 3
    if locks > most_locks:
        raise ValueError(
            f"too many locks for a maze of {width}x{height} cells: {locks} asked for, room for {most_locks}; "
            "use fewer locks or a larger maze"
        )
    # The passage into a cell is at worst one step nearer, and keys, doors and goal may all be far ones.
    steps_to_cells = [2 * (x + y) for y in range(height) for x in range(width)]
    far_tiles = sum([(steps > clearance) + (steps - 1 > clearance) for steps in steps_to_cells])
    room = max(0, far_tiles - 2 * locks - 1)
    if things > room:
        raise ValueError(
            f"too many things to scatter in a maze of {width}x{height} cells: {things} asked for, "
            f"room for {room} at more than {clearance} steps from the start; "
            "use fewer things or locks, less clearance or a larger maze"
        )


def _span(cells: list[int], ways: _Ways, below: _Below) -> _Tree:
    """Join the cells mostly depth first, which makes winding corridors."""
    tree: _Tree = {}
    trail, unvisited = cells[:1], set(cells[1:])
    east, south, west, north = (2 * way for way in ways)
    while unvisited:
        here = trail[-1]
        if choices := [cell for cell in (here + east, here + south, here + west, here + north) if cell in unvisited]:
            cell = choices[below(len(choices))]
            unvisited.remove(cell)
            tree[cell] = here
            trail.append(cell)
            if below(_RUN) == 0:
                # Forking far back would grow rival branches, which doors cannot split into even zones.
                fork = -1 - below(min(len(trail), _RUN))
                trail[fork], trail[-1] = trail[-1], trail[fork]
        else:
            trail.pop()
    return tree


def _choose_gates(tree: _Tree, start: int, ways: _Ways, locks: int) -> list[int]:
    """The first cell behind each door, chosen so that the zones are of like size."""
    behind = dict.fromkeys([start, *tree], 1)
    for cell, parent in reversed(tree.items()):
        behind[parent] += behind[cell]
    trunk = _trunk(tree, start, ways, behind, locks + 2)

    gates = []
    previous = 0
    for doors_left in range(locks, 0, -1):
        wanted = behind[trunk[previous]] * doors_left / (doors_left + 1)
        first, last = max(previous + 1, 2), len(trunk) - doors_left
        index = bisect_left(trunk, -wanted, first, last, key=lambda cell: -behind[cell])
        if index > first and behind[trunk[index - 1]] - wanted < wanted - behind[trunk[index]]:
            index -= 1
        gates.append(trunk[index])
        previous = index
    return gates


def _trunk(tree: _Tree, start: int, ways: _Ways, behind: dict[int, int], length: int) -> list[int]:
    """A way from the start of at least `length` cells, taking the largest branch at each fork."""
    longest = dict.fromkeys(behind, 1)
    for cell, parent in reversed(tree.items()):
        if longest[cell] >= longest[parent]:
            longest[parent] = longest[cell] + 1
    trunk = [start]
    while True:
        here, best = trunk[-1], 0
        for way in ways:
            cell = here + 2 * way
            if tree.get(cell) == here and len(trunk) + longest[cell] >= length and behind[cell] > behind.get(best, 0):
                best = cell
        if not best:
            return trunk
        trunk.append(best)


def _number_zones(tree: _Tree, start: int, gates: list[int]) -> dict[int, int]:
    """How many doors lie between the start and each cell."""
    entered = set(gates)
    zones = {start: 0}
    for cell, parent in tree.items():
        zones[cell] = zones[parent] + (cell in entered)
    return zones


def _knock_through(tree: _Tree, zones: dict[int, int], ways: _Ways, share: float, below: _Below) -> list[int]:
    onward = ways[:2]
    walls = [
        cell + way
        for cell, zone in zones.items()
        for way in onward
        if zones.get(other := cell + 2 * way) == zone and tree.get(cell) != other and tree.get(other) != cell
    ]
    count = round(share * len(walls))
    for index in range(count):
        pick = index + below(len(walls) - index)
        walls[index], walls[pick] = walls[pick], walls[index]
    return walls[:count]


def _flood(floor: bytearray, ways: _Ways, roots: list[int]) -> _Tree:
    """The shortest ways from the roots to all other floor, nearest tiles first."""
    tree: _Tree = {}
    unvisited, queue = list(floor), list(roots)
    for tile in roots:
        unvisited[tile] = 0
    for tile in queue:
        for way in ways:
            if unvisited[other := tile + way]:
                unvisited[other] = 0
                tree[other] = tile
                queue.append(other)
    return tree


def _hide_keys_and_goal(
    floor: bytearray, start: int, ways: _Ways, zones: dict[int, int], locks: int
) -> tuple[list[int], int]:
    """Put the goal far from the start, and each key off the direct way between the two."""
    east, south, west, north = ways
    dead_ends = {at for at in zones if floor[at + east] + floor[at + south] + floor[at + west] + floor[at + north] == 1}

    def hiding_places(nearest_first: list[int]) -> list[list[int]]:
        """Each zone's dead ends, or its farthest cell if it has none."""
        by_zone: list[list[int]] = [[] for _ in range(locks + 1)]
        for cell in filter(zones.__contains__, nearest_first):
            by_zone[zones[cell]].append(cell)
        return [[cell for cell in cells if cell in dead_ends] or cells[-1:] for cells in by_zone]

    from_start = _flood(floor, ways, [start])
    goal = hiding_places(list(from_start))[locks][-1]
    direct = [goal]
    while direct[-1] != start:
        direct.append(from_start[direct[-1]])
    detours = hiding_places([*direct[:-1], *_flood(floor, ways, direct)])
    # The nearest dead end shows its key in passing, and the farthest is a tedious walk back.
    return [places[len(places) // 2] for places in detours[:locks]], goal


def _scatter(free: list[int], counts: Sequence[int], below: _Below) -> list[list[int]]:
    """Pick one tile from each equal stretch of `free`, which is in corridor order, so that none bunch."""
    groups = []
    for count in counts:
        edges = [len(free) * part // max(count, 1) for part in range(count + 1)]
        groups.append([free[low + below(high - low)] for low, high in pairwise(edges)])
        taken = set(groups[-1])
        free = [tile for tile in free if tile not in taken]
    return groups
