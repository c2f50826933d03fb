"""A plug-in that presses Ctrl+C for a test on Windows, where a real one would reach all who share the console.

As Windows does, it raises the signal on a thread of its own.
"""

import os
import signal
import threading
import time
from pathlib import Path


def _interrupt_when_asked():
    request = Path(os.environ["ECS_GAMES_PROBE"]) / "interrupt"
    while not request.exists():
        time.sleep(0.05)
    signal.raise_signal(signal.SIGINT)


def register(registry):
    threading.Thread(target=_interrupt_when_asked, daemon=True).start()
