"""Parts of images, laid flat on the map."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ecs_games.systems.rendering.space import Array

BOX, CUT, TINT = slice(0, 4), slice(4, 8), slice(8, 12)
"""The columns of a row. The box is in tiles, and the cut in pixels: its left, top, right and bottom."""
FLASH, TRANSPOSED, TURN = 12, 13, 14
COLORING, UNCOLORED = slice(8, 13), np.array((1, 1, 1, 1, 0), "f4")
"""The tint with the flash, and the values that leave an image as it is."""


class Batch(NamedTuple):
    """Rows of one image."""

    image: str
    pixelated: bool | None
    rows: Array
    options: tuple[str, ...] = ()


def quad_rows(left: Array, top: Any, width: Any, height: Any, rects: Array, tint: Any = 1.0) -> Array:
    """`rects` are each a left, top, width and height in pixels."""
    rows = np.zeros((len(left), 15), "f4")
    rows[:, 0], rows[:, 1], rows[:, 2], rows[:, 3] = left, top, width, height
    rows[:, 4:6], rows[:, 6:8], rows[:, TINT] = rects[..., :2], rects[..., :2] + rects[..., 2:4], tint
    return rows


def framed_rows(left: Array, top: Any, size: Any, frames: Array, mirrored: Any = False) -> Array:
    """Each of a reel's frames, whole in a box of this size, although its empty border may have been trimmed off."""
    rects, corner, whole = frames[:, 0:4], frames[:, 4:6].astype(float), frames[:, 6:8]
    corner[:, 0] = np.where(mirrored, whole[:, 0] - corner[:, 0] - rects[:, 2], corner[:, 0])
    per_pixel = size / whole
    (dx, dy), (width, height) = (corner * per_pixel).T, (rects[:, 2:] * per_pixel).T
    rows = quad_rows(left + dx, top + dy, width, height, rects)
    rows[:, 4], rows[:, 6] = np.where(mirrored, rows[:, 6], rows[:, 4]), np.where(mirrored, rows[:, 4], rows[:, 6])
    return rows


def joined(batches: Iterable[Batch]) -> Iterator[Batch]:
    """Those that have rows, with neighbours of one kind as one."""
    filled = (batch for batch in batches if len(batch.rows))
    for _, (first, *rest) in itertools.groupby(filled, lambda batch: (batch.image, batch.pixelated, batch.options)):
        yield first._replace(rows=np.concatenate([batch.rows for batch in (first, *rest)])) if rest else first


def in_order(batches: list[Batch], keys: list[Array]) -> list[Batch]:
    """All their rows by these keys, and else as they are, in as few batches as that allows."""
    if not batches:
        return []
    kinds = list(dict.fromkeys((batch.image, batch.pixelated, batch.options) for batch in batches))
    kind_of = [kinds.index((batch.image, batch.pixelated, batch.options)) for batch in batches]
    order = np.argsort(np.concatenate(keys), kind="stable")
    rows = np.concatenate([batch.rows for batch in batches])[order]
    which = np.repeat(kind_of, [len(batch.rows) for batch in batches])[order]
    starts = np.flatnonzero(np.diff(which, prepend=-1)).tolist()
    runs = zip(starts, [*starts[1:], len(rows)], strict=False)
    return [batches[kind_of.index(which[start])]._replace(rows=rows[start:end]) for start, end in runs]
