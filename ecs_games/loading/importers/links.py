"""Follows the paths in an editor's files, but never out of the game."""

import os
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ecs_games.errors import Place, Source, error_at
from ecs_games.loading.assets import measure_image
from ecs_games.loading.files import MEGABYTE, is_inside, plain_name, read_source

LARGEST_EDITOR_FILE = 32 * MEGABYTE


class LinkedImage(NamedTuple):
    path: Path
    place: Place
    """Where it is named."""
    key: str | None = None
    """The `#rrggbb` that stands for nothing."""


class Links:
    """The only way in which a reader opens files. Its methods raise ContentError."""

    def __init__(self, level: Path, game: Path) -> None:
        """A level outside the game may also read within its own folder."""
        self._is_in_game = is_inside(level.parent, game)
        self._roots = (game,) if self._is_in_game else (game, level.parent)
        self.files: list[Path] = []
        """All that were found, for whoever watches them."""
        self.images: dict[str, LinkedImage] = {}
        self.sizes: dict[str, tuple[int, int]] = {}
        """Of those images."""

    def read(self, path: Path) -> Source:
        """The text of the level's own file, or of one that `find` gave."""
        return read_source(path, largest=LARGEST_EDITOR_FILE)

    def find(self, written: str, beside: Path, place: Place, what: str) -> Path:
        """The file that a path means in the file `beside`. `what` is for messages, such as `tile set`."""
        path = beside.parent / written.replace("\\", "/")
        is_on_a_drive = bool(PureWindowsPath(written).drive) and not Path(written).is_absolute()
        if is_on_a_drive or not any(is_inside(path, root) for root in self._roots):
            folders = "the game's folder" if self._is_in_game else "the folders of the game and the level"
            message = f'the {what} "{written}" is outside {folders}'
            raise error_at(place, message, "copy it in, and choose the copy in the editor")
        if not os.path.isfile(path):  # noqa: PTH113  (it never raises)
            message = f'there is no {what} "{written}"'
            raise error_at(place, message, f"the path starts from the folder of {beside.name}; check its letter case")
        self.files.append(path := path.resolve())
        return path

    def image(self, written: str, beside: Path, place: Place, key: str | None = None) -> str:
        """Adds an image to `images`, and gives the name for its stamps, which no name in content can equal."""
        path = self.find(written, beside, place, "image")
        root = next(root for root in self._roots if is_inside(path, root))
        within = plain_name(path.relative_to(root.resolve()).as_posix())
        name = f"{'/' * (1 + self._roots.index(root))}{within}{key or ''}"
        if name not in self.images:
            self.sizes[name] = measure_image(path, written, place)
            self.images[name] = LinkedImage(path, place, key)
        return name
