"""A typed wrapper over one esper context."""

import functools
import threading
import weakref
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

import esper

from ecs_games.ecs import context
from ecs_games.ecs.copying import Codec, codec_of
from ecs_games.ecs.fields import with_brought
from ecs_games.ecs.processors import Processor, System, name_of
from ecs_games.ecs.queries import Query
from ecs_games.ecs.streams import Randomness, Stream
from ecs_games.ecs.time import Clock

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")

WORLD_ENTITY = 1

Without = type | tuple[type, ...] | None
SavedEntity = tuple[tuple[type, ...], tuple[Codec, ...], list[Any]]
_components_of: Callable[[int], tuple[Any, ...]] = esper.components_for_entity
Savers = tuple[tuple[int, Callable[[Any], Any]], ...]
Plan = tuple[tuple[type, ...], tuple[Codec, ...], Savers, tuple[Any, ...]]
"""An entity's component types, their codecs, how to save those that can change, and the components."""


@functools.lru_cache(maxsize=4096)
def _layout(kinds: tuple[type, ...]) -> tuple[tuple[type, ...], tuple[Codec, ...], Savers]:
    codecs = tuple(map(codec_of, kinds))
    return kinds, codecs, tuple((index, codec.save) for index, codec in enumerate(codecs) if not codec.shared)


@dataclass(frozen=True, slots=True)
class Snapshot:
    """All of a world's state between two ticks."""

    entities: dict[int, SavedEntity]
    next_entity: int
    waiting_events: tuple[Any, ...]


