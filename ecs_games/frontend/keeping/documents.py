"""JSON documents in a store, each written once under a name of its own. Trouble with one becomes a notice."""

import contextlib
import json
import re
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ecs_games.frontend.keeping.store import Store

FORMAT = 1
_NAME = re.compile(r"(?P<series>.*)-(?P<stamp>[0-9]{13})-[0-9a-f]{8}\.json")
_ENGLISH = {
    "save_damaged": "A save is damaged, and has been kept as {file}",
    "save_newer": "A newer version of ecs-games made {file}, which is left as it is",
    "save_unreadable": "Cannot read {file}: {reason}",
    "save_failed": "Cannot save in {file}: {reason}. Play goes on, and earlier saves are safe",
    "level_afresh": "The level {level} has changed since it was saved, so it starts afresh",
    "level_gone": "The level {level} is no longer in the game, so another starts afresh",
}

Document = dict[str, Any]


@dataclass(frozen=True)
class Notice:
    """Something to tell the player: the key of a built-in text, and its values. As text, it is in English."""

    key: str
    values: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return _ENGLISH[self.key].format_map(self.values)


class NewerFormatError(Exception):
    pass


def check_format(data: Any, known: int) -> None:
    """Raises NewerFormatError, or ValueError if it has no format at all."""
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise ValueError
    if data["format"] > known:
        raise NewerFormatError


def as_json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def stamp_of(name: str) -> int:
    """When it was written, in milliseconds since 1970."""
    return int(name.split("-")[-2])


class Documents:
    """A series is those whose names begin alike, as `games/maze-1f/play`."""

    def __init__(self, store: Store, read_only: bool) -> None:
        self.store, self.read_only = store, read_only
        self.notices: list[Notice] = []
        self._told: list[Notice] = []
        self._unusable: set[str] = set()
        self._failed: set[str] = set()
        """The series whose last document did not reach the store."""
        self._latest = 0

    def stamp(self) -> int:
        """The time, but later than all that was seen, even if the clock has been set back."""
        self._latest = max(self._latest + 1, int(time.time() * 1000))
        return self._latest

    def names(self, series: str) -> list[str]:
        """The oldest first."""
        folder = series.rpartition("/")[0]
        try:
            matches = map(_NAME.fullmatch, self.store.names(folder))
        except OSError as error:
            self._tell("save_unreadable", folder, error)
            return []
        names = sorted(found[0] for found in matches if found and found["series"] == series)
        self._latest = max([self._latest, *map(stamp_of, names[-1:])])
        return [name for name in names if name not in self._unusable]

    def read(self, name: str, is_sound: Callable[[Document], bool]) -> Document | None:
        """None if it is gone, or if the player has been told what is wrong with it."""
        try:
            if (text := self.store.read(name)) is None:
                return None
            document: Document = json.loads(text)
            check_format(document, FORMAT)
            if is_sound(document):
                return document
            self.set_aside(name)
        except (ValueError, RecursionError):
            self.set_aside(name)
        except NewerFormatError:
            self._unusable.add(name)
            self._tell("save_newer", name)
        except OSError as error:
            self._tell("save_unreadable", name, error)
        return None

    def set_aside(self, name: str) -> None:
        """Under its new name, a damaged document is never read or deleted."""
        self._unusable.add(name)
        if not self.read_only:
            with contextlib.suppress(OSError):
                self.store.rename(name, f"{name}.damaged")
                name += ".damaged"
        self._tell("save_damaged", name)

    def write(self, series: str, text: str, replacing: Sequence[str], stamp: int | None = None) -> str:
        """Gives its name."""
        name = f"{series}-{stamp or self.stamp():013}-{secrets.token_hex(4)}.json"
        if not self.read_only:
            try:
                self.store.write(name, text, replacing)
            except OSError as error:
                self._note_failure(name, error)
        return name

    def delete(self, name: str) -> None:
        self._unusable.add(name)
        if not self.read_only:
            with contextlib.suppress(OSError):
                self.store.delete(name)

    def take_failure(self, series: str) -> bool:
        """Whether a write has failed since it was last asked."""
        self.hear_of_failures()
        failed = series in self._failed
        self._failed.discard(series)
        return failed

    def hear_of_failures(self) -> None:
        for name, error in self.store.take_failures():
            self._note_failure(name, error)

    def tell(self, notice: Notice) -> None:
        """Each is told once."""
        if notice not in self._told:
            self._told.append(notice)
            self.notices.append(notice)

    def _note_failure(self, name: str, error: OSError) -> None:
        self._failed.add(name.rsplit("-", 2)[0])
        self._tell("save_failed", "", error)

    def _tell(self, key: str, name: str, error: OSError | None = None) -> None:
        reason = {"reason": error.strerror or str(error)} if error else {}
        self.tell(Notice(key, {"file": self.store.place_of(name), **reason}))
