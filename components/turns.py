"""Games in which the seats move one after another."""

from dataclasses import dataclass
from typing import Annotated, Literal

from ecs_games.components.input import Seat
from ecs_games.components.values import Count, TemplateName
from ecs_games.ecs.fields import Mark


@dataclass(frozen=True)
class Turns:
    """Makes a turn game: its world ticks once a move, and never while idle."""

    sides: tuple[TemplateName, ...] = ()
    """Seats that every level has, and that stand nowhere on the map. They move in this order."""
    quiet_limit: Count = 0
    """This many moves in a row with no clone, passes included, end a game between sides. 0 is no limit."""
    quiet_result: Literal["draw", "count"] = "draw"
    """Whether that is a draw, or a win for the side with more pieces."""


@dataclass(slots=True)
class Turn:
    """Whose move it is."""

    seat: int = 1
    moves_made: Annotated[int, Mark.TALLY] = 0
    quiet: int = 0
    """Moves since the last clone."""


@dataclass(slots=True)
class Side:
    """A seat that moves a team's pieces. The game ends when a side has none or nobody can move: the most win."""

    team: str
    """The `Team.name` of its pieces."""

    brings = (Seat,)


@dataclass(slots=True)
class Moved:
    """The seat `entity` has made the move `move`, and its turn is over."""

    entity: int
    move: str


@dataclass(slots=True)
class Passed:
    """The seat `entity` had no move."""

    entity: int
