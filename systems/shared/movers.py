"""The entities that our systems may move: those with a component that is marked `mobile`."""

import functools
from collections.abc import Iterator

from ecs_games.components.space import Position
from ecs_games.ecs import World


def movers(world: World) -> Iterator[tuple[int, Position]]:
    """In no fixed order, and once for each such component."""
    for kind in _mobile(world._ever_held):
        for entity, _, at in world.query(kind, Position):
            yield entity, at


@functools.lru_cache(16)
def _mobile(kinds: frozenset[type]) -> list[type]:
    return [kind for kind in kinds if hasattr(kind, "mobile")]
