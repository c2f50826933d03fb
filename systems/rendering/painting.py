"""All that drawing asks of a 2D library: to measure text, paint shapes, and decode and resize images."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import numpy as np

from ecs_games.components.fonts import Faces
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.space import Array

Rgba = tuple[int, int, int, int]
Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""The left, top, right and bottom pixels, all included."""
Filter = Literal["linear", "cubic", "lanczos"]
BOLD = 800


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture, equal only to itself so that it can name its texture."""

    width: int
    height: int
    pixels: bytes = field(repr=False)
    """RGBA, from the top left."""

    @classmethod
    def of(cls, array: Array) -> "Bitmap":
        """From rows of pixels, of four numbers from 0 to 255 each."""
        return cls(array.shape[1], array.shape[0], array.astype("u1", copy=False).tobytes())

    @property
    def size(self) -> PixelSize:
        return self.width, self.height

    def array(self) -> Array:
        """By row and column. It cannot be changed."""
        return np.frombuffer(self.pixels, "u1").reshape(self.height, self.width, 4)

    def is_opaque(self) -> bool:
        return bool(np.frombuffer(self.pixels, "u1")[3::4].min() == 255)

    def is_all_or_nothing(self) -> bool:
        """Whether each pixel is either opaque or unseen."""
        return not self.pixels[3::4].translate(None, b"\x00\xff")

    def premultiplied(self) -> "Bitmap":
        """With each colour weighted by its opacity, so that a filter mixes in nothing from unseen pixels."""
        pixels = self.array().astype("u2")
        pixels[..., :3] = (pixels[..., :3] * pixels[..., 3:] + 127) // 255
        return Bitmap.of(pixels)


class Box(NamedTuple):
    bounds: Bounds
    fill: Rgba
    radius: float = 0.0
    edge: Rgba | None = None
    edge_width: int = 1


class Ellipse(NamedTuple):
    bounds: Bounds
    fill: Rgba | None
    edge: Rgba
    edge_width: int


class Polygon(NamedTuple):
    corners: Sequence[Point]
    fill: Rgba
    edge: Rgba | None = None
    edge_width: int = 1


class Stroke(NamedTuple):
    ends: tuple[Point, Point]
    color: Rgba
    width: int


class Text(NamedTuple):
    """One line, with its middle at the height of `at`."""

    at: Point
    text: str
    color: Rgba
    size: int
    weight: int = BOLD
    centred: bool = True
    """Otherwise it starts at `at`."""
    edge: Rgba | None = None
    edge_width: int = 0
    faces: Faces = ()
    """Nunito stands in for what these lack, and it alone has a `weight`."""


class Stamp(NamedTuple):
    bitmap: Bitmap
    corner: tuple[int, int]


Figure = Box | Ellipse | Polygon | Stroke | Text | Stamp
"""Text and stamps blend with what is under them. The others replace it, alpha too, and have their edge inside."""


class Painter(Protocol):
    def text_width(self, text: str, size: int, weight: int = BOLD, faces: Faces = ()) -> float: ...

    def text_reach(self, text: str, size: int, faces: Faces) -> float:
        """How far a line in a game's fonts goes above or below its middle, whichever is more."""

    def paint(self, size: PixelSize, background: Rgba | Bitmap, figures: Sequence[Figure], shrink: int = 1) -> Bitmap:
        """The figures in order, on a colour or on a bitmap of that size.

        Each square of `shrink` by `shrink` pixels then becomes one, which smooths edges.
        """

    def decode(self, path: Path) -> Bitmap:
        """Raises ContentError."""

    def resize(self, bitmap: Bitmap, size: PixelSize, filter: Filter, crop: bool = False) -> Bitmap:
        """With `crop` it keeps its proportions, and loses what does not fit around its middle."""


_in_use: list[Painter] = []


def painter() -> Painter:
    """By default Pillow. A browser has none, so that is imported only here."""
    if not _in_use:
        from ecs_games.systems.rendering.pillow_painter import PillowPainter

        use_painter(PillowPainter())
    return _in_use[0]


def use_painter(chosen: Painter) -> None:
    """Call this before anything is drawn."""
    _in_use[:] = [chosen]


def rgba(color: str, opacity: float = 1.0, shade: float = 1.0) -> Rgba:
    """From `#rrggbb`."""
    red, green, blue = (round(part * shade) for part in bytes.fromhex(color[1:7]))
    return red, green, blue, round(opacity * 255)
