"""A generous graph of the places where a body can rest, and of the steps, climbs and leaps between them.

It only guides a search through the real systems, so a hop too many or too few costs time and never truth.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ecs_games.algorithms.grid import DOWN, FLOOR, HOLE, LADDER, ONE_WAY, ROPE, SOLID, Cell, Grid, is_wall
from ecs_games.algorithms.navigation import DIRECTIONS

_TAKE_OFF = 0.5
_DROP = 0.2
"""What a leap costs, and each tile that it falls. A step costs 1."""
_COMFORT = 0.8
"""The share of its longest leap that a body makes with ease."""
_STRAIN = 4.0
"""What each tile beyond that costs."""
_SLACK = 0.5
"""How far a leap may seem to fall short and still be tried, in tiles."""


@dataclass(frozen=True)
class Legs:
    """A body's own numbers, in tiles and seconds."""

    rx: float = 0.5
    ry: float = 0.5
    gravity: float = 0.0
    """Without any, it roams in four directions."""
    jump_height: float = 0.0
    air_speed: float = 0.0
    air_acceleration: float = math.inf
    coyote: float = 0.0
    climbs: bool = False
    leaves_ladders_anywhere: bool = False
    wraps_x: bool = False
    wraps_y: bool = False

    @cached_property
    def jump_speed(self) -> float:
        return math.sqrt(2 * self.gravity * self.jump_height)

    def apex(self, rising: float) -> float:
        """How much higher a body gets that rises at this speed."""
        return max(0.0, rising) ** 2 / (2 * self.gravity)

    def seconds_to(self, drop: float, rising: float) -> float:
        """Until it comes down so far below where it is; or to its apex, if that is lower."""
        return max(0.0, rising + math.sqrt(max(0.0, rising**2 + 2 * self.gravity * drop))) / self.gravity

    def range_in(self, seconds: float, speed: float) -> float:
        """How far it gets through the air, from a speed that way."""
        if self.air_acceleration == math.inf:
            return self.air_speed * seconds
        if not self.air_acceleration:
            return speed * seconds
        speeding = min(seconds, max(0.0, self.air_speed - speed) / self.air_acceleration)
        reached = speed + self.air_acceleration * speeding
        return (speed + reached) / 2 * speeding + reached * (seconds - speeding)


@dataclass(frozen=True)
class Features:
    """What a map's flags do not tell. Each tile is one that a body's feet are in."""

    deadly: frozenset[Cell] = frozenset()
    swept: frozenset[Cell] = frozenset()
    """Where a platform can carry it."""
    springs: frozenset[tuple[Cell, float]] = frozenset()
    """Each with the speed at which it throws."""
    passages: frozenset[tuple[Cell, Cell]] = frozenset()
    sights: frozenset[Cell] = frozenset()
    """Worth touching, even in mid-air."""


class Hop(NamedTuple):
    to: Cell
    dx: int
    dy: int
    """These two go on past an edge that wraps."""
    across: int
    """How many columns it crosses, which is more than `dx` round an overhang."""
    cost: float
    flies: bool = False


