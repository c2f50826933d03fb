"""Computer players for real-time games."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge

from ecs_games.algorithms.grid import Cell
from ecs_games.components.input import Actions
from ecs_games.components.values import Amount, Selector, Share
from ecs_games.components.walking import Walk
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Bot:
    """Plays an entity that no player does, through the same actions. It never plans a fatal drop."""

    fight: tuple[Selector, ...] = ()
    """Whom it hunts and shoots at."""
    seek: tuple[Selector, ...] = ()
    """What it goes to touch: the nearest of the first kind that it can reach. It fights when there is none."""
    reaction: Amount = 0.3
    """The seconds for which it must have a target in line before it fires."""
    range: Amount = 8.0
    """The farthest that it shoots from, in tiles."""
    dodge: Share = 0.5
    """The chance that it takes a ladder to get out of a bullet's way."""
    roam: Share = 0.2
    """The chance that its next errand is a stroll, and not a hunt."""
    way: Internal[tuple[Cell, ...]] = ()
    """The tile that it is leaving, then those that it means to pass."""
    patience: Internal[int] = 0
    """Ticks until it thinks again."""
    aiming: Internal[int] = 0
    dodging: Internal[bool] = False
    last_threat: Internal[int] = 0
    rethink: Annotated[int, Ge(1)] | None = None
    """It plans afresh after so many tiles. By default that is 6 on a hunt, and it finishes any other errand."""

    brings = (Actions,)
    wants = (Walk,)
