"""What the server grants a browser. docs/phone.md states each of these."""

MOST_CLIENTS = 8
MOST_SOCKETS = 2 * MOST_CLIENTS
"""A browser that comes back has two for a moment."""
MOST_GAMES = 32
"""Counting those that wait for their browser. The one that has waited longest makes room."""
MOST_PROFILES = 100
"""Browsers that have saves on the disk."""
MESSAGE_BYTES = 1024
MESSAGES_PER_SECOND = 300
MESSAGE_BURST = 1000
FRAME_PIXELS = 1_400_000
SHORTEST_SIDE, LONGEST_SIDE = 120, 2048
FRAMES_IN_FLIGHT = 2
GREETING_SECONDS = 10.0
STALL_SECONDS = 5.0
"""A game pauses, or in a shared match a bot steps in, when a browser has shown no frame for this long."""
GRACE_SECONDS = 3.0
"""How long a shared turn game waits for someone who has dropped, so that a reload costs no move."""
KEPT_SECONDS = 20.0
"""After this long away, a browser is no longer the host, and a watcher may take its seat."""


class Allowance:
    """A token bucket for one client's messages."""

    def __init__(self, now: float) -> None:
        self._left, self._then = float(MESSAGE_BURST), now

    def take(self, now: float) -> bool:
        self._left = min(MESSAGE_BURST, self._left + (now - self._then) * MESSAGES_PER_SECOND) - 1
        self._then = now
        return self._left >= 0
