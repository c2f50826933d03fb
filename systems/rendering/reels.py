"""Cuts a look's image into frames, and strings those into clips."""

import bisect
import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ecs_games.components.appearance import Appearance
from ecs_games.components.scenery import Assets
from ecs_games.components.sheets import animation_key
from ecs_games.systems.rendering.painting import Bitmap, painter
from ecs_games.systems.rendering.space import Array

RECT, CORNER, WHOLE = slice(0, 4), slice(4, 6), slice(6, 8)
"""The columns of `Reel.frames`, as the fields of a `SheetFrame`."""
_USUAL_SECONDS = 1 / 8
_MOST_REELS = 1000


def bitmap_of(assets: Assets, name: str) -> Bitmap:
    """The image that content calls by this name."""
    path = assets.paths[name]
    return _decoded(path, assets.keys.get(name), path.exists() and path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=8)
def _decoded(path: Path, key: str | None, version: int) -> Bitmap:
    bitmap = painter().decode(path)
    if key is None:
        return bitmap
    pixels = bitmap.array().copy()
    pixels[(pixels[..., :3] == tuple(bytes.fromhex(key[1:]))).all(axis=-1)] = 0
    return Bitmap.of(pixels)


@dataclass(frozen=True, eq=False)
class Clip:
    cells: Array
    ends: Array
    """The seconds at which each cell is over."""
    loops: bool

    @property
    def seconds(self) -> float:
        return float(self.ends[-1])

    def cells_at(self, seconds: Array | float) -> Array:
        """One that does not loop stays on its last cell."""
        time = np.mod(seconds, self.seconds) if self.loops else seconds
        cells: Array = self.cells[np.minimum(np.searchsorted(self.ends, time + 1e-9, "right"), len(self.cells) - 1)]
        return cells

    def cell_at(self, seconds: float) -> int:
        """As `cells_at`, for one moment, which numpy is slow at."""
        time = seconds % self.seconds if self.loops else seconds
        return int(self.cells[bisect.bisect_right(self.ends, time + 1e-9, hi=len(self.cells) - 1)])


class Reel:
    def __init__(self, look: Appearance, assets: Assets) -> None:
        assert look.image is not None
        self.look, self.image = look, look.image
        sheet = assets.sheets.get(look.image)
        self.is_cut = bool(sheet or look.frame)
        """Whether it is a sheet, and not one picture."""
        if sheet:
            self.columns = len(sheet.frames)
            self.frames = np.array([(*frame.rect, *frame.corner, *frame.size) for frame in sheet.frames])
            seconds = np.array([frame.seconds for frame in sheet.frames])
        else:
            self.columns, self.frames = _cut(look, bitmap_of(assets, look.image).size)
            seconds = np.full(len(self.frames), _USUAL_SECONDS)
        self.clips: dict[str, Clip] = {}
        for name, (cells, loops) in sheet.tags.items() if sheet else ():
            self.clips[animation_key(name)] = Clip(np.array(cells), np.cumsum(seconds[list(cells)]), loops)
        for name, item in look.animations.items():
            shown = self.valid(np.array(item.cells))
            each = np.full(len(shown), 1 / item.fps) if item.fps else seconds[shown]
            self.clips[animation_key(name)] = Clip(shown, np.cumsum(each), item.loop)
        self.still = Clip(self.valid(np.array([look.cell])), np.ones(1), False)

    def cut(self, sheet: Bitmap, cell: int) -> Bitmap:
        """One frame by itself, at its whole size."""
        x, y, width, height, left, top, *whole = self.frames[cell % len(self.frames)].tolist()
        part = sheet.array()[min(y, y + height) :, min(x, x + width) :][: abs(height), : abs(width)]
        pixels, part = np.zeros((abs(whole[1]), abs(whole[0]), 4)), part[:: np.sign(height), :: np.sign(width)]
        pixels[top : top + part.shape[0], left : left + part.shape[1]] = part
        return Bitmap.of(pixels)

    def valid(self, cells: Array) -> Array:
        """A rule may have set a cell past the sheet's end."""
        kept: Array = cells % len(self.frames)
        return kept


def _cut(look: Appearance, size: tuple[int, int]) -> tuple[int, Array]:
    """How many columns it has, and its frames."""
    width, height = np.minimum(look.frame or size, size)
    xs, ys = (
        np.arange(look.margin, max(whole - part, look.margin) + 1, part + look.spacing)
        for part, whole in zip((width, height), size, strict=True)
    )
    frames = np.tile((0, 0, width, height, 0, 0, width, height), (len(xs) * len(ys), 1))
    frames[:, 0], frames[:, 1] = np.tile(xs, len(ys)), np.repeat(ys, len(xs))
    return len(xs), frames


class Reels:
    """Those of one view, each made when first needed."""

    def __init__(self) -> None:
        self._made: dict[Appearance, Reel] = {}

    def of(self, look: Appearance, assets: Assets) -> Reel:
        if (reel := self._made.get(look)) is None:
            if len(self._made) > _MOST_REELS:  # a rule that keeps changing a look makes a new one each time
                self._made.clear()
            reel = self._made[look] = Reel(look, assets)
        return reel
