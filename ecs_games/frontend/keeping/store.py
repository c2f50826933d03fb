"""Where texts are kept: a folder, a browser's storage, or memory."""

from collections.abc import Sequence
from typing import Protocol


class Store(Protocol):
    """Texts by names such as `games/maze-1f/play-2.json`. No name is written twice, so nothing needs a lock.

    Each method may raise OSError. A store that writes in the background reports through `take_failures` instead.
    """

    def names(self, folder: str) -> list[str]:
        """Those directly in the folder, in full."""

    def read(self, name: str) -> str | None:
        """None if it is not there. Raises UnicodeDecodeError if it is no text."""

    def write(self, name: str, text: str, replacing: Sequence[str] = ()) -> None:
        """Whole or not at all. Those that it replaces are deleted only once it is safe."""

    def delete(self, name: str) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...

    def place_of(self, name: str) -> str:
        """As the player would look for it."""

    def is_busy(self) -> bool:
        """Whether anything is still being written."""
        return False

    def wait(self) -> None:
        """Until nothing is."""
        return

    def take_failures(self) -> list[tuple[str, OSError]]:
        """The names that could not be written, and why."""
        return []


class MemoryStore(Store):
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def names(self, folder: str) -> list[str]:
        return [name for name in self.texts if name.rpartition("/")[0] == folder]

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str, replacing: Sequence[str] = ()) -> None:
        self.texts[name] = text
        for old in replacing:
            self.delete(old)

    def delete(self, name: str) -> None:
        self.texts.pop(name, None)

    def rename(self, name: str, new_name: str) -> None:
        self.texts[new_name] = self.texts.pop(name)

    def place_of(self, name: str) -> str:
        return name
