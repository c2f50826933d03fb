"""Runs a plain function as an esper processor."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import esper

from ecs_games.errors import ContentError, ScriptError


@dataclass(frozen=True)
class System:
    """A function of the world, with what the schedule knows about it."""

    run: Callable[[Any], None]
    name: str
    phase: str = "move"
    needs: tuple[type, ...] = ()
    """The system sleeps until the world has held one of these components. Empty: it always runs."""

    @property
    def mechanic(self) -> str:
        """The name of the module that defines the system."""
        return str(getattr(self.run, "__module__", "")).rpartition(".")[2]


def name_of(function: Callable[..., Any]) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


class Processor(esper.Processor):
    def __init__(self, system: System) -> None:
        self.system = system
        self.run = system.run
        self.awake = not system.needs

    def process(self, world: Any) -> None:
        if self.awake:
            try:
                self.run(world)
            except (ContentError, ScriptError):
                raise
            except Exception as error:
                error.add_note(f'in the system "{self.system.name}"')
                raise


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