class Chart:
    def __init__(self, grid: Grid, legs: Legs, features: Features) -> None:
        self.grid, self.legs, self.features = grid, legs, features
        self.springs, self._passages = dict(features.springs), dict(features.passages)
        cells = [(column, row) for row in range(grid.height) for column in range(grid.width)]
        self._roomy = {cell for cell in cells if self._has_room(cell)} - (features.deadly - features.swept)
        self.firm = {cell for cell in self._roomy - features.deadly if self._holds(cell)}
        """The footholds that are always there."""
        self.footholds = self.firm | (features.swept & self._roomy)
        self._hops: dict[Cell, list[Hop]] = {}

    def beside(self, cell: Cell, dx: int, dy: int) -> Cell:
        column, row = cell[0] + dx, cell[1] + dy
        return (
            column % self.grid.width if self.legs.wraps_x else column,
            row % self.grid.height if self.legs.wraps_y else row,
        )

    def hops(self, cell: Cell) -> list[Hop]:
        """From a foothold, or from a sight in mid-air."""
        if cell not in self._hops:
            self._hops[cell] = list(self._find_hops(cell))
        return self._hops[cell]

    def flights(self, cell: Cell, rising: float) -> Iterator[Hop]:
        """To each foothold and sight that a body may come to which leaves a tile's bottom at this upward speed."""
        legs, apex = self.legs, self.legs.apex(rising)
        for dx, dy, across in self._airspace(cell, rising):
            to = self.beside(cell, dx, dy)
            if to != cell and (to in self.footholds or to in self.features.sights):
                too_high = -dy - apex - self.leeway(cell) - self.leeway(to)
                gap = across - 1 - 2 * legs.rx
                most = legs.air_speed * (legs.seconds_to(dy, rising) + legs.coyote)
                if too_high <= 0 and gap <= most + _SLACK:
                    yield Hop(to, dx, dy, across, _TAKE_OFF + effort(across, dy) + strain(gap, most), flies=True)

    def leeway(self, cell: Cell) -> float:
        """How far below a tile's bottom the feet may stay, and the body still get what is there."""
        if cell not in self.footholds or cell in self.springs:
            return 2 * self.legs.ry
        return 0.02 if cell in self.firm else _SLACK

    def _flags(self, cell: Cell, dy: int = 0) -> int:
        return self.grid.at(*self.beside(cell, 0, dy))

    def _has_room(self, cell: Cell) -> bool:
        if not self.legs.gravity:
            return not self._flags(cell) & (SOLID | HOLE)
        rows = [self._flags(cell, -up) for up in range(math.ceil(2 * self.legs.ry - 0.001))]
        return not any(is_wall(flags) if self.legs.climbs else flags & SOLID for flags in rows)

    def _holds(self, cell: Cell) -> bool:
        if not self.legs.gravity or cell in self.springs or cell in self._passages:
            return True
        here, under = self._flags(cell), self._flags(cell, 1)
        return bool(under & FLOOR or (self.legs.climbs and (here & ROPE or (here | under) & LADDER)))

    def _find_hops(self, cell: Cell) -> Iterator[Hop]:
        legs = self.legs
        if cell in self._passages:
            yield Hop(self._passages[cell], 0, 0, 0, 1.0)
        for dx, dy in DIRECTIONS:
            if (to := self.beside(cell, dx, dy)) in self.footholds and self._can_step(cell, to, dy):
                yield Hop(to, dx, dy, abs(dx), 1.0)
        if not legs.gravity:
            return
        if cell in self.springs:
            yield from self.flights(cell, self.springs[cell])
        elif cell not in self.footholds:
            yield from self.flights(cell, 0.0)
        elif self._is_free(cell):
            yield from self.flights(cell, legs.jump_speed)

    def _is_free(self, cell: Cell) -> bool:
        """Whether a body there can go sideways, as one halfway up a ladder cannot."""
        stands = self._flags(cell, 1) & FLOOR or self._flags(cell) & ROPE or cell in self.features.swept
        return bool(stands) or self.legs.leaves_ladders_anywhere

    def _can_step(self, cell: Cell, to: Cell, dy: int) -> bool:
        if not self.legs.gravity:
            return not (dy > 0 and self._flags(to) & ONE_WAY)
        if not dy:
            return cell in self.footholds and self._is_free(cell) and not self._flags(to) & SOLID
        rides = cell in self.features.swept and to in self.features.swept
        return rides or bool(self.legs.climbs and (self._flags(to) & DOWN if dy > 0 else self._flags(cell) & LADDER))

    def _airspace(self, cell: Cell, rising: float) -> Iterator[tuple[int, int, int]]:
        """The offsets that it can get to by going up and then down, each with the columns crossed on the way."""
        legs, top = self.legs, -math.ceil(self.legs.apex(rising) + 2 * self.legs.ry)
        on_the_way_up, front = {}, {0: 0}
        for dy in range(0, top - 1, -1):
            on_the_way_up[dy] = front = self._spread(cell, dy, front, rising)
            front = {dx: across for dx, across in front.items() if self._is_air(self.beside(cell, dx, dy - 1))}
        front = {}
        for dy in range(top, self.grid.height):
            # Only the head gets as high as the last rows, so nothing comes down from them.
            front = front if -dy <= legs.apex(rising) + _SLACK - 1 else {}
            for dx, across in on_the_way_up.get(dy, {}).items():
                front[dx] = min(across, front.get(dx, across))
            front = self._spread(cell, dy, front, rising)
            yield from ((dx, dy, across) for dx, across in front.items())
            below = ((dx, self.beside(cell, dx, dy + 1)) for dx in front)
            front = {dx: front[dx] for dx, to in below if to in self._roomy and not self.grid.at(*to) & FLOOR}
            if not front and dy >= 0:
                break

    def _is_air(self, cell: Cell) -> bool:
        return cell in self._roomy and not self.grid.at(*cell) & SOLID

    def _spread(self, cell: Cell, dy: int, front: dict[int, int], rising: float) -> dict[int, int]:
        """Along one row, as far as the time in the air allows."""
        legs, reached = self.legs, dict(front)
        most = 1 + 2 * legs.rx + _SLACK + legs.air_speed * (legs.seconds_to(dy, rising) + legs.coyote)
        for start in front:
            for way in (-1, 1):
                dx, across = start + way, reached[start] + 1
                while across <= most and across < reached.get(dx, math.inf) and self._is_air(self.beside(cell, dx, dy)):
                    reached[dx] = across
                    dx, across = dx + way, across + 1
        return reached


def effort(across: float, drop: float) -> float:
    """What a flight costs for its length."""
    return across + (drop * _DROP if drop > 0 else -drop)


def strain(gap: float, most: float) -> float:
    """What it costs for being near the most that the body can do."""
    return _STRAIN * max(0.0, gap - _COMFORT * most)
