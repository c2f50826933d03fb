"""Wandering without a player or a bot."""

from dataclasses import dataclass

from ecs_games.algorithms.grid import Cell
from ecs_games.components.values import Amount, Selector
from ecs_games.components.walking import Walk
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Patrol:
    """Under side-view gravity, walks to and fro between walls and ledges.

    Otherwise it goes from tile to tile, chooses at random at junctions, and turns back only in dead ends.
    """

    chase: tuple[Selector, ...] = ()
    """Whom it goes for."""
    flee: tuple[Selector, ...] = ()
    """Whom it runs from. This comes first."""
    sight: Amount = 5.0
    """How near they must be, in steps."""
    next: Internal[Cell | None] = None
    last: Internal[Cell | None] = None

    brings = (Walk,)
