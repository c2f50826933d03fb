"""Paints with Pillow. pyglet's labels cannot draw without a window."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from ecs_games.components.fonts import Faces
from ecs_games.errors import error_at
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
from ecs_games.systems.rendering.pillow_images import decode_image
from ecs_games.systems.rendering.pillow_text import draw_runs, font, reach_of, runs_of

_FILTERS = {"linear": Image.Resampling.BILINEAR, "cubic": Image.Resampling.BICUBIC, "lanczos": Image.Resampling.LANCZOS}


class PillowPainter:
    def text_width(self, text: str, size: int, weight: int = BOLD, faces: Faces = ()) -> float:
        if faces:
            return sum(run.width for run in runs_of(text, size, weight, faces))
        return font(size, weight).getlength(text)

    def text_reach(self, text: str, size: int, faces: Faces) -> float:
        return reach_of(text, size, faces)

    def paint(self, size: PixelSize, background: Rgba | Bitmap, figures: Sequence[Figure], shrink: int = 1) -> Bitmap:
        image = _image(background).copy() if isinstance(background, Bitmap) else Image.new("RGBA", size, background)
        for figure in figures:
            _draw(image, figure)
        return _bitmap(image.reduce(shrink) if shrink > 1 else image)

    def decode(self, path: Path) -> Bitmap:
        try:
            return _bitmap(decode_image(path))
        except (OSError, SyntaxError) as error:
            raise error_at(None, f"the image {path} cannot be read: {error}") from None

    def resize(self, bitmap: Bitmap, size: PixelSize, filter: Filter, crop: bool = False) -> Bitmap:
        image = _image(bitmap, "RGBX" if bitmap.is_opaque() else "RGBA")  # which spares weighting pixels by alpha
        return _bitmap(ImageOps.fit(image, size, _FILTERS[filter]) if crop else image.resize(size, _FILTERS[filter]))


def _draw(image: Image.Image, figure: Figure) -> None:
    draw = ImageDraw.Draw(image)
    match figure:
        case Box(bounds, fill, radius, edge, edge_width):
            draw.rounded_rectangle(bounds, radius, fill, edge, edge_width)
        case Ellipse(bounds, inside, edge, edge_width):
            draw.ellipse(bounds, inside, edge, edge_width)
        case Polygon(corners, fill, edge, edge_width):
            draw.polygon(corners, fill, edge, edge_width)
        case Stroke(ends, color, width):
            draw.line(ends, color, width)
        case Text() if figure.faces:
            draw_runs(image, figure)
        case Text(at, text, color, size, weight, centred, edge, edge_width):
            anchor = "mm" if centred else "lm"
            draw.text(at, text, color, font(size, weight), anchor, stroke_width=edge_width, stroke_fill=edge)
        case Stamp(bitmap, corner):
            image.alpha_composite(_image(bitmap), corner)


def _image(bitmap: Bitmap, mode: str = "RGBA") -> Image.Image:
    return Image.frombuffer(mode, bitmap.size, bitmap.pixels, "raw", mode, 0, 1)


def _bitmap(image: Image.Image) -> Bitmap:
    """The image is used up. One of RGBX came from an opaque bitmap, and so still has its alpha."""
    if image.mode == "RGB" and "transparency" not in image.info:
        image.putalpha(255)  # in place, where converting would copy it
    return Bitmap(*image.size, (image if image.mode in ("RGBA", "RGBX") else image.convert("RGBA")).tobytes())
