"""The Python that runs in a browser: which files it is, and how they get here. Each is pinned by its hash."""

import hashlib
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from ecs_games.errors import MachineError

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
PYODIDE_ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
WHEELS = {
    "annotated_types-0.8.0-py3-none-any.whl": "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0",
    "esper-3.9-py3-none-any.whl": "5477d7bf27fe622baa2b9c2a0bf536c70336b2e8590105ef85200f1dbc67eea9",
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
    ),
    "pydantic-2.14.4-py3-none-any.whl": "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    # It has no wheel for browsers, so an export takes the pure half of this one.
    "pyyaml-6.0.5-cp314-cp314-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl": (
        "33a42822785818bfb7622680a044ac602ff6552c4fd42b126d6ffeee0829e041"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    "typing_inspection-0.4.5-py3-none-any.whl": "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
}
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_BY_HAND = 'or fill a folder elsewhere with "python -m tools.web_runtime FOLDER", and give it as --runtime'
_PATIENCE = 30
"""The seconds that a download may stall."""


@dataclass(frozen=True)
class Runtime:
    """A folder that holds every pinned file."""

    folder: Path

    @classmethod
    def in_folder(cls, folder: Path) -> "Runtime":
        """Raises MachineError."""
        for name in faulty(folder, PYODIDE_FILES | WHEELS):
            fault = "is not the version that ecs-games needs" if (folder / name).is_file() else "is missing"
            raise MachineError(f'{folder / name} {fault}\nfill the folder with "python -m tools.web_runtime {folder}"')
        return cls(folder)

    @classmethod
    def downloaded(cls, cache: Path, address: str = PYODIDE_ADDRESS) -> "Runtime":
        """Fetches only what the cache lacks. Raises MachineError."""
        folder = cache / f"pyodide-{PYODIDE_VERSION}"
        for name in faulty(folder, PYODIDE_FILES):
            _download(address + name, PYODIDE_FILES[name], folder / name)
        download_wheels(folder)
        return cls.in_folder(folder)


def cache_folder() -> Path:
    home = os.environ.get("ECS_GAMES_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("ecs-games", appauthor=False)


def faulty(folder: Path, pinned: dict[str, str]) -> list[str]:
    """The files that are missing, or are not the pinned ones."""
    return [name for name, digest in pinned.items() if _digest(folder / name) != digest]


def download_wheels(folder: Path) -> None:
    """Through pip, and so from whichever index the user has set. Raises MachineError."""
    if not (wanted := faulty(folder, WHEELS)):
        return
    with tempfile.TemporaryDirectory() as scratch:
        pins = Path(scratch, "wheels.txt")
        pins.write_text("".join(f"{'=='.join(name.split('-')[:2])} --hash=sha256:{WHEELS[name]}\n" for name in wanted))
        command = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps"]
        command += ["--only-binary=:all:", f"--python-version={PYTHON_VERSION}", "--require-hashes"]
        command += [*(f"--platform={name}" for name in _PLATFORMS), f"--requirement={pins}", f"--dest={folder}"]
        if subprocess.run(command, stdout=2, check=False).returncode:
            raise MachineError(f"pip could not fetch the browser's libraries\ntry again, {_BY_HAND}")


def _download(address: str, digest: str, path: Path) -> None:
    import pooch

    print(f"fetching {address}", file=sys.stderr)
    pooch.get_logger().setLevel("ERROR")
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=_PATIENCE, chunk_size=65536)
    try:
        pooch.retrieve(address, f"sha256:{digest}", path.name, path.parent, downloader=downloader)
    except OSError as error:  # which those of the network are too
        raise MachineError(f"cannot fetch {address}: {error}\ntry again, {_BY_HAND}") from None
    except ValueError:
        raise MachineError(
            f"what came from {address} has the wrong hash, and was not kept\ntry again, {_BY_HAND}"
        ) from None


def _digest(path: Path) -> str | None:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return None
