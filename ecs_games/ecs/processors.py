"""A function of the world as the schedule knows it, and as one world runs it."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ecs_games.ecs.declarations import Declaration


@dataclass(frozen=True)
class System:
    run: Callable[[Any], None]
    name: str
    phase: str = "move"
    needs: tuple[type, ...] = ()
    """The system sleeps until the world has held one of these components. Empty: it always runs."""
    declared: Declaration = field(default=Declaration(), compare=False)

    @property
    def mechanic(self) -> str:
        """The name that its mechanic gave itself, or else that of the module that defines it."""
        return self.declared.mechanic or str(getattr(self.run, "__module__", "")).rpartition(".")[2]

    def is_woken_by(self, kinds: frozenset[type] | set[type]) -> bool:
        return not self.needs or not kinds.isdisjoint(self.needs)


def name_of(function: Callable[..., Any]) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


class Processor:
    def __init__(self, system: System) -> None:
        self.system = system
        self.run = system.run
        self.awake = not system.needs
        self.following: Processor | None = None
        """The next one that is awake. So those asleep cost nothing, and one that wakes still runs in that tick."""


def link_the_awake(processors: Sequence[Processor]) -> Processor | None:
    """Returns the first."""
    following = None
    for processor in reversed(processors):
        processor.following = following
        following = processor if processor.awake else following
    return following


def time_systems(processors: Iterable[Processor], on: bool) -> dict[str, float]:
    """Start or stop timing. The result keeps each system's recent seconds a tick up to date."""
    timings: dict[str, float] = {}

    def timed(system: System) -> Callable[[Any], None]:
        def run(world: Any) -> None:
            began = time.perf_counter()
            system.run(world)
            spent = time.perf_counter() - began
            timings[system.name] = timings.get(system.name, spent) * 0.9 + spent * 0.1

        return run

    for processor in processors:
        processor.run = timed(processor.system) if on else processor.system.run
    return timings
