"""An entity's own clock, and the level's beat."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated

from annotated_types import Ge

from ecs_games.components.values import Amount, Count, Positive


@dataclass(slots=True)
class Timer:
    """The entity's own clock, which emits `rang`."""

    seconds: Amount = 1.0
    """How long it runs, in a real-time game."""
    repeat: bool = False
    """Whether it starts again each time."""
    turns: Annotated[Count, Ge(1)] = 1
    """How many moves it runs, in a turn game. The moves of all seats count."""
    running: bool = True
    """It stops when it has rung, unless it repeats. A rule can start it again."""
    elapsed: Count = 0
    """The ticks or moves since it last started."""


@dataclass(slots=True)
class Rang:
    """The entity's `Timer` has run out."""

    entity: int


@dataclass(slots=True)
class Every:
    """So many `seconds` have passed once more: `when: {every: 0.5}`."""

    seconds: Positive

    chosen_by = "seconds"
    needs_a_choice = True
    _wrong_names = MappingProxyType({"tick": 'write "when: {every: 0.01}", which means each tick'})
