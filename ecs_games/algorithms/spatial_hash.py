"""Finds which boxes overlap without testing every pair."""

from collections.abc import Iterable, Iterator
from math import floor

Box = tuple[int, float, float, float, float]
"""An id, then the left, top, right and bottom sides."""

BUCKET = 4.0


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
