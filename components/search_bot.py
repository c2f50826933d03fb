"""A computer player for turn games of two seats."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.components.expressions import NUMBER, Expression
from ecs_games.components.input import Seat
from ecs_games.components.values import Share
from ecs_games.ecs.fields import Mark, Means


@dataclass(frozen=True, slots=True)
class SearchBot:
    """Plays a seat that no player does, by alpha-beta search. It is far quicker where only pieces move."""

    nodes: Annotated[int, Ge(1), Le(100_000_000)] = 5000
    """The most positions that it looks at for one move. One that it plays through the real rules counts for 10."""
    depth: Annotated[int, Ge(1), Le(64)] = 32
    """The most moves that it looks ahead."""
    slips: Share = 0.0
    """The chance that it plays a plausible move in place of its best."""
    value: Annotated[Annotated[Expression, Means(NUMBER)] | None, Mark.UNREPORTED] = None
    """How good a position is for `self`, its seat, against `other`. By default the lead in pieces, if it has any."""

    wants = (Seat,)
