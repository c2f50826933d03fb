"""What a component, an effect or a system tells the planners about itself. Silence means that it may do anything."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_games.errors import error_at, suggest

COSMETIC = "cosmetic"
"""It changes only what is shown or heard, so every planner may leave it out."""
WALKING = "walking"
"""It may hinder a walker, but opens no way, moves no seat, wall, key or goal, and wins nothing."""
PUSHING = "pushing"
"""It leaves a game of pushing as it is."""
BOARD = "board"
"""It leaves a game of cloning, jumping and infecting as it is."""
SEARCH = "search"
"""It depends on nothing but components, and of the clock and the counters only on those that it `reads`."""
EVERY_PLANNER = (WALKING, PUSHING, BOARD, SEARCH)

Planners = str | Iterable[str]
Exceptions = Mapping[str, Callable[[Any, Any], str | None]]
"""For a planner, a function of the component or effect and its `Circumstances` that says why it does not hold."""


@dataclass(frozen=True, eq=False)
class Declaration:
    mechanic: str = ""
    planners: frozenset[str] = frozenset()
    unless: Exceptions = field(default_factory=dict)
    adds: tuple[type, ...] = ()
    """Components that it may give to entities, which may wake other systems."""
    reads: tuple[type, ...] = ()
    """What it depends on that a search would otherwise leave out of a position."""
    built_in: bool = False

    def covers(self, planner: str) -> bool:
        """Leaving the exceptions aside."""
        return planner in self.planners or COSMETIC in self.planners


@dataclass(frozen=True, eq=False)
class Function:
    """One that expressions can call."""

    name: str
    call: Callable[..., Any]
    declared: Declaration
    uses_chance: bool


def read_planners(given: Planners) -> frozenset[str]:
    """Raises ContentError for an unknown one."""
    names, known = [given] if isinstance(given, str) else list(given), (COSMETIC, *EVERY_PLANNER)
    for name in names:
        if name not in known:
            raise error_at(None, f'"solver" cannot be "{name}"', suggest(str(name), known))
    return frozenset(names)
