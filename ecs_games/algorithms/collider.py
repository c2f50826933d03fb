"""Moves a box among obstacles, one axis at a time. All that lies on the way is tested, so no speed tunnels.

A box is at its centre. A block that the box already overlaps does not stop it, so nothing is ever held inside one.
"""

from collections.abc import Container
from dataclasses import dataclass
from math import floor

from ecs_games.algorithms.grid import EPSILON, FLOOR, ONE_WAY, SOLID, grip_at
from ecs_games.algorithms.obstacles import Block, Obstacles
from ecs_games.algorithms.torus import FLAT, Torus

X, Y = 0, 1
"""The axes. A block's low side along one is `block[axis]`, and its high side `block[axis + 2]`."""
LET_GO = 0.001
"""How far a body is lowered to be clear of a one-way floor or a rope."""
_HAIR = 3 * EPSILON
_OVERHANG = 2
"""How far past a joined edge a block is looked for."""


@dataclass(slots=True)
class Collider:
    obstacles: Obstacles
    rx: float
    ry: float
    ignores: Container[int] = ()
    """The entities whose blocks are nothing to it, such as its own."""
    torus: Torus = FLAT
    grips: int = 0
    """The flags of the tiles that it can hang from. Each is a floor to it, at the tile's bottom."""

    def within(self, left: float, top: float, right: float, bottom: float, flags: int = SOLID) -> list[Block]:
        """The blocks with any of some flags that overlap a rectangle, in no order."""
        blocks = self._tiles(left, top, right, bottom, flags)
        return blocks + self._entities(left, top, right, bottom, flags) if self.obstacles.near else blocks

    def _tiles(self, left: float, top: float, right: float, bottom: float, flags: int) -> list[Block]:
        grid, wraps = self.obstacles.grid, self.torus is not FLAT
        found: list[Block] = []
        columns = range(floor(left + EPSILON), floor(right - EPSILON) + 1)
        for row in range(floor(top + EPSILON), floor(bottom - EPSILON) + 1):
            for column in columns:
                x, y = self.torus.wrap(column, row) if wraps else (column, row)
                if (tile := grid.at(x, y)) & flags or (
                    self.grips and flags & ONE_WAY and (tile := grip_at(grid, x, y - 1, self.grips))
                ):
                    found.append((column, row, column + 1, row + 1, tile, 0))
        return found

    def _entities(self, left: float, top: float, right: float, bottom: float, flags: int) -> list[Block]:
        found: list[Block] = []
        for dx, dy in ((0, 0),) if self.torus is FLAT else self.torus.images(left, top, right, bottom, _OVERHANG):
            near = self.obstacles.of_entities(left + dx, top + dy, right + dx, bottom + dy, flags)
            for x0, y0, x1, y1, kind, entity in near:
                if entity not in self.ignores:
                    found.append((x0 - dx, y0 - dy, x1 - dx, y1 - dy, kind, entity))
        return found

    def without_grips(self) -> "Collider":
        return Collider(self.obstacles, self.rx, self.ry, self.ignores, self.torus)

    def overlapped(self, x: float, y: float, flags: int = SOLID) -> list[Block]:
        return self.within(x - self.rx, y - self.ry, x + self.rx, y + self.ry, flags)

    def ahead(self, x: float, y: float, axis: int, distance: float, flags: int = 0) -> list[Block]:
        """The blocks that its leading side meets within a distance: by default, those that stop a body."""
        rx, ry, grid = self.rx, self.ry, self.obstacles.grid
        flags = flags or (FLOOR if axis == Y and distance > 0 else SOLID)
        half, across = (ry, grid.height + 1) if axis == Y else (rx, grid.width + 1)
        if distance > 0:
            lead = (y if axis == Y else x) + half
            low, high = lead, lead + min(distance, across) + _HAIR
        else:
            lead = (y if axis == Y else x) - half
            low, high = lead + max(distance, -across) - _HAIR, lead
        strip = (x - rx, low, x + rx, high) if axis == Y else (low, y - ry, high, y + ry)
        blocks = self._entities(*strip, flags) if self.obstacles.near else []
        if floor(low - _HAIR) != floor(high + _HAIR):  # or else it comes to no new tile
            blocks += self._tiles(*strip, flags)
        if not blocks:
            return blocks
        if distance > 0:
            return [block for block in blocks if lead - EPSILON < block[axis] <= lead + distance]
        return [block for block in blocks if lead + distance < block[axis + 2] <= lead + EPSILON]

    def sweep(self, x: float, y: float, axis: int, distance: float, flags: int = 0) -> float:
        """The coordinate along that axis that its centre reaches."""
        half = self.ry if axis == Y else self.rx
        if not (blocks := self.ahead(x, y, axis, distance, flags)):
            return (y if axis == Y else x) + distance
        if distance > 0:
            return min([block[axis] for block in blocks]) - half
        return max([block[axis + 2] for block in blocks]) + half

    def against(self, x: float, y: float, axis: int, way: float) -> list[Block]:
        """The blocks that lie flush against that side, and stop it."""
        return self.ahead(x, y, axis, EPSILON if way > 0 else -EPSILON)

    def floors(self, x: float, y: float) -> list[Block]:
        """Seen from the side, the blocks on which any of it rests."""
        return self.ahead(x, y, Y, EPSILON)

    def find_ledge(self, start: float, end: float, y: float) -> float | None:
        """Where a box that walks from `start` to `end` first has nothing under it, if it ever does."""
        rx, feet = self.rx, y + self.ry
        under = self.within(min(start, end) - rx, feet, max(start, end) + rx, feet + _HAIR, FLOOR)
        if end > start:
            edges = sorted(block[2] + rx for block in under if start - rx + EPSILON < block[2] <= end - rx + EPSILON)
        else:
            edges = [block[0] - rx for block in under if end + rx - EPSILON < block[0] <= start + rx - EPSILON]
            edges.sort(reverse=True)
        return next((x for x in edges if not self.floors(x, y)), None)

    def is_floored(self, start: float, end: float, y: float) -> bool:
        """Whether there is floor with no gap under every point from `start` to `end`."""
        reached, far = (start, end) if start < end else (end, start)
        feet = y + self.ry
        for left, top, right, _, _, _ in sorted(
            self.within(reached - EPSILON, feet, far + EPSILON, feet + _HAIR, FLOOR)
        ):
            if abs(top - feet) < EPSILON and left <= reached + EPSILON / 2 and right > reached:
                reached = right
        return reached > far

    def find_opening(self, x: float, y: float, axis: int, way: float, end: float) -> float | None:
        """For a box that presses on a wall along `axis` and slides across to `end`: where it passes a gap that fits."""
        across = 1 - axis
        start, half = (y, self.ry) if across == Y else (x, self.rx)
        middle, longer = (start + end) / 2, half + abs(end - start) / 2
        rx, ry, centre = (self.rx, longer, (x, middle)) if across == Y else (longer, self.ry, (middle, y))
        walls = Collider(self.obstacles, rx, ry, self.ignores, self.torus).against(*centre, axis, way)
        cleared = [block[across + 2] + half if end > start else block[across] - half for block in walls]
        for place in sorted(cleared, reverse=end < start):
            between = min(start, end) < place < max(start, end)
            if between and not self.against(*((x, place) if across == Y else (place, y)), axis, way):
                return place
        return None

    def sidestep(self, x: float, y: float, axis: int, way: float) -> float:
        """For a box that only clips a corner in its way: the least shift across that clears it. Otherwise 0."""
        across = 1 - axis
        centre, half = (y, self.ry) if across == Y else (x, self.rx)
        if half > 0.5 or not (walls := self.against(x, y, axis, way)):
            return 0.0
        places = (min(block[across] for block in walls) - half, max(block[across + 2] for block in walls) + half)
        clear = (
            place - centre
            for place in places
            if abs(place - centre) < 2 * half - EPSILON
            and not self.against(*((x, place) if across == Y else (place, y)), axis, way)
        )
        return min(clear, key=abs, default=0.0)


def nearest_first(blocks: list[Block], x: float, y: float) -> list[Block]:
    """By their distance from a point, and then in reading order."""

    def rank(block: Block) -> tuple[float, float, float, int]:
        gap = max(block[0] - x, x - block[2], 0) + max(block[1] - y, y - block[3], 0)
        return gap, block[1], block[0], block[5]

    return sorted(blocks, key=rank)
