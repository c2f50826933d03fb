"""What one game's levels have in common is read once: its templates' components, their rules, and its settings."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from ecs_games.errors import Source
from ecs_games.expressions.terms import Scope
from ecs_games.loading.nodes import Node


class Step(NamedTuple):
    """One thing that a reading asked of a level's names, or told them."""

    method: Callable[..., Any]
    arguments: tuple[Any, ...]
    scope: Scope
    answer: Any


class Reading(NamedTuple):
    """A sound value. It holds for any level whose names give the same answers."""

    value: Any
    steps: list[Step]


class Readings:
    """Only what the game's own files say is kept, so this does not grow as levels and overrides come and go."""

    def __init__(self, game: Iterable[Node]) -> None:
        self._sources: set[Source] = {node.place.source for node in game}
        self.known: dict[Hashable, Reading] = {}

    def identify(self, node: Node) -> Hashable | None:
        """The same for two merges of the same nodes. None if any of it is from elsewhere."""
        if node.place.source not in self._sources or node.key.source not in self._sources:
            return None
        if not isinstance(node.value, list | dict):
            return node
        parts = tuple(map(self.identify, node.value if isinstance(node.value, list) else node.value.values()))
        keys = tuple(node.value) if isinstance(node.value, dict) else None
        return None if None in parts else (node.place, node.key, node.style, node.fault, keys, parts)