class World:
    """Entities with their components, and the systems that run over them in the order given.

    Any number of worlds can exist side by side, but all on one thread.
    """

    def __init__(
        self,
        systems: Iterable["Callable[[World], None] | System"] = (),
        *,
        resources: Iterable[Any] = (),
        seed: int = 0,
    ) -> None:
        self._name = context.new_context()
        weakref.finalize(self, context.release, self._name, threading.get_ident()).atexit = False
        self._next_entity = WORLD_ENTITY
        self._queries: dict[tuple[Any, ...], Query] = {}
        self._watchers: dict[type, list[Query]] = {}
        self._plans: dict[int, Plan] = {}
        self._resources: dict[type, Any] = {}
        """What entity 1 has, since systems ask for it so often."""
        self._kinds_seen: set[type] = set()
        self._events: list[Any] = []
        self._events_before = 0
        """How many of the events belong to a tick that has ended."""
        self._processors = [
            Processor(item if isinstance(item, System) else System(item, name_of(item))) for item in systems
        ]
        for processor in self._processors:
            if processor.system.phase != "start":
                esper.add_processor(processor)
        self._clock = Clock()
        self.spawn(self._clock, Randomness(seed), *resources)

    def spawn(self, *components: Any) -> int:
        """Create an entity with these components and those that they bring, and return its id."""
        entity = self._next_entity
        self._next_entity += 1
        self._create(entity, with_brought(components))
        return entity

    def despawn(self, entity: int) -> None:
        """Remove an entity at once. Removing it again does nothing."""
        if self.has(entity):
            for component in _components_of(entity):
                for query in self._watchers.get(type(component), ()):
                    query.forget(entity)
            self._plans.pop(entity, None)
            esper.delete_entity(entity, immediate=True)

    def has(self, entity: int, *kinds: type) -> bool:
        """Whether the entity exists, and has a component of each type."""
        if esper.current_world != self._name:
            context.activate(self._name)
        return esper.entity_exists(entity) and (not kinds or esper.has_components(entity, *kinds))

    def find(self, entity: int, kind: type[A]) -> A | None:
        """The entity's component of this type, or None."""
        if esper.current_world != self._name:
            context.activate(self._name)
        return esper.try_component(entity, kind)

    def get(self, entity: int, kind: type[A]) -> A:
        """The entity's component of this type. Raises KeyError if there is none."""
        component = self.find(entity, kind)
        if component is None:
            raise KeyError(f"entity {entity} has no {kind.__name__}")
        return component

    def components(self, entity: int) -> tuple[Any, ...]:
        """Everything that the entity has. Raises KeyError if it does not exist."""
        if not self.has(entity):
            raise KeyError(f"there is no entity {entity}")
        return _components_of(entity)

    def entities(self) -> list[int]:
        """Every entity but the one that holds the resources, in id order."""
        context.activate(self._name)
        return sorted(esper.get_entities())[1:]

    def add(self, entity: int, component: Any) -> None:
        """Give the entity a component, in place of any of the same type."""
        owned = {type(item): item for item in self.components(entity)}
        for kind, item in with_brought([component]).items():
            if item is component or kind not in owned:
                owned[kind] = item
                esper.add_component(entity, item)
                self._changed(entity, (kind,), owned)

    def remove(self, entity: int, kind: type) -> None:
        """Take a component away. Does nothing if the entity has none of this type."""
        if self.has(entity, kind):
            esper.remove_component(entity, kind)
            self._changed(entity, (kind,), {type(item): item for item in self.components(entity)})

    @overload
    def query(self, a: type[A], /, *, without: Without = None) -> list[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /, *, without: Without = None) -> list[tuple[int, A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /, *, without: Without = None) -> list[tuple[int, A, B, C]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /, *, without: Without = None
    ) -> list[tuple[int, A, B, C, D]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], /, *, without: Without = None
    ) -> list[tuple[int, A, B, C, D, E]]: ...
    def query(self, *kinds: type, without: Without = None) -> list[Any]:
        """`(entity, component, ...)` for each entity that has all these types, in id order.

        The list is shared and must not be changed. It does not follow later spawns and removals.
        """
        query = self._queries.get((kinds, without)) or self._new_query(kinds, without)
        listed = query.listed
        return query.relist() if listed is None else listed

    def resource(self, kind: type[A]) -> A:
        """The world's own component of this type, made with its defaults if it has none yet."""
        resource: A | None = self._resources.get(kind)
        if resource is None:
            self.add(WORLD_ENTITY, resource := kind())
        return resource

    def random(self, name: str) -> Stream:
        """The seeded stream of this name. Give each user of randomness its own."""
        return Stream(self.resource(Randomness), name)

    def emit(self, event: Any) -> None:
        """Queue an event for the later systems of this tick, or between ticks for all of the next."""
        self._events.append(event)

    @overload
    def events(self) -> list[Any]: ...
    @overload
    def events(self, kind: type[A]) -> list[A]: ...
    def events(self, kind: type | None = None) -> list[Any]:
        """The events of the running tick so far, or else of the last one, in order."""
        if kind is None:
            return self._events.copy()
        return [event for event in self._events if type(event) is kind]

    def tick(self, count: int = 1) -> None:
        """Run every system once, `count` times over."""
        for _ in range(count):
            if esper.current_world != self._name:
                context.activate(self._name)
            del self._events[: self._events_before]
            self._clock.tick += 1
            try:
                esper.process(self)
            finally:
                self._events_before = len(self._events)

    def start(self) -> None:
        """Run the systems of the `start` phase, which prepare tick 0."""
        for processor in self._processors:
            if processor.system.phase == "start":
                processor.process(self)
        self._events_before = len(self._events)

    def snapshot(self) -> Snapshot:
        """Save the state. Frozen components, such as the map, are shared and not copied."""
        if esper.current_world != self._name:
            context.activate(self._name)
        saved, plans = {}, self._plans
        for entity in esper.get_entities():
            kinds, codecs, savers, components = plans.get(entity) or self._plan(entity)
            values = list(components)
            for index, save in savers:
                values[index] = save(values[index])
            saved[entity] = (kinds, codecs, values)
        return Snapshot(saved, self._next_entity, tuple(self._events[self._events_before :]))

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a saved state. A snapshot can be restored any number of times."""
        if esper.current_world != self._name:
            context.activate(self._name)
        for entity in [entity for entity in esper.get_entities() if entity not in snapshot.entities]:
            self.despawn(entity)
        for entity, saved in snapshot.entities.items():
            if not self._load_in_place(entity, saved):
                self.despawn(entity)
                rebuilt = {kind: codec.make(value) for kind, codec, value in zip(*saved, strict=True)}
                self._create(entity, rebuilt)
        self._clock = self.resource(Clock)
        self._next_entity = snapshot.next_entity
        self._events, self._events_before = list(snapshot.waiting_events), 0

    def _plan(self, entity: int) -> Plan:
        components = _components_of(entity)
        kinds: tuple[type, ...] = tuple(map(type, components))
        plan = self._plans[entity] = (*_layout(kinds), components)
        return plan

    def _load_in_place(self, entity: int, saved: SavedEntity) -> bool:
        if not esper.entity_exists(entity):
            return False
        kinds, codecs, _, components = self._plans.get(entity) or self._plan(entity)
        if kinds != saved[0]:
            return False
        for component, codec, value in zip(components, codecs, saved[2], strict=False):
            if component is not value:
                if not codec.in_place:
                    return False
                codec.load(component, value)
        return True

    def _create(self, entity: int, components: dict[type, Any]) -> None:
        if esper.current_world != self._name:
            context.activate(self._name)
        context.create_entity(entity, components.values())
        self._changed(entity, components, components)

    def _changed(self, entity: int, kinds: Iterable[type], components: dict[type, Any]) -> None:
        for query in {query for kind in kinds for query in self._watchers.get(kind, ())}:
            query.consider(entity, components)
        self._plans.pop(entity, None)
        if entity == WORLD_ENTITY:
            self._resources = components
        self._wake(components)

    def _wake(self, kinds: Collection[type]) -> None:
        if not self._kinds_seen.issuperset(kinds):
            self._kinds_seen.update(kinds)
            for processor in self._processors:
                processor.awake = processor.awake or not self._kinds_seen.isdisjoint(processor.system.needs)

    def _new_query(self, kinds: tuple[type, ...], without: Without) -> Query:
        excluded = without if isinstance(without, tuple) else (without,) if without else ()
        query = self._queries[kinds, without] = Query(kinds, excluded)
        for kind in (*kinds, *excluded):
            self._watchers.setdefault(kind, []).append(query)
        context.activate(self._name)
        for entity, _ in esper.get_component(kinds[0]):
            query.consider(entity, {type(item): item for item in _components_of(entity)})
        return query
