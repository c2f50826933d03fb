"""What each side of a row offers, and how it is timed."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # importing it would add to both start-up times
    from PIL.Image import Image

Figures = dict[str, float]
RATE = 60
"""Ticks or frames in a second of game time."""


class WorkNotDoneError(Exception):
    """A side ran, but did not do what it is timed for."""


def require(done: object, fault: str) -> None:
    if not done:
        raise WorkNotDoneError(fault)


@dataclass
class Workload:
    step: Callable[[], object]
    """What is timed. It returns only when the GPU has finished too."""
    check: Callable[[int], None] = lambda steps: None
    """Raises WorkNotDoneError unless that many steps did their work."""
    picture: "Callable[[], Image] | None" = None
    """The last frame."""
    renderer: str = ""
    """The OpenGL renderer that draws it."""
    warm_up: int = 5
    least: int = 10
    most: int = 1_000_000
    seconds: float = 1.0
    """Between `least` and `most` steps, timing stops after this long."""
    figures: Figures = field(default_factory=dict)
    """What it measures by itself."""


def warm_up(work: Workload) -> None:
    for _ in range(work.warm_up):
        work.step()


def time_steps(work: Workload) -> list[float]:
    times: list[float] = []
    stop = time.perf_counter() + work.seconds
    while len(times) < work.least or (len(times) < work.most and time.perf_counter() < stop):
        began = time.perf_counter()
        work.step()
        times.append(time.perf_counter() - began)
    return times


def verify(work: Workload, steps: int) -> None:
    work.check(work.warm_up + steps)
    if work.picture:
        picture = work.picture().convert("L")
        require(max(picture.histogram()) < 0.98 * math.prod(picture.size), "the picture is blank")


def summarise(times: Sequence[float]) -> Figures:
    """Seconds a step. `worst` is the mean over the slowest second of game time."""
    span = min(RATE, len(times))
    worst = max(sum(times[start : start + span]) for start in range(len(times) - span + 1)) / span
    return {"mean": statistics.fmean(times), "median": statistics.median(times), "worst": worst}
