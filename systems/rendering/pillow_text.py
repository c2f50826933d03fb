"""Draws a line of text in several fonts with Pillow, which itself takes one font at a time."""

import functools
import io
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from ecs_games.components.fonts import Face, Faces
from ecs_games.systems.rendering.painting import BOLD, Text
from ecs_games.systems.rendering.typesetting import drop_to_baseline, split_by_face
from ecs_games.systems.shared.own_font import OWN_FONT

_OVERSIZE = 6
"""A pixel font is read this many times too large. At its own size FreeType's hinting, always on, moves whole pixels."""


@functools.lru_cache(maxsize=32)
def font(size: int, weight: int = BOLD) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(str(OWN_FONT), max(1, size))
    loaded.set_variation_by_axes([weight])
    return loaded


@functools.lru_cache(maxsize=32)
def _font_of(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(face.data), max(1, size))


class Run(NamedTuple):
    """A part of a line that is all in one font."""

    text: str
    font: ImageFont.FreeTypeFont
    zoom: int | None
    """For a pixel font."""

    @property
    def width(self) -> float:
        length = self.font.getlength(self.text)
        return round(length / _OVERSIZE) * self.zoom if self.zoom else length

    @property
    def bounds(self) -> list[int]:
        """Left, top, right and bottom from the start of its baseline, before any zoom."""
        return [round(side / (_OVERSIZE if self.zoom else 1)) for side in self.font.getbbox(self.text, anchor="ls")]

    def draw(self, mask: Image.Image, x: float, baseline: int, spread: int) -> None:
        if not self.zoom:
            ImageDraw.Draw(mask).text((x, baseline), self.text, 255, self.font, "ls", stroke_width=spread)
            return
        left, top, right, bottom = self.bounds
        width, height = right - left + 2, bottom - top + 2
        drawn = Image.new("L", (width * _OVERSIZE, height * _OVERSIZE))
        ImageDraw.Draw(drawn).text(((1 - left) * _OVERSIZE, (1 - top) * _OVERSIZE), self.text, 255, self.font, "ls")
        small = drawn.reduce(_OVERSIZE).point(lambda cover: 255 * (cover > 127))
        small = small.filter(ImageFilter.MaxFilter(3)) if spread else small
        large = small.resize((width * self.zoom, height * self.zoom), Image.Resampling.NEAREST)
        mask.paste(255, (round(x) + (left - 1) * self.zoom, baseline + (top - 1) * self.zoom), large)


def runs_of(text: str, size: int, weight: int, faces: Faces) -> list[Run]:
    return [_run(part, face, size, weight) for face, part in split_by_face(text, faces)]


def _run(text: str, face: Face | None, size: int, weight: int) -> Run:
    if face and face.pixels:
        return Run(text, _font_of(face, face.pixels * _OVERSIZE), face.zoom(size))
    return Run(text, _font_of(face, size) if face else font(size, weight), None)


def reach_of(text: str, size: int, faces: Faces) -> float:
    drop = drop_to_baseline(size, faces[0])
    sides = [side * (run.zoom or 1) for run in runs_of(text, size, BOLD, faces) for side in run.bounds[1::2]]
    return max((abs(side + drop) for side in sides), default=0)


def draw_runs(image: Image.Image, text: Text) -> None:
    runs = runs_of(text.text, text.size, text.weight, text.faces)
    start = text.at[0] - text.centred * sum(run.width for run in runs) / 2
    baseline = round(text.at[1] + drop_to_baseline(text.size, text.faces[0]))
    edge = [(text.edge, text.edge_width)] if text.edge and text.edge_width else []
    for color, spread in (*edge, (text.color, 0)):
        mask, x = Image.new("L", image.size), start
        for run in runs:
            run.draw(mask, x, baseline, spread)
            x += run.width
        image.paste(color, mask=mask)
