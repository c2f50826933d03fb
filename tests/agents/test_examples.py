"""The manual's examples, as they are written."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.machine import DEADLINE, python
from tests.manual import code_blocks

pytestmark = pytest.mark.slow


def example(name, folder):
    [text] = [block for _, block in code_blocks("docs/agents.md") if block.startswith(f"# {name}\n")]
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_the_learner_beats_random_play(tmp_path):
    example("nook.yaml", tmp_path)
    done = python(example("learn.py", tmp_path), cwd=tmp_path)
    at_random, learnt = map(int, re.findall(r"(\d+) wins of 50", done.stdout or done.stderr))
    assert at_random < 10 and learnt == 50


@pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="needs Ray: pip install ray")
def test_ray_gives_the_digests_of_a_plain_loop(tmp_path):
    """In a network namespace that has loopback alone, since Ray looks for outside addresses."""
    apart = ["unshare", "--map-root-user", "--net"]
    if not (shutil.which("unshare") and shutil.which("ip")) or subprocess.run([*apart, "true"]).returncode:
        pytest.skip("needs network namespaces")
    command = [
        *apart,
        "sh",
        "-c",
        'ip link set lo up && exec "$@"',
        "sh",
        sys.executable,
        example("many_seeds.py", tmp_path),
    ]
    env = os.environ | {"RAY_USAGE_STATS_ENABLED": "0"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=2 * DEADLINE)
    assert "8 different runs, each as in a plain loop" in done.stdout, done.stderr
