"""How a game ends."""

from dataclasses import dataclass
from typing import Literal

Result = Literal["win", "loss", "draw"]


@dataclass(slots=True)
class Outcome:
    """The result as p1 sees it, once there is one. The world then stands still."""

    result: Result | None = None
    winner: int | None = None
    """The number of the seat that won, if one did."""


@dataclass(slots=True)
class Ended:
    """The game is over. `name` is the result as p1 sees it: `win`, `loss` or `draw`."""

    name: Result
