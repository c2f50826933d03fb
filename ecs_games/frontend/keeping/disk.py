"""The player's saves, as files in the user's data folder."""

import contextlib
import errno
import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import platformdirs

from ecs_games.frontend.keeping.keeper import Keeper
from ecs_games.frontend.keeping.store import Store
from ecs_games.runtime.loaded_game import LoadedGame

_DRAFT = ".tmp"
_ABANDONED_SECONDS = 3600
"""A draft this old was left by a process that was killed."""
_PAUSES = (0.02, 0.1, 0.3)
"""Windows refuses to rename or delete a file while another process, such as a virus scanner, has it open."""


def home() -> Path:
    named = os.environ.get("ECS_GAMES_HOME")
    return Path(os.path.expanduser(named or platformdirs.user_data_dir("ecs-games", appauthor=False))).absolute()  # noqa: PTH111  (it never raises)


def player_keeper(game: LoadedGame, profile: str = "", read_only: bool = False) -> Keeper:
    """Each profile has saves and preferences of its own."""
    return Keeper(game, FolderStore(home()), profile, read_only)


class FolderStore(Store):
    """A thread waits for the disk, so that no frame does. What it has yet to do shows as done."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._writer = ThreadPoolExecutor(1, "saving")
        self._pending: list[tuple[Future[None], str, str | None]] = []
        """Each job, with its name, and its text if it is no deletion."""
        self._failures: deque[tuple[str, OSError]] = deque()
        self._swept: set[Path] = set()

    def names(self, folder: str) -> list[str]:
        pending = {name: text for name, text in self._unfinished().items() if name.rpartition("/")[0] == folder}
        try:
            found = {f"{folder}/{path.name}" for path in (self._root / folder).iterdir()}
        except (FileNotFoundError, NotADirectoryError):
            found = set()
        return [name for name in found | pending.keys() if pending.get(name, "") is not None]

    def read(self, name: str) -> str | None:
        if name in (pending := self._unfinished()):
            return pending[name]
        try:
            return (self._root / name).read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str, replacing: Sequence[str] = ()) -> None:
        self._pending.append((self._writer.submit(self._write, name, text, replacing), name, text))

    def delete(self, name: str) -> None:
        self._pending.append((self._writer.submit(_remove, self._root / name), name, None))

    def rename(self, name: str, new_name: str) -> None:
        if (self._root / new_name).exists():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
        (self._root / name).rename(self._root / new_name)

    def place_of(self, name: str) -> str:
        return str(self._root / name)

    def is_busy(self) -> bool:
        return bool(self._unfinished())

    def wait(self) -> None:
        for job, _, _ in self._pending:
            job.result()

    def take_failures(self) -> list[tuple[str, OSError]]:
        return [self._failures.popleft() for _ in range(len(self._failures))]

    def _unfinished(self) -> dict[str, str | None]:
        self._pending = [entry for entry in self._pending if not entry[0].done()]
        return {name: text for _, name, text in self._pending}

    def _write(self, name: str, text: str, replacing: Sequence[str]) -> None:
        path = self._root / name
        draft = path.with_name(path.name + _DRAFT)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._sweep(path.parent)
            with draft.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            _patiently(lambda: draft.replace(path))
        except OSError as error:
            _remove(draft)
            self._failures.append((name, error))
            return
        _sync_folder(path.parent)
        for old in replacing:
            _remove(self._root / old)

    def _sweep(self, folder: Path) -> None:
        for draft in () if folder in self._swept else folder.glob(f"*.json{_DRAFT}"):
            with contextlib.suppress(OSError):
                if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                    draft.unlink()
        self._swept.add(folder)


def _patiently(step: Callable[[], object]) -> None:
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            step()
            return
        time.sleep(pause)
    step()


def _remove(path: Path) -> None:
    """One that stays does no harm, and a later write tries again."""
    with contextlib.suppress(OSError):
        _patiently(path.unlink)


def _sync_folder(folder: Path) -> None:
    """So that after a power cut, the old files are not gone while the new one is missing. Windows opens no folder."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
