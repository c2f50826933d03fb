"""Named numbers and countdowns."""

from dataclasses import dataclass, field

from ecs_games.components.values import TimerName


@dataclass(slots=True)
class Counters:
    """The game's counters, by name."""

    values: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Timers:
    """The ticks that each of the game's timers has left. One at 0 is not running."""

    ticks_left: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class TimerEnded:
    """The timer `name` has run out."""

    name: TimerName
