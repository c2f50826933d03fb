"""Lays out a layer from an editor, for a part of the map."""

import math

import numpy as np

from ecs_games.components.map_art import Layer, Stamp
from ecs_games.systems.rendering.quads import BOX, CUT, TRANSPOSED, TURN, Batch, in_order, quad_rows
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.tiling import Window


class Stamper:
    def __init__(self, layer: Layer, width: int) -> None:
        self.layer, stamps = layer, layer.stamps
        self.cells = np.frombuffer(layer.cells, "u4").reshape(-1, width) if layer.cells else np.zeros((0, 0), "u4")
        self.is_terrain = np.array([False, *(stamp.is_terrain for stamp in stamps)])
        """By the number in a cell."""
        self._images = list(dict.fromkeys(name for stamp in stamps for name in (stamp.image, *stamp.frame_images)))
        self._image_of = np.array([self._images.index(stamp.image) for stamp in stamps], int)
        self._rows = _rows_of(stamps, layer.tint)
        self._animated = [index for index, stamp in enumerate(stamps) if len(stamp.frames) > 1]
        self._decals = np.array([(item.stamp, item.x, item.y, item.degrees) for item in layer.decals]).reshape(-1, 4)
        boxes = self._rows[:, BOX]
        beyond = np.concatenate([-boxes[:, :2], boxes[:, :2] + boxes[:, 2:] - 1])
        self.reach = math.ceil(beyond.max(initial=0) - 1e-4) if layer.cells else 0
        """How many tiles a cell's stamp may stick out."""

    def frames_at(self, seconds: float) -> tuple[int, ...]:
        """Of the stamps that are animated."""
        return tuple(_frame_at(self.layer.stamps[index], seconds) for index in self._animated)

    def lay_out(self, window: Window, frames: tuple[int, ...], changed: Array | None) -> list[Batch]:
        """`changed` says on which of the window's tiles, as far as they are on the map, the terrain is not as drawn."""
        table, image_of = self._rows.copy(), self._image_of.copy()
        for index, frame in zip(self._animated, frames, strict=True):
            table[index, CUT] = _cut_of(stamp := self.layer.stamps[index], frame)
            if stamp.frame_images:
                image_of[index] = self._images.index(stamp.frame_images[frame])
        (which, xs, ys), decals = self._cells_in(window, changed), self._decals_in(window)
        which = np.concatenate([which, decals[:, 0].astype(int)])
        rows = table[which]
        rows[:, 0] += np.concatenate([xs, decals[:, 1]])
        rows[:, 1] += np.concatenate([ys, decals[:, 2]])
        rows[len(xs) :, TURN] = np.radians(decals[:, 3])
        images = image_of[which]
        batches = [Batch(name, None, rows[images == index]) for index, name in enumerate(self._images)]
        if self.reach or len(decals):  # they may overlap, so their order shows
            return in_order(batches, [np.flatnonzero(images == index) for index in range(len(batches))])
        return [batch for batch in batches if len(batch.rows)]

    def on_map(self, window: Window) -> Array:
        return self.cells[max(0, window.top) : max(0, window.bottom), max(0, window.left) : max(0, window.right)]

    def _cells_in(self, window: Window, changed: Array | None) -> tuple[Array, Array, Array]:
        cells = self.on_map(window)
        if changed is not None and cells.size:
            cells = np.where(changed & self.is_terrain[cells], 0, cells)
        ys, xs = np.nonzero(cells)
        if any(self.layer.backwards):
            order = np.lexsort(
                [-axis if back else axis for axis, back in zip((xs, ys), self.layer.backwards, strict=True)]
            )
            xs, ys = xs[order], ys[order]
        return cells[ys, xs].astype(int) - 1, xs + max(0, window.left), ys + max(0, window.top)

    def _decals_in(self, window: Window) -> Array:
        decals = self._decals
        for axis in (0, 1):
            low, high = window[axis], window[axis + 2]
            if self.layer.repeats[axis] and len(decals):
                start, length = decals[0, 1 + axis], float(self._rows[int(decals[0, 0]), 2 + axis])
                counts = np.arange(math.floor((low - start) / length) - 1, math.ceil((high - start) / length) + 1)
                decals = np.repeat(decals, len(counts), axis=0)
                decals[:, 1 + axis] += np.resize(counts, len(decals)) * length
            boxes = self._rows[decals[:, 0].astype(int)]
            middle, reach = decals[:, 1 + axis] + boxes[:, axis] + boxes[:, 2 + axis] / 2, boxes[:, 2:4].max(axis=1)
            decals = decals[(middle + reach > low) & (middle - reach < high)]
        return decals


def _rows_of(stamps: tuple[Stamp, ...], tint: tuple[float, float, float, float]) -> Array:
    left, top, width, height = np.array([(*stamp.offset, *stamp.size) for stamp in stamps]).reshape(-1, 4).T
    rows = quad_rows(left, top, width, height, np.zeros(4), tint)
    for row, stamp in zip(rows, stamps, strict=True):
        row[CUT], row[11], row[TRANSPOSED] = _cut_of(stamp, 0), tint[3] * stamp.opacity, stamp.transposed
    return rows


def _cut_of(stamp: Stamp, frame: int) -> tuple[int, int, int, int]:
    x, y, width, height = stamp.frames[frame][0]
    across, down = (stamp.flip_y, stamp.flip_x) if stamp.transposed else (stamp.flip_x, stamp.flip_y)
    return x + width * across, y + height * down, x + width * (not across), y + height * (not down)


def _frame_at(stamp: Stamp, seconds: float) -> int:
    left = seconds % (sum(length for _, length in stamp.frames) or 1.0)
    for index, (_, length) in enumerate(stamp.frames):
        if (left := left - length) < 0:
            return index
    return 0
