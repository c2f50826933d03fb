"""Lays out the terrain that has an image, for a part of the map, with edges that follow the neighbours."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ecs_games.components.appearance import Edges
from ecs_games.systems.rendering.quads import TINT, Batch, framed_rows, quad_rows
from ecs_games.systems.rendering.reels import RECT, WHOLE, Reel
from ecs_games.systems.rendering.space import Array, rgb

OFF_THE_MAP = "\0"


class Window(NamedTuple):
    """Tiles from `left` and `top`, up to but not including `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True, eq=False)
class Brush:
    """How one kind of terrain is drawn."""

    reel: Reel
    size: tuple[float, float]
    """In tiles."""
    joins: Array
    """The codes of the characters toward which it has no edge."""
    shift: tuple[float, float]

    def cell_at(self, seconds: float) -> int:
        clips = self.reel.clips
        return (clips.get("idle") or next(iter(clips.values()), self.reel.still)).cell_at(seconds)


def codes_in(rows: Sequence[str], window: Window) -> Array:
    """The code of each character in the window, and in a border of one tile around it."""
    width, pad = window.right - window.left + 2, OFF_THE_MAP * max(0, 1 - window.left)
    lines = (
        (pad + rows[row][max(0, window.left - 1) : window.right + 1] if 0 <= row < len(rows) else "").ljust(
            width, OFF_THE_MAP
        )
        for row in range(window.top - 1, window.bottom + 1)
    )
    return np.frombuffer("".join(lines).encode("utf-32-le"), "u4").reshape(-1, width)


class Coat:
    """One kind of terrain over one window. Each frame of its animation is laid out once."""

    def __init__(self, brush: Brush, where: Array, codes: Array, window: Window, opacity: float = 1.0) -> None:
        self.brush, self._place, self._opacity = brush, (where, codes, window), opacity
        self._by_cell: dict[int, Batch] = {}

    def at(self, seconds: float) -> Batch:
        if (cell := self.brush.cell_at(seconds)) not in self._by_cell:
            self._by_cell[cell] = _paint(self.brush, *self._place, cell, self._opacity)
        return self._by_cell[cell]


def _paint(brush: Brush, where: Array, codes: Array, window: Window, cell: int, opacity: float) -> Batch:
    """`where` says which of the window's tiles have it."""
    reel, look, (ys, xs) = brush.reel, brush.reel.look, np.nonzero(where)
    width, height = brush.size
    left = xs + (window.left + 0.5 - width / 2 + brush.shift[0])
    top = ys + (window.top + 1 - height + brush.shift[1])
    cells, whole, parts = np.full(len(xs), cell), np.ones(len(xs), bool), list[Array]()
    if look.variants:
        across, down = xs.astype("i8") + window.left + 1, ys.astype("i8") + window.top + 1  # a browser's have 32 bits
        draw = (across * 73856093 ^ down * 19349663) ** 2 >> 24
        cells += np.array(look.variants)[draw % len(look.variants)] - look.cell
    if look.edges:
        joined = np.isin(codes, brush.joins)
        around = {(dx, dy): joined[ys + 1 + dy, xs + 1 + dx] for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        if look.edges.sides:
            mask = around[0, -1] * 1 + around[1, 0] * 2 + around[0, 1] * 4 + around[-1, 0] * 8
            cells = np.where(
                (mask == 15) & bool(look.variants), cells, np.array(look.edges.sides)[mask] + cell - look.cell
            )
        else:
            whole, parts = _in_quarters(brush, look.edges, around, cell, left, top)
    rows = np.concatenate(
        [framed_rows(left[whole], top[whole], brush.size, reel.frames[reel.valid(cells[whole])]), *parts]
    )
    rows[:, TINT] = (*rgb(look.color), opacity)
    return Batch(reel.image, look.pixelated, rows)


def _in_quarters(
    brush: Brush, edges: Edges, around: dict[tuple[int, int], Array], cell: int, left: Array, top: Array
) -> tuple[Array, list[Array]]:
    """Which tiles have no edge, and the others' four quarters, each cut from the cell that fits it."""
    reel = brush.reel
    for dx, dy in around:
        if (edges.only == "across" and dy) or (edges.only == "down" and dx) or (edges.inner is None and dx and dy):
            around[dx, dy] = np.ones(len(left), bool)
    whole = np.logical_and.reduce(list(around.values()))
    near = {way: joined[~whole] for way, joined in around.items()}
    parts = []
    for (qx, qy), cells in _quarter_cells(near, cell, reel.columns, (edges.inner or 0) + cell - reel.look.cell):
        frames = reel.frames[reel.valid(cells)]
        half = frames[:, WHOLE] // 2
        corner, size = half * (qx > 0, qy > 0), np.where((qx > 0, qy > 0), frames[:, WHOLE] - half, half)
        (dx, dy), (width, height) = (corner / frames[:, WHOLE] * brush.size).T, (size / frames[:, WHOLE] * brush.size).T
        rects = np.hstack([frames[:, RECT][:, :2] + corner, size])
        parts.append(quad_rows(left[~whole] + dx, top[~whole] + dy, width, height, rects))
    return whole, parts


def _quarter_cells(
    near: dict[tuple[int, int], Array], cell: int, columns: int, inner: int
) -> Iterator[tuple[tuple[int, int], Array]]:
    """A tile with one bare side is that edge's cell, whole. With both bare, it takes a half from each."""
    for qx, qy in itertools.product((-1, 1), repeat=2):
        across = np.where(~near[qx, 0], qx, np.where(~near[-qx, 0], -qx, 0))
        down = np.where(~near[0, qy], qy, np.where(~near[0, -qy], -qy, 0))
        notched = near[qx, 0] & near[0, qy] & ~near[qx, qy]
        yield (qx, qy), np.where(notched, inner, cell + across + down * columns)
