"""Pieces that clone and jump on a board."""

from dataclasses import dataclass

from ecs_games.components.infection import Neighbourhood, Reach, Team


@dataclass(frozen=True, slots=True)
class GridMove:
    """A piece that its side moves to an empty tile, over whatever lies between."""

    clone: Reach = 1
    """Up to this distance a copy appears, and the piece stays."""
    jump: Reach = 2
    """Beyond that and up to this distance, the piece itself goes."""
    neighbourhood: Neighbourhood = "square"
    """In a `square` a diagonal step counts as one, and in a `diamond` as two."""

    wants = (Team,)
    mobile = True


@dataclass(slots=True)
class Cloned:
    """The entity has budded off `other`."""

    entity: int
    other: int
