"""Measures what a third browser does to the frame rate of two others. `python -m tests.frontend.phone.stall`"""

import contextlib
import statistics
import tempfile
import threading
import time
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from tests.frontend.phone.rig import UPRIGHT, Served
from tests.frontend.phone.sockets import VIEWPORT, Caller, open_socket

SECONDS, RUNS = 4, 5


def join(served, stack, shows, browser=None):
    """The times at which it gets frames. One that shows none never reads its socket either."""
    line = stack.enter_context(open_socket(served, max_queue=1, close_timeout=0.1))
    caller, times = Caller(line, browser=browser), []
    caller.send("viewport", **VIEWPORT | UPRIGHT | {"density": 2})
    caller.send("key", name="SPACE", down=True)

    def show():
        with contextlib.suppress(ConnectionClosed):
            while True:
                if isinstance(caller.line.recv(), bytes):
                    times.append(time.monotonic())
                    caller.send("shown")

    if shows:
        threading.Thread(target=show, daemon=True).start()
    return times


def main():
    rates = {"absent": [], "playing": [], "stalled": []}
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        served = stack.enter_context(Served(Path(folder), "ladders", "--together", "--seed", 1, probe=False))
        pair = [join(served, stack, shows=True) for _ in range(2)]
        time.sleep(2 * SECONDS)
        for third in [*rates] * RUNS:
            with contextlib.ExitStack() as visit:
                if third != "absent":
                    join(served, visit, shows=third == "playing", browser="3" * 32)
                time.sleep(SECONDS)
                began = time.monotonic()
                time.sleep(SECONDS)
                rates[third] += [sum(began < at < began + SECONDS for at in times) / SECONDS for times in pair]
    for third, found in rates.items():
        print(f"third {third}: {statistics.median(found):.0f} frames a second ({min(found):.0f} to {max(found):.0f})")


if __name__ == "__main__":
    main()
