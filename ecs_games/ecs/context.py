"""One esper context per world. This is the only module that touches esper, and its private state.

esper keeps the active context in globals. So every change takes a lock and switches to its own context, while
reading goes straight to that context's table. Worlds on different threads then never meet.
"""

import itertools
import threading
import weakref
from collections.abc import Iterable
from typing import Any

import esper

_numbers = itertools.count(1)
_dropped: list[str] = []
_lock = threading.Lock()


class Store:
    """One world's entities."""

    def __init__(self) -> None:
        self._name = f"ecs_games.{next(_numbers)}"
        weakref.finalize(self, _release, self._name).atexit = False
        with _lock:
            _activate(self._name)
            self.table: dict[int, dict[type, Any]] = esper._entities
            """Each entity's components by type. Only for reading."""

    def create(self, entity: int, components: Iterable[Any]) -> None:
        """With a chosen id, which esper has no public way to do."""
        with _lock:
            _activate(self._name)
            esper._entity_count = itertools.count(entity)
            esper.create_entity(*components)

    def delete(self, entity: int) -> None:
        with _lock:
            _activate(self._name)
            esper.delete_entity(entity, immediate=True)

    def add(self, entity: int, component: Any) -> None:
        with _lock:
            _activate(self._name)
            esper.add_component(entity, component)

    def remove(self, entity: int, kind: type) -> None:
        with _lock:
            _activate(self._name)
            esper.remove_component(entity, kind)


def _activate(name: str) -> None:
    if esper.current_world != name:
        esper.switch_world(name)
    while _dropped and _dropped[-1] != name:
        esper.delete_world(_dropped.pop())


def _release(name: str) -> None:
    """The collector may call this in the middle of a change, and the next change then frees the context."""
    _dropped.append(name)
    if _lock.acquire(blocking=False):
        try:
            _activate("default")
        finally:
            _lock.release()
