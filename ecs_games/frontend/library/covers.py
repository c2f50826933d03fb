"""Finds the games, and takes a picture of each. The pictures are kept, so that the next start loads no game."""

import contextlib
import hashlib
import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from PIL import Image, PngImagePlugin

from ecs_games.errors import ContentError
from ecs_games.frontend.renderer import Renderer
from ecs_games.loading.folder import shipped_folder, shipped_games, yaml_named
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.writing import write_files
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene

_TAKEN, _KEPT = (960, 540), (480, 270)


class Cover(NamedTuple):
    titles: Mapping[str, str]
    """By language, the game's own first."""
    picture: Bitmap | None
    """None if the game has a mistake."""


def find_games(here: Path) -> list[Path]:
    """This folder and those in it, where they are games, and then the shipped ones."""
    own: list[Path] = []
    with contextlib.suppress(OSError):
        own = [folder for folder in (here, *sorted(here.iterdir())) if _is_playable(folder)]
    return list(dict.fromkeys(folder.resolve() for folder in (*own, *map(shipped_folder, shipped_games()))))


class Covers:
    def __init__(self, store: Path) -> None:
        self._store = store

    def kept(self, game: Path) -> Cover | None:
        """Unless the game has changed since."""
        try:
            with Image.open(self._file(game), formats=["PNG"]) as image:
                if image.info["version"] == _version(game):
                    return Cover(dict(json.loads(image.info["titles"])), _bitmap(image))
        except (OSError, KeyError, ValueError, TypeError, SyntaxError):
            pass
        return None

    def take(self, game: Path, renderer: Renderer) -> Cover:
        """Of its first level, as that begins."""
        try:
            loaded = LoadedGame(game)
            picture = renderer.picture(Scene(loaded.start(Choice(seed=1)).world), [], _TAKEN)
        except ContentError:
            return Cover({}, None)
        picture = picture.resize(_KEPT, Image.Resampling.BOX)
        titles = {lang: loaded.texts.translate(loaded.base.settings.title, lang) for lang in loaded.texts.languages}
        notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
        notes.add_text("version", _version(game))
        notes.add_text("titles", json.dumps(titles))
        picture.save(file, "PNG", pnginfo=notes, compress_level=1)
        with contextlib.suppress(OSError):  # it is only taken again
            write_files({self._file(game): file.getvalue()})
        return Cover(titles, _bitmap(picture))

    def _file(self, game: Path) -> Path:
        return self._store / f"{hashlib.sha256(bytes(game)).hexdigest()[:16]}.png"


def _is_playable(folder: Path) -> bool:
    try:
        return (folder / "levels").is_dir() and bool(yaml_named(folder, "game"))
    except OSError:
        return False


def _version(game: Path) -> str:
    """When its files were last changed. It looks no deeper than `levels/` and its like."""
    times = [0]
    for path in (*game.glob("[!.]*.*"), *game.glob("[!.]*/*.*")):
        with contextlib.suppress(OSError):
            times.append(path.stat().st_mtime_ns)
    return f"{len(times)} {max(times)}"


def _bitmap(image: Image.Image) -> Bitmap:
    return Bitmap(*image.size, image.convert("RGBA").tobytes())
