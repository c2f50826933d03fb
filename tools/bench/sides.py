"""Names one side of a row, and runs it in a process of its own."""

import functools
import importlib.util
import io
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.bench.workload import Figures

_ROOT = Path(__file__).parents[2]
_PATIENCE = 300
RELEASE = "2a3617b"


@dataclass(frozen=True)
class Side:
    label: str
    workload: str
    """The `module:function` in this package that makes it."""
    arguments: tuple[int | str, ...] = ()
    peer: str | None = None
    """The module that must be installed."""
    display: bool = False
    rehearse: bool = False
    """Whether the whole process is timed, so that its warm-up is another process."""
    commit: str | None = None
    """With one, all that the workload runs is that commit's own, and so is the workload if it had it."""

    @property
    def name(self) -> str:
        return "-".join(map(str, (self.workload.replace(":", "."), *self.arguments))) + (
            f"-{self.commit}" if self.commit else ""
        )

    @property
    def installed(self) -> bool:
        return self.peer is None or importlib.util.find_spec(self.peer) is not None


@dataclass(frozen=True)
class Result:
    figures: Figures
    renderer: str
    profile: str = ""


class SideError(Exception):
    """Why a side has no figures, in a line."""


@functools.cache
def _checkout(commit: str) -> tempfile.TemporaryDirectory[str]:
    """That commit's files and the workloads that it lacks, until this process ends."""
    try:
        archive = subprocess.run(["git", "archive", commit], cwd=_ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise SideError(f"this needs git, and a clone that has the commit {commit}") from None
    folder = tempfile.TemporaryDirectory()
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    for workload in _ROOT.glob("tools/bench/ours/*.py"):
        if not (theirs := Path(folder.name, workload.relative_to(_ROOT))).exists():
            shutil.copy(workload, theirs)
    return folder


def run_side(side: Side, env: Mapping[str, str], pictures: Path | None = None, profile: bool = False) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "answer.json")
        picture = pictures and str(pictures.resolve() / f"{side.name}.png")
        request = json.dumps([side.workload, side.arguments, picture, profile])
        command = [sys.executable, "-m", "tools.bench.worker", request, str(answer)]
        root = _checkout(side.commit).name if side.commit else _ROOT
        if side.rehearse:
            # pip compiles what it installs, so the rehearsal must be free to compile our clone. And no save or
            # setting of whoever runs this may decide how the game starts.
            env = {**env, "PYTHONDONTWRITEBYTECODE": "", "ECS_GAMES_HOME": folder}
        launched = time.time()
        try:
            done = subprocess.run(command, cwd=root, env=env, capture_output=True, errors="replace", timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            raise SideError(f"{side.label} did not finish in {_PATIENCE} s") from None
        if not answer.exists():
            reason = done.stderr.strip().rpartition("\n")[2] or f"status {done.returncode}"
            raise SideError(f"{side.label} failed: {reason}")
        result = Result(**json.loads(answer.read_text("utf-8")))
    if "shown_at" in result.figures:
        result.figures["start_up"] = result.figures.pop("shown_at") - launched
    return result
