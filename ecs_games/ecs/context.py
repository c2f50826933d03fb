"""One esper context per world. This is the only module that touches esper's private state."""

import itertools
import threading
from collections.abc import Iterable
from typing import Any

import esper

_numbers = itertools.count(1)
_dropped: list[str] = []
_switching = threading.Lock()


def new_context() -> str:
    name = f"ecs_games.{next(_numbers)}"
    activate(name)
    return name


def activate(name: str) -> None:
    with _switching:
        esper.switch_world(name)
        while _dropped:
            esper.delete_world(_dropped.pop())


def release(name: str, owner: int) -> None:
    """Free a context. The collector may call this from any thread, even in the middle of a switch."""
    _dropped.append(name)
    if threading.get_ident() == owner and not _switching.locked():
        activate("default" if esper.current_world in _dropped else esper.current_world)


def create_entity(entity: int, components: Iterable[Any]) -> None:
    """Create an entity with a chosen id in the active context, which esper has no public way to do."""
    esper._entity_count = itertools.count(entity)
    esper.create_entity(*components)
