"""Simulated time, which passes only in fixed ticks."""

from dataclasses import dataclass

TICKS_PER_SECOND = 60
DT = 1 / TICKS_PER_SECOND
"""The length of a tick, in seconds."""


@dataclass(slots=True)
class Clock:
    """The number of the tick that is running, or that ran last."""

    tick: int = 0


def ticks(seconds: float) -> int:
    """The whole number of ticks nearest to a time."""
    return round(seconds * TICKS_PER_SECOND)
