"""Gives the sides that open a window somewhere to open it."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping

NO_DISPLAY = "there is no display, and Xvfb did not start: `sudo apt-get install xvfb`"


def has_display(env: Mapping[str, str]) -> bool:
    return sys.platform != "linux" or bool(env.get("DISPLAY"))


@contextlib.contextmanager
def environment(needs_display: bool) -> Iterator[Mapping[str, str]]:
    """Our own, with an Xvfb's display if one is needed and there is none."""
    if not needs_display or has_display(os.environ) or not shutil.which("Xvfb"):
        yield os.environ
        return
    # Without -noreset it restarts whenever its last client leaves, which would delay the next one.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            yield {**os.environ, "DISPLAY": f":{number}"} if number else os.environ
        finally:
            server.terminate()
