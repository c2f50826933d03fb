"""What the players bring into a level. This is part of a stored format: see docs/saves.md."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_games.components.travel import Crossing, Landing
from ecs_games.components.values import Count
from ecs_games.ecs.plain import Misfit, PlainForm

_FORM = PlainForm({})


@dataclass(frozen=True)
class Memory:
    """A level as it was left."""

    fingerprint: str
    world: str
    """As JSON text, which nothing can change, and which costs a save no time."""


@dataclass(frozen=True)
class Arrival:
    """It names levels and components, but needs none of them, so it outlasts changes to the game."""

    seed: int = 0
    """The one that the play began with."""
    ticks: int = 0
    """How long the play has lasted."""
    counters: dict[str, int] = field(default_factory=dict)
    players: dict[str, str] = field(default_factory=dict)
    """For each seat that comes, as `p1`, its carried components as JSON text."""
    at: Landing | None = None
    crossing: Crossing | None = None
    held: tuple[tuple[int, str], ...] = ()
    """The actions that were held on leaving, which are no new presses."""
    stage: str | None = None
    """The last listed level that they were in."""
    stage_began: int = 0
    """The `ticks` at which they came to that level."""
    visits: dict[str, Count] = field(default_factory=dict)
    """How often each level has been left and forgotten."""
    remembered: dict[str, Memory] = field(default_factory=dict)

    @property
    def brings_anything(self) -> bool:
        carried = any(json.loads(parts) for parts in self.players.values())
        return bool(self.counters or carried or self.at or self.crossing or self.remembered)

    def to_data(self) -> dict[str, Any]:
        return _FORM.write_record(self)

    @staticmethod
    def from_data(data: Any) -> "Arrival":
        """Raises Misfit."""
        arrival: Arrival = _FORM.read_record(data, Arrival)
        for text in (*arrival.players.values(), *(memory.world for memory in arrival.remembered.values())):
            if not isinstance(parsed(text), Mapping):
                raise Misfit("should hold mappings as JSON text")
        return arrival


def parsed(text: str) -> Any:
    """None if it is no JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
