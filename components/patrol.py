"""Wandering without a player or a bot."""

from dataclasses import dataclass
from typing import Annotated

from ecs_games.algorithms.grid import Cell
from ecs_games.components.expressions import PLACE, Expression
from ecs_games.components.values import Amount, Selector
from ecs_games.components.walking import Walk
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Mark, Means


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
    target: Annotated[Annotated[Expression, Means(PLACE)] | None, Mark.UNREPORTED] = None
    """The place that it makes for when it minds nobody, however far: `ahead(hero, 4)`. It does not turn back for it."""

    brings = (Walk,)
