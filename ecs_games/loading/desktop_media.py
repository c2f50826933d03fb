"""Reads colours, images and fonts with Pillow, and YAML with LibYAML."""

import functools
import struct
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from PIL import ExifTags, Image, ImageColor

from ecs_games.components.fonts import Face
from ecs_games.loading.fonts import read_face
from ecs_games.loading.media import LARGEST_IMAGE

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUARTER_TURNS = (5, 6, 7, 8)
"""The EXIF orientations that swap width and height."""


class DesktopMedia:
    def yaml_events(self, text: str) -> Iterable[Any]:
        events: Iterable[Any] = yaml.parse(text, _Loader)
        return events

    def color(self, name: str) -> tuple[int, ...] | None:
        try:
            return ImageColor.getrgb(name)
        except ValueError:
            return None

    def color_names(self) -> Iterable[str]:
        return ImageColor.colormap

    def image_size(self, path: Path) -> tuple[int, int]:
        return _known_size(path, path.stat().st_mtime_ns, path.stat().st_size)

    def face(self, path: Path) -> Face:
        return read_face(path)


@functools.lru_cache(maxsize=1024)
def _known_size(path: Path, modified: int, length: int) -> tuple[int, int]:
    return read_image(path, decode=False)


def read_image(path: Path, decode: bool) -> tuple[int, int]:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(file, formats=["PNG", "JPEG", "GIF", "BMP"])
            turned = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
            if max(image.size) <= LARGEST_IMAGE:
                (image.load if decode or image.format != "PNG" else image.verify)()
        except Image.DecompressionBombError:
            raise ValueError("it is far too large") from None
        except (OSError, SyntaxError, ValueError, IndexError, EOFError, struct.error):
            raise ValueError("it is damaged, or is not a picture") from None
    if max(image.size) > LARGEST_IMAGE:
        raise ValueError(f"it is {image.width} by {image.height} pixels")
    return (image.height, image.width) if turned else image.size
