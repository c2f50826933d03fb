import hashlib
import shutil
import zipfile

import pytest

from ecs_games.exporting import bytecode, runtime_files
from tests.cli.conftest import cli  # noqa: F401


@pytest.fixture
def toy_runtime(tmp_path_factory, monkeypatch):
    """A folder that stands in for the browser's Python, where no browser is opened. Nothing compiles it."""
    folder = tmp_path_factory.mktemp("runtime")
    for table in (runtime_files.PYODIDE_FILES, runtime_files.WHEELS):
        for name in table:
            package = name.partition("-")[0]
            with zipfile.ZipFile(folder / name, "w") as archive:
                archive.writestr(f"{package}/__init__.py", "")
                archive.writestr(f"{package}/tests/test_it.py", "")
                archive.writestr(f"{package}-1.dist-info/licenses/LICENSE", f"The terms of {package}.")
            monkeypatch.setitem(table, name, hashlib.sha256((folder / name).read_bytes()).hexdigest())
    monkeypatch.setattr(bytecode, "PYTHON_VERSION", "0.0")
    monkeypatch.setattr(shutil, "which", lambda name: None)
    return folder
