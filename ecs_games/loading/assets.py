"""Finds a game's sounds and images, and makes sure that they can be read."""

import functools
import os
import struct
import warnings
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from ecs_games.errors import ContentError, Place, Problem, Report, suggest
from ecs_games.loading.files import is_inside, plain_name
from ecs_games.loading.fonts import font_fault

LARGEST_IMAGE = 4096

_REMEDIES = {
    "sounds": "save it as a WAV",
    "images": f"save it as a PNG of at most {LARGEST_IMAGE} pixels a side",
    "fonts": "save it as a TTF, OTF or WOFF, but not WOFF2",
}
_DAMAGED = "it is damaged, or is not a picture"
_UNKNOWN_LENGTHS = (0x7FFFFFFF, 0xFFFFFFFF)
"""What programs write for the length of a WAV that they stream."""


def find_asset(game: Path, kind: str, name: str, place: Place, report: Report) -> Path | None:
    """The file of an asset in the game's `sounds`, `images` or `fonts`, or None once the mistake is reported."""
    folder, what, wanted = game / kind, kind.removesuffix("s"), Path(name.replace("\\", "/"))
    outside = Problem(place, f'the {what} "{name}" is outside the game\'s folder', f"copy it into {kind}/")
    if wanted.anchor or ".." in wanted.parts or not is_inside(folder, game):
        report.add(outside)
        return None
    try:
        path = folder / wanted if os.path.isfile(folder / wanted) else None  # noqa: PTH113  (it never raises)
        if path is None:
            files = {plain_name(file.relative_to(folder).as_posix()): file for file in sorted(folder.rglob("*"))}
            files = {known: file for known, file in files.items() if file.is_file()}
            same = [known for known in files if known.casefold() == plain_name(wanted.as_posix()).casefold()]
            if len(same) != 1:
                remedy = suggest(name, files) if files else f"put the file in {kind}/"
                report.error(place, f'there is no {what} "{name}" in {kind}/', remedy)
                return None
            path = files[same[0]]
        if not is_inside(path, game):
            report.add(outside)
            return None
        fault = _fault(path, kind, path.stat().st_mtime_ns, path.stat().st_size)
    except OSError as error:
        fault = error.strerror or str(error)
    if fault:
        report.add(_unreadable(kind, name, fault, place))
        return None
    return path


def decode_fully(path: Path, place: Place) -> Problem | None:
    """Finds the damage that loading, which reads no more than a file's structure, lets through."""
    with path.open("rb") as file:
        kind = "sounds" if file.read(4) in (b"RIFF", b"RF64") else "images"
        file.seek(0)
        fault = _decode_sound(file) if kind == "sounds" else _image_fault(file, decode=True)
    return _unreadable(kind, path.name, fault, place) if fault else None


def measure_image(path: Path, name: str, place: Place) -> tuple[int, int]:
    """The width and height of an image that was found by other means. Raises ContentError."""
    try:
        fault = _fault(path, "images", path.stat().st_mtime_ns, path.stat().st_size)
    except OSError as error:
        fault = error.strerror or str(error)
    if fault:
        raise ContentError(_unreadable("images", name, fault, place))
    with Image.open(path) as image:
        return image.size


def _unreadable(kind: str, name: str, fault: str, place: Place) -> Problem:
    return Problem(place, f'the {kind.removesuffix("s")} "{name}" cannot be read: {fault}', _REMEDIES[kind])


@functools.lru_cache(maxsize=1024)
def _fault(path: Path, kind: str, modified: int, size: int) -> str:
    if kind == "fonts":
        return font_fault(path)
    with path.open("rb") as file:
        return _sound_fault(file, size) if kind == "sounds" else _image_fault(file, decode=False)


def _sound_fault(file: BinaryIO, size: int) -> str:
    head = file.read(12)
    if head[:4] not in (b"RIFF", b"RF64") or head[8:] != b"WAVE":
        return "it is not a WAV file"
    while len(chunk := file.read(8)) == 8:
        name, length = struct.unpack("<4sI", chunk)
        if name == b"data":
            left = size - file.tell()
            return "it is cut short" if length > left and length not in _UNKNOWN_LENGTHS else ""
        if not name.strip(b"\0"):
            break
        file.seek(length + length % 2, os.SEEK_CUR)
    return "it is cut short"


def _decode_sound(file: BinaryIO) -> str:
    import soundfile  # It brings numpy, which a headless run does without.

    frames = 0
    try:
        with soundfile.SoundFile(file) as sound:
            while block := len(sound.read(65536, dtype="float32")):
                frames += block
    except (soundfile.SoundFileError, ValueError) as error:
        return f"its samples do not decode ({getattr(error, 'error_string', error)})"
    return "" if frames else "it has no samples"


def _image_fault(file: BinaryIO, decode: bool) -> str:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=["PNG", "JPEG", "GIF", "BMP"]) as image:
            if max(image.size) > LARGEST_IMAGE:
                return f"it is {image.width} by {image.height} pixels"
            (image.load if decode or image.format != "PNG" else image.verify)()
    except Image.DecompressionBombError:
        return "it is far too large"
    except (OSError, SyntaxError, ValueError, IndexError, EOFError, struct.error):
        return _DAMAGED
    return ""
