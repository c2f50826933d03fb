"""Stepping and pushing on a grid, in a turn game."""

from dataclasses import dataclass

from ecs_games.components.space import Heading
from ecs_games.components.terrain import Tile
from ecs_games.components.values import NewTag


@dataclass(frozen=True, slots=True)
class Pusher:
    """Its seat's moves are `up`, `down`, `left` and `right`: one tile, pushing one thing ahead of it."""

    brings = (Heading,)
    mobile = True


@dataclass(frozen=True, slots=True)
class Pushable:
    """Moves one tile when pushed, if that tile is free."""

    placed_tag: NewTag | None = None
    """A tag that it has for as long as it stands on a slot."""

    mobile = True


@dataclass(frozen=True, slots=True)
class Slot:
    """Makes terrain a place for pushable things."""

    wants = (Tile,)


@dataclass(slots=True)
class Pushed:
    """The entity has been pushed by `other`."""

    entity: int
    other: int


@dataclass(slots=True)
class Placed:
    """The entity has come onto a slot, or started on one."""

    entity: int


@dataclass(slots=True)
class Displaced:
    """The entity has left the slots."""

    entity: int
