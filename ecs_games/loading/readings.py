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
        self._written: set[Node] = set()
        for node in game:
            self._add(node)
        self._sources: set[Source] = {node.place.source for node in self._written}
        self.known: dict[Hashable, Reading] = {}

    def identify(self, node: Node) -> Hashable | None:
        """The same for two merges of the same nodes. None if any of it is from elsewhere."""
        if node in self._written:
            return node
        if not (isinstance(node.value, list | dict) and {node.place.source, node.key.source} <= self._sources):
            return None
        parts = tuple(map(self.identify, _parts_of(node)))
        keys = tuple(node.value) if isinstance(node.value, dict) else None
        return None if None in parts else (node.place, node.key, node.style, node.fault, keys, parts)

    def _add(self, node: Node) -> None:
        if node not in self._written:
            self._written.add(node)
            for part in _parts_of(node):
                self._add(part)


def _parts_of(node: Node) -> Iterable[Node]:
    return node.value if isinstance(node.value, list) else node.entries.values()
