"""Finds the fewest moves that win any one-player turn game, breadth first through the real systems."""

from collections import deque
from collections.abc import Hashable
from typing import Any

from ecs_games.components.counters import Counters
from ecs_games.components.input import Seat
from ecs_games.components.outcome import Outcome
from ecs_games.components.terrain import TileMap
from ecs_games.components.travel import Departure
from ecs_games.ecs import World
from ecs_games.ecs.declarations import SEARCH
from ecs_games.ecs.fields import Mark, all_fields
from ecs_games.ecs.registry import Mechanics
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.solver.answers import Answer, Budget, impossible, undecided
from ecs_games.solver.listening import read_on_between_moves
from ecs_games.systems.shared.moves import steps_to_try, try_move
from ecs_games.systems.shared.outlook import Outlook


def try_every_move(world: World, budget: Budget) -> Answer:
    read_on_between_moves(world)
    outlook, start = Outlook(world), world.snapshot()
    key_of, doubt = _Positions(outlook).key_of, outlook.doubt(SEARCH)
    seen, held = {key_of(start)}, start.ever_held
    waiting: deque[tuple[Snapshot, tuple[str, ...]]] = deque([(start, ())])
    while waiting:
        saved, moves = waiting.popleft()
        world.restore(saved)
        for move in steps_to_try(world):
            budget.spend()
            world.restore(saved)
            if not try_move(world, move):
                continue
            read_on_between_moves(world)
            if (result := world.resource(Outcome).result) == "win":
                return Answer("won", " ".join((*moves, move)))
            after = world.snapshot()
            if len(world.query(Seat)) > 1:
                doubt = doubt or "a second seat"
            if not after.ever_held <= held:
                held, doubt = held | after.ever_held, doubt or Outlook(world).doubt(SEARCH)
            if not (result or world.has(WORLD_ENTITY, Departure)) and (key := key_of(after)) not in seen:
                seen.add(key)
                waiting.append((after, (*moves, move)))
    if any(source.legal is None and source.needs in held for source in world.resource(Mechanics).registry.move_sources):
        doubt = doubt or "a move that nothing lists"
    if doubt:
        return undecided(f"no position that it found wins, but {doubt} may lead to others")
    return impossible(f"no sequence of moves wins; it tried every position that can be reached ({len(seen):,})")


class _Positions:
    """Takes positions for the same if they differ only in what is shown, or in numbers that decide nothing."""

    def __init__(self, outlook: Outlook) -> None:
        self._ignored, self._whole = outlook.only_shown(), outlook.read_whole()
        self._tested = sorted(outlook.tested_counters())

    def key_of(self, snapshot: Snapshot) -> Hashable:
        parts: list[Any] = []
        for entity, (kinds, codecs, values) in sorted(snapshot.entities.items()):
            for kind, codec, value in zip(kinds, codecs, values, strict=True):
                if kind is Counters and kind not in self._whole:
                    parts.append(tuple(value[0].get(name) for name in self._tested))
                elif kind is TileMap:
                    parts.append(value.rows)
                elif kind not in self._ignored:
                    parts.append((entity, kind, self._fields(kind, value) if codec.in_place else _identity(value)))
        return tuple(parts)

    def _fields(self, kind: type, values: tuple[Any, ...]) -> Hashable:
        fields = zip(all_fields(kind), values, strict=True)
        return tuple(_hashable(value) for item, value in fields if Mark.TALLY not in item.marks or kind in self._whole)


def _identity(component: Any) -> Hashable:
    try:
        hash(component)
    except TypeError:
        return repr(component)
    return component  # type: ignore[no-any-return]


def _hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, _hashable(item)) for key, item in value.items())
    return tuple(map(_hashable, value)) if isinstance(value, list | tuple) else _identity(value)
