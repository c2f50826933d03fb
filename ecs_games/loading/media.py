"""All that loading asks of Pillow and LibYAML. A browser has neither, so an export brings the answers along."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

from ecs_games.components.fonts import Face

LARGEST_IMAGE = 4096


class Media(Protocol):
    def yaml_events(self, text: str) -> Iterable[Any]:
        """As `yaml.parse` gives them, and raises."""

    def color(self, name: str) -> tuple[int, ...] | None:
        """Red, green, blue and perhaps opacity. None if it is no colour."""

    def color_names(self) -> Iterable[str]: ...

    def image_size(self, path: Path) -> tuple[int, int]:
        """As it is shown. Raises OSError, or ValueError with the cause."""

    def face(self, path: Path) -> Face:
        """Raises OSError, or ValueError with the cause."""


_in_use: list[Media] = []


def media() -> Media:
    """By default those two libraries. Pillow is imported only here."""
    if not _in_use:
        from ecs_games.loading.desktop_media import DesktopMedia

        _in_use.append(DesktopMedia())
    return _in_use[-1]


@contextlib.contextmanager
def using_media(other: Media) -> Iterator[None]:
    _in_use.append(other)
    try:
        yield
    finally:
        _in_use.remove(other)
