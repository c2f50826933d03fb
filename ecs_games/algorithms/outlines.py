"""Whether two upright boxes touch, at rest or on their way, and by which side."""

from typing import Literal, NamedTuple

from ecs_games.algorithms.grid import EPSILON

Side = Literal["bottom", "top", "right", "left"]
Shift = tuple[float, float]
_BySide = tuple[float, float, float, float]
"""A length for each of `_SIDES`."""

_SIDES: tuple[Side, ...] = ("bottom", "top", "right", "left")
FLUSH = 0.01
"""How near a body must be to touch what stops it, since the two never overlap."""


class Outline(NamedTuple):
    """A box, and how far beyond its sides it is touched. Its corners reach no further for that."""

    left: float
    top: float
    right: float
    bottom: float
    aside: float = 0.0
    above: float = 0.0
    below: float = 0.0

    @classmethod
    def around(cls, x: float, y: float, rx: float, ry: float) -> "Outline":
        return cls(x - rx, y - ry, x + rx, y + ry)

    @classmethod
    def of_wall(cls, x: float, y: float, rx: float, ry: float) -> "Outline":
        return cls(x - rx, y - ry, x + rx, y + ry, FLUSH, FLUSH, FLUSH)

    @property
    def is_wall(self) -> bool:
        return self.aside > 0

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.left - self.aside, self.top - self.above, self.right + self.aside, self.bottom + self.below

    def joined(self, other: "Outline") -> "Outline":
        """The least box that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Outline(left, top, right, bottom, self.aside, self.above, self.below)

    def shifted(self, dx: float, dy: float) -> "Outline":
        left, top, right, bottom, *reaches = self
        return Outline(left + dx, top + dy, right + dx, bottom + dy, *reaches)

    def stretched_back(self, shift: Shift) -> "Outline":
        """Joined with where it was before a shift."""
        dx, dy = shift
        return self.joined(self.shifted(-dx, -dy)) if dx or dy else self

    def is_in_line_with(self, other: "Outline") -> bool:
        """Whether they overlap along either axis."""
        bottom, top, right, left = _depths(self, other)
        return min(bottom, top) > EPSILON or min(right, left) > EPSILON


def touch(first: Outline, second: Outline) -> bool:
    """As `meet` with no shift, but quicker."""
    left, top, right, bottom, aside, above, below = first
    under, over = bottom - second.top, second.bottom - top
    across = min(right - second.left, second.right - left)
    if across > EPSILON:
        return min(under + below + second.above, over + above + second.below) > EPSILON
    return min(across + aside + second.aside, under, over) > EPSILON


def meet(first: Outline, second: Outline, shift: Shift) -> bool:
    """Whether they touch anywhere on the straight way by which the first, as the second sees it, has come here."""
    bottom, top, right, left = _depths(first, second)
    below, above, aside, _ = _reaches(first, second)
    return _overlap_on_the_way((bottom + below, top + above, right, left), shift) or (
        aside > 0 and _overlap_on_the_way((bottom, top, right + aside, left + aside), shift)
    )


def side_that_met(first: Outline, second: Outline, shift: Shift) -> Side:
    """Of the first: the one that is flush, or else the last to have come to overlap, or else the least deep."""
    ways = list(zip(_SIDES, _depths(first, second), _reaches(first, second), _closings(shift), strict=True))
    for side, depth, reach, _ in ways:
        if reach and -reach < depth <= EPSILON:
            return side
    just_met = [(depth / closing, side) for side, depth, _, closing in ways if 0 < closing >= depth - 2 * EPSILON]
    return min(just_met)[1] if just_met else min(ways, key=lambda way: way[1])[0]


def _depths(first: Outline, second: Outline) -> _BySide:
    """How far each side of the first is past the side of the second that faces it."""
    return first.bottom - second.top, second.bottom - first.top, first.right - second.left, second.right - first.left


def _reaches(first: Outline, second: Outline) -> _BySide:
    aside = first.aside + second.aside
    return first.below + second.above, first.above + second.below, aside, aside


def _closings(shift: Shift) -> _BySide:
    """How much a shift has added to each depth."""
    dx, dy = shift
    return dy, -dy, dx, -dx


def _overlap_on_the_way(depths: _BySide, shift: Shift) -> bool:
    """Each depth was positive for a stretch of the way, counted back from its end. The four must share some."""
    nearest, furthest = 0.0, 1.0
    for depth, closing in zip(depths, _closings(shift), strict=True):
        if closing > 0:
            furthest = min(furthest, (depth - EPSILON) / closing)
        elif closing < 0:
            nearest = max(nearest, (depth - EPSILON) / closing)
        elif depth <= EPSILON:
            return False
    return nearest < furthest
