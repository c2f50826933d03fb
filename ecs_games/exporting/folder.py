"""Writes a site to a folder or a zip, and replaces only what an earlier export wrote."""

import contextlib
import io
import json
import time
import zipfile
from pathlib import Path

from ecs_games.errors import CallError, MachineError, Problem
from ecs_games.exporting.archives import Files
from ecs_games.loading.files import is_inside
from ecs_games.loading.folder import yaml_named
from ecs_games.runtime.writing import write_files

LIST = "ecs-games-export.json"
"""It marks an export, and names its files."""


def earlier_files(folder: Path) -> list[str]:
    """Those that an export has written there. Raises CallError if the folder holds anything, and is no export."""
    try:
        if not folder.exists() or not any(not path.name.startswith(".") for path in folder.iterdir()):
            return []
        with contextlib.suppress(FileNotFoundError, ValueError):
            match json.loads((folder / LIST).read_bytes()):
                case {"format": 1, "files": list(names)} if all(isinstance(name, str) for name in names):
                    return [name for name in (*names, LIST) if is_inside(folder / name, folder)]
    except OSError as error:
        raise CallError(Problem(None, f"cannot export to {folder}: {error.strerror}", "name a folder")) from None
    if yaml_named(folder, "game"):
        message = f"{folder} is a game, so nothing was written"
        raise CallError(Problem(None, message, "name the game first, and then a new folder for its site"))
    message = f"{folder} is not empty, and is not an export, so nothing was written"
    raise CallError(Problem(None, message, "name a new or an empty folder"))


def check_zip(path: Path) -> None:
    """Raises CallError if something other than an export has that name."""
    with contextlib.suppress(OSError, zipfile.BadZipFile):
        if not path.exists():
            return
        with zipfile.ZipFile(path) as archive:
            if LIST in archive.namelist():
                return
    raise CallError(
        Problem(None, f"{path} is not an export, so nothing was written", "move it, or name another folder")
    )


def write_site(files: Files, folder: Path, zip_path: Path | None) -> None:
    """What the author has added to the folder stays. Raises CallError or MachineError."""
    earlier = earlier_files(folder)
    files = {LIST: json.dumps({"format": 1, "files": sorted(files)}, indent=1).encode()} | files
    # The page comes last, so that it never names a file that is not there yet.
    written = {folder / name: files[name] for name in sorted(files, key=lambda name: name == "index.html")}
    try:
        write_files(written | ({zip_path: _zipped(files)} if zip_path else {}))
        for path in (folder / name for name in earlier if name not in files):
            path.unlink(missing_ok=True)
            if path.parent != folder and path.parent.is_dir() and not any(path.parent.iterdir()):
                path.parent.rmdir()
    except OSError as error:
        raise MachineError(f"cannot write {folder}: {error.strerror}") from None


def _zipped(files: Files) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, time.localtime()[:6])  # a host tells browsers by this that a file is new
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()
