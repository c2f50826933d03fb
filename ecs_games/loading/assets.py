"""Finds a game's sounds and images, and makes sure that they can be read."""

import functools
from pathlib import Path

from PIL import Image

from ecs_games.errors import Place, Report, suggest

LARGEST_IMAGE = 4096


def find_asset(game: Path, kind: str, name: str, place: Place, report: Report) -> Path | None:
    """The file of an asset in the game's `sounds` or `images`, or None once the mistake is reported."""
    folder, what = game / kind, kind.removesuffix("s")
    try:
        path = folder / name
        if not path.resolve().is_relative_to(game.resolve()) or ".." in Path(name).parts:
            report.error(place, f'the {what} "{name}" is outside the game\'s folder', f"copy it into {kind}/")
            return None
        if not path.is_file():
            files = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())
            same = [file for file in files if file.casefold() == name.casefold()]
            if len(same) == 1:
                return find_asset(game, kind, same[0], place, report)
            remedy = suggest(name, files) if files else f"put the file in {kind}/"
            report.error(place, f'there is no {what} "{name}" in {kind}/', remedy)
            return None
        fault = _fault(path, kind, path.stat().st_mtime_ns, path.stat().st_size)
    except (OSError, ValueError, RuntimeError) as error:
        fault = str(error)
    if fault:
        remedy = (
            "save it as a WAV" if kind == "sounds" else f"save it as a PNG of at most {LARGEST_IMAGE} pixels a side"
        )
        report.error(place, f'the {what} "{name}" cannot be read: {fault}', remedy)
        return None
    return path


@functools.lru_cache(maxsize=1024)
def _fault(path: Path, kind: str, *version: int) -> str:
    if kind == "sounds":
        with path.open("rb") as file:
            head = file.read(65536)
        if head[:4] not in (b"RIFF", b"RF64") or head[8:12] != b"WAVE":
            return "it is not a WAV file"
        return "" if b"fmt " in head and b"data" in head else "it is cut short"
    try:
        with Image.open(path, formats=["PNG", "JPEG", "GIF", "BMP"]) as image:
            if max(image.size) > LARGEST_IMAGE:
                return f"it is {image.width} by {image.height} pixels"
            image.verify()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        return "it is damaged, or is not a picture"
    return ""
