"""Turns the sources in an archive into bytecode. The browser's version of Python runs this, with nothing installed.

Usage: python compiler.py ARCHIVE, with archives.py beside it.
"""

import importlib
import importlib.util
import marshal
import sys
import warnings
from pathlib import Path

_NO_SOURCE = bytes(12)
"""The rest of the header, which tells of a source that is not there."""


def compile_archive(path: Path) -> None:
    archives = importlib.import_module("archives")
    compiled = {}
    for name, data in archives.unpack(path.read_bytes()).items():
        if name.endswith(".py"):
            # Pyodide reads its docstrings, and a dataclass with none takes long to make one up.
            keeps_docstrings = "pyodide/" in name or "/ecs_games/" in name
            code = compile(data, f"/{name}", "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
            name, data = f"{name}c", importlib.util.MAGIC_NUMBER + _NO_SOURCE + marshal.dumps(code)
        compiled[name] = data
    path.write_bytes(archives.pack(compiled))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    compile_archive(Path(sys.argv[1]))
