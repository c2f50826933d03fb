"""Compiles a site's Python ahead of time, where this computer can. A browser would take seconds over it.

Only the browser's own version of Python makes bytecode that it can run. That is a Python of that version, or else
Pyodide itself under Node. With neither, the page compiles the sources on the first visit, and keeps the result.
"""

import contextlib
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ecs_games.errors import MachineError
from ecs_games.exporting.runtime_files import PYODIDE_VERSION, PYTHON_VERSION, Runtime
from ecs_games.runtime.writing import write_file

LOCK = {"info": {"abi_version": "2026_0", "arch": "wasm32", "python": PYTHON_VERSION}, "packages": {}}
"""What Pyodide needs to know of the packages that it could fetch, which are none."""
_HERE = Path(__file__).parent


def compiled(archive: bytes, runtime: Runtime, cache: Path) -> bytes | None:
    """None if nothing here can compile it."""
    digest = hashlib.sha256(PYODIDE_VERSION.encode() + (_HERE / "compiler.py").read_bytes() + archive).hexdigest()
    if (kept := cache / "bytecode" / digest[:32]).is_file():
        return kept.read_bytes()
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        for name in ("archives.py", "compiler.py"):
            shutil.copyfile(_HERE / name, work / name)
        (work / "lock").write_text(json.dumps(LOCK))
        for command in _commands(runtime, work):
            (work / "archive").write_bytes(archive)
            # It may be too old, or be a version manager's stand-in for a program that is not installed.
            if subprocess.run(command, capture_output=True, check=False).returncode == 0:
                result = (work / "archive").read_bytes()
                with contextlib.suppress(MachineError):
                    write_file(kept, result)
                return result
    return None


def _commands(runtime: Runtime, work: Path) -> list[list[str | Path]]:
    is_this_one = sys.implementation.name == "cpython" and sys.version.startswith(f"{PYTHON_VERSION}.")
    python, node = sys.executable if is_this_one else shutil.which(f"python{PYTHON_VERSION}"), shutil.which("node")
    commands: list[list[str | Path]] = [[python, "-Es", work / "compiler.py", work / "archive"]] if python else []
    if node:
        commands.append([node, _HERE / "compiler.mjs", runtime.folder.resolve(), work])
    return commands
