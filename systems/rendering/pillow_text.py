"""Draws a line of text in several fonts with Pillow, which itself takes one font at a time."""

import functools
import io
import math
import unicodedata
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from ecs_games.components.fonts import Face, Faces
from ecs_games.systems.rendering.painting import BOLD, Text
from ecs_games.systems.shared.own_font import OWN_FONT

_CLINGING = ("Zs", "Mn", "Mc", "Me", "Cf")
"""Spaces, marks and joiners stay in the font before them, so that a phrase is shaped and ordered as one."""


@functools.lru_cache(maxsize=32)
def font(size: int, weight: int = BOLD) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(str(OWN_FONT), max(1, size))
    loaded.set_variation_by_axes([weight])
    return loaded


@functools.lru_cache(maxsize=32)
def _font_of(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(face.data), max(1, size))


@dataclass(frozen=True)
class Run:
    """A part of a line that is all in one font."""

    text: str
    font: ImageFont.FreeTypeFont
    zoom: int | None
    """For a pixel font."""

    @property
    def width(self) -> float:
        return round(self.font.getlength(self.text, "1")) * self.zoom if self.zoom else self.font.getlength(self.text)

    @property
    def bounds(self) -> list[int]:
        """Left, top, right and bottom from the start of its baseline, before any zoom."""
        return [math.ceil(side) for side in self.font.getbbox(self.text, "1" if self.zoom else "L", anchor="ls")]

    def draw(self, mask: Image.Image, x: float, baseline: int, spread: int) -> None:
        if not self.zoom:
            ImageDraw.Draw(mask).text((x, baseline), self.text, 255, self.font, "ls", stroke_width=spread)
            return
        left, top, right, bottom = self.bounds
        small = Image.new("1", (right - left + 2, bottom - top + 2))
        ImageDraw.Draw(small).text((1 - left, 1 - top), self.text, 1, self.font, "ls")
        small = small.convert("L").filter(ImageFilter.MaxFilter(3)) if spread else small
        large = small.resize((small.width * self.zoom, small.height * self.zoom), Image.Resampling.NEAREST)
        mask.paste(255, (round(x) + (left - 1) * self.zoom, baseline + (top - 1) * self.zoom), large)


def runs_of(text: str, size: int, weight: int, faces: Faces) -> list[Run]:
    parts: list[tuple[Face | None, str]] = []
    for character in unicodedata.normalize("NFC", text):
        last, category = parts[-1][0] if parts else None, unicodedata.category(character)
        clings = last and category in _CLINGING and (character in last.characters or category == "Cf")
        face = last if clings else next((face for face in faces if character in face.characters), None)
        parts.append((face, parts.pop()[1] + character if parts and face is last else character))
    return [
        Run(part, _font_of(face, face.pixels or size), face.zoom(size) if face.pixels else None)
        if face
        else Run(part, font(size, weight), None)
        for face, part in parts
    ]


def reach_of(text: str, size: int, faces: Faces) -> float:
    drop = _drop(size, faces[0])
    sides = [side * (run.zoom or 1) for run in runs_of(text, size, BOLD, faces) for side in run.bounds[1::2]]
    return max((abs(side + drop) for side in sides), default=0)


def draw_runs(image: Image.Image, text: Text) -> None:
    runs = runs_of(text.text, text.size, text.weight, text.faces)
    start = text.at[0] - text.centred * sum(run.width for run in runs) / 2
    baseline = round(text.at[1] + _drop(text.size, text.faces[0]))
    edge = [(text.edge, text.edge_width)] if text.edge and text.edge_width else []
    for color, spread in (*edge, (text.color, 0)):
        mask, x = Image.new("L", image.size), start
        for run in runs:
            run.draw(mask, x, baseline, spread)
            x += run.width
        image.paste(color, mask=mask)


def _drop(size: int, face: Face) -> float:
    """From the middle of a line, which is that of its capitals, down to its baseline."""
    return (round(face.capital * face.pixels) * face.zoom(size) if face.pixels else face.capital * size) / 2
