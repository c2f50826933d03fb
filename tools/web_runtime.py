"""Fills a folder with the browser's Python, for `export --runtime`: python -m tools.web_runtime FOLDER

It takes Pyodide through npm and the wheels through pip, and so from whichever mirrors those are set to use.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from ecs_games.errors import MachineError
from ecs_games.exporting.runtime_files import PYODIDE_FILES, PYODIDE_VERSION, Runtime, download_wheels, faulty


def fill(folder: Path) -> Runtime:
    """Fetches only what the folder lacks. Raises MachineError."""
    folder.mkdir(parents=True, exist_ok=True)
    if wanted := faulty(folder, PYODIDE_FILES):
        if (npm := shutil.which("npm")) is None:
            raise MachineError("this needs npm, which comes with Node")
        with tempfile.TemporaryDirectory() as scratch:
            command = [npm, "pack", "--loglevel=error", f"pyodide@{PYODIDE_VERSION}"]
            if subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL, check=False).returncode:
                raise MachineError("npm could not fetch Pyodide")
            with tarfile.open(Path(scratch, f"pyodide-{PYODIDE_VERSION}.tgz")) as archive:
                for name in wanted:
                    member = archive.extractfile(f"package/{name}")
                    (folder / name).write_bytes(member.read() if member else b"")
    download_wheels(folder)
    return Runtime.in_folder(folder)


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        fill(Path(sys.argv[1]))
    except MachineError as error:
        sys.exit(str(error))
