"""A world's state between two ticks."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ecs_games.ecs.copying import Codec, codec_of

SavedEntity = tuple[tuple[type, ...], tuple[Codec, ...], list[Any]]
"""An entity's component types, their codecs, and their saved values."""
Savers = tuple[tuple[int, Callable[[Any], Any]], ...]
"""The place of each component that can change, and how to save it."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    entities: dict[int, SavedEntity]
    next_entity: int
    waiting_events: tuple[Any, ...]
    ever_held: frozenset[type]
    """These decide which systems are awake."""


@functools.lru_cache(maxsize=4096)
def how_to_save(kinds: tuple[type, ...]) -> tuple[tuple[type, ...], tuple[Codec, ...], Savers]:
    codecs = tuple(map(codec_of, kinds))
    return kinds, codecs, tuple((index, codec.save) for index, codec in enumerate(codecs) if not codec.shared)


def save_entity(components: Iterable[Any]) -> SavedEntity:
    parts = list(components)
    kinds, codecs, _ = how_to_save(tuple(map(type, parts)))
    return kinds, codecs, [codec.save(part) for codec, part in zip(codecs, parts, strict=True)]


def components_in(saved: SavedEntity) -> dict[type, Any]:
    """New components with the saved values."""
    return {kind: codec.make(value) for kind, codec, value in zip(*saved, strict=True)}
