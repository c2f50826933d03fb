"""Finds which boxes overlap without testing every pair."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import floor, inf
from operator import itemgetter
from typing import Any, TypeVar

Box = tuple[int, float, float, float, float]
"""An id, then the left, top, right and bottom sides."""
Looker = TypeVar("Looker", bound=tuple[Any, ...])
"""The left, top, right and bottom sides, whether it looks for others, and then whatever its maker likes."""

BUCKET = 4.0
_LEFT, _LOOKS = itemgetter(0), itemgetter(4)
_LAST: Any = (inf, inf, inf, inf, False)


def _buckets(left: float, top: float, right: float, bottom: float) -> list[tuple[int, int]]:
    x0, x1 = floor(left / BUCKET), floor(right / BUCKET)
    y0, y1 = floor(top / BUCKET), floor(bottom / BUCKET)
    if x0 == x1 and y0 == y1:
        return [(x0, y0)]
    return [(x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1)]


def buckets_near(boxes: Iterable[Box], margin: float) -> set[tuple[int, int]]:
    """The buckets within a margin of any box. A point's bucket is its coordinates floor-divided by `BUCKET`."""
    return {
        bucket
        for _, left, top, right, bottom in boxes
        for bucket in _buckets(left - margin, top - margin, right + margin, bottom + margin)
    }


def overlapping(few: Iterable[Box], many: Iterable[Box]) -> Iterator[tuple[int, int]]:
    """The ids of each box of `few` and each other box of `many` that it overlaps. Pairs may repeat."""
    table: dict[tuple[int, int], list[Box]] = {}
    for box in few:
        for bucket in _buckets(*box[1:]):
            table.setdefault(bucket, []).append(box)
    for other, left, top, right, bottom in many:
        for bucket in _buckets(left, top, right, bottom):
            for box in table.get(bucket, ()):
                if box[1] < right and left < box[3] and box[2] < bottom and top < box[4] and box[0] != other:
                    yield box[0], other


def overlapping_among(boxes: Iterable[Looker]) -> Iterator[tuple[Looker, Looker]]:
    """Each two boxes that overlap, of which at least one looks. Pairs may repeat, in either order.

    It sweeps each row of buckets from left to right.
    """
    bands: defaultdict[int, list[Looker]] = defaultdict(list)
    for box in boxes:
        row, bottom = floor(box[1] / BUCKET), box[3] / BUCKET - 1.0
        bands[row].append(box)
        while row < bottom:
            row += 1
            bands[row].append(box)
    for band in bands.values():
        band.sort(key=_LEFT)
        lookers, lookers_passed = [*filter(_LOOKS, band), _LAST], 0
        everyone = [*band, _LAST]
        for passed, box in enumerate(band, 1):
            if box[4]:
                lookers_passed += 1
                ahead, index = everyone, passed
            else:
                ahead, index = lookers, lookers_passed
            while (other := ahead[index])[0] < box[2]:
                if other[1] < box[3] and box[1] < other[3] and box[0] < other[2]:
                    yield box, other
                index += 1
