"""Puts a game's files where the page's Python finds them, with nothing in them of the author's machine."""

import io
import json
import re
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from PIL import Image

from ecs_games.exporting.archives import Files
from ecs_games.exporting.library import PACKAGES
from ecs_games.exporting.survey import Survey, absolute
from ecs_games.loading.files import plain_name, read_source
from ecs_games.loading.folder import SHIPPED, shipped_name
from ecs_games.loading.importers.links import LARGEST_EDITOR_FILE
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.systems.rendering.pillow_images import decode_image

_GAMES = "games/"
_CONTENT = f"{PACKAGES}ecs_games/content/"
_JPEG_QUALITY = 92
_JSON_FILES = (".json", ".tmj", ".tsj", ".tj", ".ldtk", ".ldtkl")
_EDITORS_OWN = ("editorsettings", "customCommands", "backupRelPath", "pngFilePattern")
"""Keys for an editor's own use, in which it keeps paths."""
_TILEDS_SETTINGS = re.compile(rb"<editorsettings>.*?</editorsettings>", re.DOTALL)


@dataclass(frozen=True)
class GameFiles:
    files: Files
    facts: dict[str, Any]
    """What the page's `Media` answers, and where the game is."""
    has_json: bool
    """Reading that takes all of pydantic, and not only its core."""
    sounds: dict[str, Path]
    """They are fetched one by one, so the files have only an empty one in the place of each."""


def gather(game: LoadedGame, survey: Survey) -> GameFiles:
    def place(path: Path) -> str:
        return _place_of(path, game)

    files = {place(path): _without_paths(path) for path in survey.texts}
    files |= {place(path): _plain_image(path) for path in survey.images}
    files |= {place(path): face.data for path, face in survey.faces.items()}
    files |= dict.fromkeys(map(place, survey.sounds), b"")
    files |= {_CONTENT + name: (SHIPPED / name).read_bytes() for name in ("__init__.py", "reserved.txt")}
    facts = {
        "folder": f"/{place(game.full_path)}",
        "yaml": survey.parsed,
        "colors": survey.colors,
        "images": {f"/{place(path)}": size for path, size in survey.images.items()},
        "fonts": {
            f"/{place(path)}": {"characters": "".join(sorted(face.characters)), "capital": face.capital}
            for path, face in survey.faces.items()
        },
    }
    has_json = any(path.suffix.lower() in _JSON_FILES for path in survey.texts)
    return GameFiles(files, facts, has_json, {f"/{place(path)}": path for path in sorted(survey.sounds)})


def _place_of(path: Path, game: LoadedGame) -> str:
    """The author's own games keep their places beside one another, so that their includes still hold."""
    folders = [folder.path for folder in game.sources.folders.values()]
    ways = [(way, folder.resolve()) for folder in folders for way in (absolute(folder), folder.resolve())]
    way, folder = max(
        (pair for pair in ways if absolute(path).is_relative_to(pair[0])), key=lambda pair: len(pair[0].parts)
    )
    name = shipped_name(folder)
    root = _CONTENT + name if name else _GAMES + folder.relative_to(game.full_path.parent).as_posix()
    return plain_name(f"{root}/{absolute(path).relative_to(way).as_posix()}".removesuffix("/."))


def _plain_image(path: Path) -> bytes:
    """Upright, of 8 bits, with no notes or colour profile, so that each browser reads what Pillow does."""
    with Image.open(path) as opened:
        is_a_photo = opened.format in ("JPEG", "MPO")
    decoded = decode_image(path).convert("RGBA")
    mode = "RGB" if decoded.getchannel("A").getextrema() == (255, 255) else "RGBA"
    image, file = Image.frombytes(mode, decoded.size, decoded.convert(mode).tobytes()), io.BytesIO()
    if is_a_photo:
        image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    else:
        image.save(file, "PNG", optimize=True)
    return file.getvalue()


def _without_paths(path: Path) -> bytes:
    if path.suffix.lower() in _JSON_FILES:
        try:
            document = json.loads("\n".join(read_source(path, largest=LARGEST_EDITOR_FILE).lines))
        except ValueError:  # a bare map may have any ending
            return path.read_bytes()
        if isinstance(document, dict):
            return json.dumps(_without_notes(document), separators=(",", ":")).encode()
    return _TILEDS_SETTINGS.sub(b"", path.read_bytes())


def _without_notes(document: dict[str, Any]) -> dict[str, Any]:
    """Aseprite names its image by a whole path, which is taken to mean the file beside the description."""
    meta = document.get("meta")
    if isinstance(meta, dict) and isinstance(meta.get("image"), str) and PureWindowsPath(meta["image"]).anchor:
        meta["image"] = PureWindowsPath(meta["image"]).name
    return {key: value for key, value in document.items() if key not in _EDITORS_OWN}
