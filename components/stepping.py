"""Going from tile to tile in real time."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.algorithms.grid import Cell
from ecs_games.components.space import Hitbox
from ecs_games.components.walking import Walk
from ecs_games.ecs import Internal

Way = tuple[int, int]


@dataclass(slots=True)
class Step:
    """Goes from tile centre to tile centre with `left`, `right`, `up` and `down`, and emits `stepped` on arriving."""

    rate: Annotated[float, Ge(0), Le(60)] = 8.0
    """In tiles per second."""
    keep_going: bool = False
    """Whether it goes on by itself. A turn pressed early then waits for the next opening."""
    turns_back: bool = True
    """Whether it may go back the way that it came. Before its first step, that is behind its heading."""
    way: Internal[Way | None] = None
    facing: Internal[Way] = (1, 0)
    """Before its first step, its heading as it was before any key turned it."""
    goal: Internal[Cell | None] = None
    """The tile that it is on its way to."""
    turns: Internal[tuple[Way, ...]] = ()
    """Those pressed, and not yet taken."""
    wished: Internal[tuple[Way, ...]] = ()
    spare: Internal[float] = 0.0
    """What was left of its last tick's travel when it arrived."""

    brings = (Walk, Hitbox)
