"""Choosing a piece by tapping it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Selected:
    """The piece that the next tap on a free tile moves."""


@dataclass(slots=True)
class PieceSelected:
    """A tap has selected the entity."""

    entity: int

    called = "selected"
    begins_a_move = True
