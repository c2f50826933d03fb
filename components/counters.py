"""Named numbers and countdowns."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_games.components.values import Amount, TimerName
from ecs_games.ecs.fields import Declares, Mark


@dataclass(frozen=True)
class CounterSettings:
    """The keys of a game or a level."""

    counters: Annotated[dict[str, int], Declares("counter")] = field(default_factory=dict)
    """Named numbers, and what each starts at."""
    timers: Annotated[dict[str, Amount], Declares("timer")] = field(default_factory=dict)
    """Named countdowns, in seconds. One at 0 waits for `start_timer`."""


@dataclass(slots=True)
class Counters:
    """The game's counters, by name."""

    values: Annotated[dict[str, int], Mark.DECLARED_KEYS] = field(default_factory=dict)


@dataclass(slots=True)
class Timers:
    """The ticks that each of the game's timers has left. One at 0 is not running."""

    ticks_left: Annotated[dict[str, int], Mark.DECLARED_KEYS] = field(default_factory=dict)


@dataclass(slots=True)
class TimerEnded:
    """The timer `name` has run out."""

    name: TimerName
