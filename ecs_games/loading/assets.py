"""Finds a game's sounds, images and fonts, and makes sure that they can be read.

Loading does not open a sound, since its decoder brings numpy. `check` does.
"""

import os
from pathlib import Path

from ecs_games.errors import ContentError, Place, Problem, Report, suggest
from ecs_games.loading.files import is_inside, plain_name
from ecs_games.loading.media import LARGEST_IMAGE, media
from ecs_games.loading.sound_files import decode_sound

HOW_TO_EXPORT = 'in Aseprite, use File > Export Sprite Sheet with "JSON Data" and "Tags", and name the JSON here'

_REMEDIES = {
    "sounds": "save it as WAV, OGG, MP3 or FLAC",
    "images": f"save it as a PNG of at most {LARGEST_IMAGE} pixels a side",
    "fonts": "save it as a TTF, OTF or WOFF, but not WOFF2",
}


def find_asset(
    game: Path, kind: str, name: str, place: Place, report: Report, known: Path | None = None
) -> Path | None:
    """The file of an asset in the game's `sounds`, `images` or `fonts`, or None once the mistake is reported.

    `known` is where it was found before, which spares the search while the file is still there.
    """
    if kind == "images" and name.lower().endswith((".aseprite", ".ase")):
        report.error(place, f'"{name}" is Aseprite\'s own file, and only its export can be read', HOW_TO_EXPORT)
        return None
    path = known if known and known.is_file() else find_file(game, kind, name, place, report)
    try:
        if path and kind == "images":
            image_size(path)
        elif path and kind == "fonts":
            media().face(path)
    except (OSError, ValueError) as error:
        report.add(_unreadable(kind, name, error, place))
        return None
    return path


def find_file(game: Path, kind: str, name: str, place: Place, report: Report) -> Path | None:
    """As `find_asset`, with no look at what the file holds."""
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
    except OSError as error:
        report.add(_unreadable(kind, name, error, place))
        return None
    return path


def image_size(path: Path) -> tuple[int, int]:
    """As it is shown. Raises OSError, or ValueError with the cause."""
    return media().image_size(path)


def measure_image(path: Path, name: str, place: Place) -> tuple[int, int]:
    """The width and height of an image that was found by other means. Raises ContentError."""
    try:
        return image_size(path)
    except (OSError, ValueError) as error:
        raise ContentError(_unreadable("images", name, error, place)) from None


def decode_fully(asset: tuple[str, Path], place: Place) -> Problem | None:
    """Finds the damage that loading lets through. An asset is its kind and its file."""
    from ecs_games.loading.desktop_media import read_image

    kind, path = asset
    try:
        if kind == "sounds":
            decode_sound(path)
        elif kind == "images":
            read_image(path, decode=True)
    except (OSError, ValueError) as error:
        return _unreadable(kind, path.name, error, place)
    return None


def _unreadable(kind: str, name: str, error: Exception, place: Place) -> Problem:
    cause = getattr(error, "strerror", None) or error
    return Problem(place, f'the {kind.removesuffix("s")} "{name}" cannot be read: {cause}', _REMEDIES[kind])
