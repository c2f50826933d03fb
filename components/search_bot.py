"""A computer player for games of cloning, jumping and infecting."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.components.turns import Side
from ecs_games.components.values import Share


@dataclass(frozen=True, slots=True)
class SearchBot:
    """Plays a side that no player does, by alpha-beta search. It is far quicker where only pieces move."""

    nodes: Annotated[int, Ge(1), Le(100_000_000)] = 5000
    """The most positions that it looks at for one move. One that it plays through the real rules counts for 10."""
    depth: Annotated[int, Ge(1), Le(64)] = 32
    """The most moves that it looks ahead."""
    slips: Share = 0.0
    """The chance that it plays a plausible move in place of its best."""

    wants = (Side,)
