"""Paints with the page's 2D canvas: see paint.js."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ecs_games.components.fonts import Faces
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.painting import (
    BOLD,
    Bitmap,
    Box,
    Ellipse,
    Figure,
    Filter,
    Polygon,
    Rgba,
    Stamp,
    Stroke,
    Text,
)
from ecs_games.systems.rendering.typesetting import drop_to_baseline, split_by_face

_OWN_FONT = "own"
_OWN_DROP = (1.011 - 0.353) / 2
"""From the middle of a line down to its baseline, by our font's ascent and descent."""


class _Run(NamedTuple):
    text: str
    font: tuple[str, int, int]
    """Its name in the page, its size and its weight."""
    zoom: int
    """For a pixel font, and else 0."""


class CanvasPainter:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._measure = functools.lru_cache(maxsize=2048)(self._measured)

    def text_width(self, text: str, size: int, weight: int = BOLD, faces: Faces = ()) -> float:
        return sum(self._measure(run)[0] for run in _runs(text, size, weight, faces))

    def text_reach(self, text: str, size: int, faces: Faces) -> float:
        drop, measures = drop_to_baseline(size, faces[0]), map(self._measure, _runs(text, size, BOLD, faces))
        return max((abs(side + drop) for _, *sides in measures for side in sides), default=0)

    def paint(self, size: PixelSize, background: Rgba | Bitmap, figures: Sequence[Figure], shrink: int = 1) -> Bitmap:
        is_bitmap = isinstance(background, Bitmap)
        figures = [Stamp(background, (0, 0)), *figures] if isinstance(background, Bitmap) else figures
        stamps = b"".join(figure.bitmap.pixels for figure in figures if isinstance(figure, Stamp))
        width, height = (-(-side // shrink) for side in size)
        drawing = [
            width,
            height,
            shrink,
            (0, 0, 0, 0) if is_bitmap else background,
            list(map(self._described, figures)),
        ]
        return Bitmap(width, height, self._canvas.paint(json.dumps(drawing, default=float), stamps).to_bytes())

    def decode(self, path: Path) -> Bitmap:
        image = self._canvas.decode(path.as_posix())
        return Bitmap(image.width, image.height, image.pixels.to_bytes())

    def resize(self, bitmap: Bitmap, size: PixelSize, filter: Filter, crop: bool = False) -> Bitmap:
        return Bitmap(*size, self._canvas.resize(bitmap.pixels, *bitmap.size, *size, crop).to_bytes())

    def _measured(self, run: _Run) -> tuple[float, float, float]:
        """Its width, and its top and bottom from the baseline."""
        width, top, bottom = self._canvas.measure(run.text, *run.font)
        return round(width / run.zoom) * run.zoom if run.zoom else width, top, bottom

    def _described(self, figure: Figure) -> list[Any]:
        match figure:
            case Box(bounds, fill, radius, edge, edge_width):
                return ["box", fill, edge, edge_width, bounds, radius]
            case Ellipse(bounds, inside, edge, edge_width):
                return ["ellipse", inside, edge, edge_width, bounds]
            case Polygon(corners, fill, edge, edge_width):
                return ["polygon", fill, edge, edge_width, corners]
            case Stroke(ends, color, width):
                return ["stroke", color, width, ends]
            case Stamp(bitmap, corner):
                return ["stamp", corner, bitmap.size]
            case Text():
                return ["text", figure.color, figure.edge, figure.edge_width, self._placed_runs(figure)]

    def _placed_runs(self, text: Text) -> list[Any]:
        runs = _runs(text.text, text.size, text.weight, text.faces)
        widths = [self._measure(run)[0] for run in runs]
        drop = drop_to_baseline(text.size, text.faces[0]) if text.faces else _OWN_DROP * text.size
        x, baseline, placed = text.at[0] - text.centred * sum(widths) / 2, round(text.at[1] + drop), []
        for run, width in zip(runs, widths, strict=True):
            placed.append([run.text, run.font, run.zoom, round(x) if run.zoom else x, baseline])
            x += width
        return placed


def _runs(text: str, size: int, weight: int, faces: Faces) -> list[_Run]:
    runs = []
    for face, part in split_by_face(text, faces) if faces else [(None, text)]:
        if face is None:
            runs.append(_Run(part, (_OWN_FONT, max(1, size), weight), 0))
        else:
            zoom = face.zoom(size) if face.pixels else 0
            runs.append(_Run(part, (face.data.decode(), (face.pixels or 0) * zoom or max(1, size), 400), zoom))
    return runs
