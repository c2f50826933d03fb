"""Writes files whole or not at all."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
from collections.abc import Callable, Mapping
from pathlib import Path

from ecs_games.errors import MachineError

_DESCRIPTOR_FOLDERS = (Path("/dev"), Path("/dev/fd"))


def write_file(path: Path, content: bytes) -> None:
    """Raises MachineError, and then any old file is as it was."""
    try:
        write_files({path: content})
    except OSError as error:
        raise MachineError(f"cannot write {path}: {error.strerror}") from None


def write_files(files: Mapping[Path, bytes]) -> None:
    """Makes their folders too. Raises OSError, and then no new file or folder is left.

    No old file is replaced until every new one is on the disk. A link is written through, and permissions are kept.
    """
    with contextlib.ExitStack() as undo:
        drafts = {}
        for path, content in files.items():
            if _only_in_place(path):
                path.write_bytes(content)
            else:
                target = path.resolve()
                drafts[target] = _write_draft(target, content, undo)
        for target, draft in drafts.items():
            for folder in reversed(target.parents):
                if not folder.exists():
                    undo.callback(_attempt, folder.rmdir)
                    folder.mkdir()
            if not target.exists():
                undo.callback(_attempt, target.unlink)
            draft.replace(target)
        undo.pop_all()


def _only_in_place(path: Path) -> bool:
    """True of a device or a pipe, of a name like /dev/stdout for an open file, and of a file in a read-only folder."""
    try:
        is_plain = stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False
    is_descriptor = path.parent.resolve() in map(Path.resolve, _DESCRIPTOR_FOLDERS)
    return not is_plain or is_descriptor or not os.access(path.resolve().parent, os.W_OK)


def _write_draft(target: Path, content: bytes, undo: contextlib.ExitStack) -> Path:
    """It is hidden, and in a folder that exists already, so even a killed process leaves nothing in the way."""
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    folder = next((folder for folder in target.parents if folder.exists()), target.parent)
    draft = folder / f".{secrets.token_hex(8)}.tmp"
    undo.callback(_attempt, draft.unlink)
    with draft.open("xb") as file:
        if target.exists():
            # A FAT disk has no permissions to keep, and may refuse.
            _attempt(lambda: shutil.copymode(target, draft))
        file.write(content)
    return draft


def _attempt(step: Callable[[], object]) -> None:
    with contextlib.suppress(OSError):
        step()
