"""Carves a maze with keys and doors that can always be won.

A random spanning tree joins the cells. Doors on one branch of it cut the tree into a chain of zones.
Loops join only cells of one zone, so none leads round a door, and each zone holds the key to its way out.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

Cell = tuple[int, int]
"""A tile's column and row, from the top left."""

_Below = Callable[[int], int]
_Tree = dict[Cell, Cell]
"""Every place but the roots, with the place it was reached from. Parents come before their children."""

_START = (1, 1)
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
    cells = [(2 * x + 1, 2 * y + 1) for y in range(height) for x in range(width)]
    _check_room(width, height, cells, locks, sum(scatter), clearance)

    tree = _span(cells, below)
    gates = _choose_gates(tree, locks)
    zones = _number_zones(tree, gates)
    corridors = [tile for cell, parent in tree.items() for tile in (_between(parent, cell), cell)]
    floor = {_START, *corridors, *_knock_through(tree, zones, loops, below)}

    doors = tuple(_between(tree[gate], gate) for gate in gates)
    keys, goal = _hide_keys_and_goal(floor, zones, locks)
    taken = {*keys, *doors, goal}
    free = [tile for tile in corridors if tile not in taken and _steps_from_start(tile) > clearance]
    return Maze(
        open=tuple(bytes((x, y) in floor for x in range(2 * width + 1)) for y in range(2 * height + 1)),
        start=_START,
        heading=0 if (2, 1) in floor else 90,
        keys=keys,
        doors=doors,
        goal=goal,
        scattered=_scatter(free, scatter, below),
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


def _check_room(width: int, height: int, cells: list[Cell], locks: int, things: int, clearance: int) -> None:
    # No tree has a shorter way to the far corner, and its first passage leads to the first key.
    most_locks = width + height - 3
    if locks > most_locks:
        raise ValueError(
            f"too many locks for a maze of {width}x{height} cells: {locks} asked for, room for {most_locks}; "
            "use fewer locks or a larger maze"
        )
    # The passage into a cell is at worst one step nearer, and keys, doors and goal may all be far ones.
    far_tiles = sum((steps > clearance) + (steps - 1 > clearance) for steps in map(_steps_from_start, cells))
    room = max(0, far_tiles - 2 * locks - 1)
    if things > room:
        raise ValueError(
            f"too many things to scatter in a maze of {width}x{height} cells: {things} asked for, "
            f"room for {room} at more than {clearance} steps from the start; "
            "use fewer things or locks, less clearance or a larger maze"
        )


def _steps_from_start(tile: Cell) -> int:
    return tile[0] - _START[0] + tile[1] - _START[1]


def _around(tile: Cell, step: int) -> tuple[Cell, ...]:
    x, y = tile
    return (x + step, y), (x, y + step), (x - step, y), (x, y - step)


def _between(one: Cell, other: Cell) -> Cell:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2


def _span(cells: list[Cell], below: _Below) -> _Tree:
    """Join the cells mostly depth first, which makes winding corridors."""
    tree: _Tree = {}
    unvisited = set(cells) - {_START}
    trail = [_START]
    while unvisited:
        if ways := [cell for cell in _around(trail[-1], 2) if cell in unvisited]:
            cell = ways[below(len(ways))]
            unvisited.remove(cell)
            tree[cell] = trail[-1]
            trail.append(cell)
            if below(_RUN) == 0:
                # Forking far back would grow rival branches, which doors cannot split into even zones.
                fork = -1 - below(min(len(trail), _RUN))
                trail[fork], trail[-1] = trail[-1], trail[fork]
        else:
            trail.pop()
    return tree


def _choose_gates(tree: _Tree, locks: int) -> list[Cell]:
    """The first cell behind each door, chosen so that the zones are of like size."""
    behind = Counter([_START, *tree])
    for cell in reversed(tree):
        behind[tree[cell]] += behind[cell]
    trunk = _trunk(tree, behind, locks + 2)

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


def _trunk(tree: _Tree, behind: Counter[Cell], length: int) -> list[Cell]:
    """A way from the start of at least `length` cells, taking the largest branch at each fork."""
    longest = Counter([_START, *tree])
    for cell in reversed(tree):
        longest[tree[cell]] = max(longest[tree[cell]], longest[cell] + 1)
    trunk = [_START]
    while branches := [
        cell for cell in _around(trunk[-1], 2) if tree.get(cell) == trunk[-1] and len(trunk) + longest[cell] >= length
    ]:
        trunk.append(max(branches, key=behind.__getitem__))
    return trunk


def _number_zones(tree: _Tree, gates: list[Cell]) -> dict[Cell, int]:
    """How many doors lie between the start and each cell."""
    entered = set(gates)
    zones = {_START: 0}
    for cell, parent in tree.items():
        zones[cell] = zones[parent] + (cell in entered)
    return zones


def _knock_through(tree: _Tree, zones: dict[Cell, int], share: float, below: _Below) -> list[Cell]:
    walls = [
        _between(cell, other)
        for cell, zone in zones.items()
        for other in _around(cell, 2)[:2]
        if zones.get(other) == zone and tree.get(cell) != other and tree.get(other) != cell
    ]
    count = round(share * len(walls))
    for index in range(count):
        pick = index + below(len(walls) - index)
        walls[index], walls[pick] = walls[pick], walls[index]
    return walls[:count]


def _flood(floor: set[Cell], roots: list[Cell]) -> _Tree:
    """The shortest ways from the roots to all other floor, nearest tiles first."""
    tree: _Tree = {}
    unvisited = floor.difference(roots)
    queue = list(roots)
    for tile in queue:
        for other in _around(tile, 1):
            if other in unvisited:
                unvisited.remove(other)
                tree[other] = tile
                queue.append(other)
    return tree


def _hide_keys_and_goal(floor: set[Cell], zones: dict[Cell, int], locks: int) -> tuple[tuple[Cell, ...], Cell]:
    """Put the goal far from the start, and each key off the direct way between the two."""
    dead_ends = {cell for cell in zones if len(floor.intersection(_around(cell, 1))) == 1}

    def hiding_places(nearest_first: list[Cell]) -> list[list[Cell]]:
        """Each zone's dead ends, or its farthest cell if it has none."""
        by_zone: list[list[Cell]] = [[] for _ in range(locks + 1)]
        for tile in nearest_first:
            if tile in zones:
                by_zone[zones[tile]].append(tile)
        return [[cell for cell in cells if cell in dead_ends] or cells[-1:] for cells in by_zone]

    from_start = _flood(floor, [_START])
    goal = hiding_places(list(from_start))[locks][-1]
    direct = [goal]
    while direct[-1] != _START:
        direct.append(from_start[direct[-1]])
    detours = hiding_places([*direct[:-1], *_flood(floor, direct)])
    # The nearest dead end shows its key in passing, and the farthest is a tedious walk back.
    return tuple(places[len(places) // 2] for places in detours[:locks]), goal


def _scatter(free: list[Cell], counts: Sequence[int], below: _Below) -> tuple[tuple[Cell, ...], ...]:
    """Pick one tile from each equal stretch of `free`, which is in corridor order, so that none bunch."""
    groups = []
    for count in counts:
        edges = [len(free) * part // max(count, 1) for part in range(count + 1)]
        group = tuple(free[low + below(high - low)] for low, high in pairwise(edges))
        groups.append(group)
        taken = set(group)
        free = [tile for tile in free if tile not in taken]
    return tuple(groups)
