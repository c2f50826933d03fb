"""Entities with their components, and the systems that run over them."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Protocol, TypeVar, overload

from ecs_games.ecs.context import Store
from ecs_games.ecs.copying import Codec
from ecs_games.ecs.fields import with_brought
from ecs_games.ecs.processors import Processor, System, link_the_awake, name_of
from ecs_games.ecs.queries import Query
from ecs_games.ecs.snapshots import SavedEntity, Savers, Snapshot, components_in, how_to_save
from ecs_games.ecs.streams import Randomness, Stream
from ecs_games.ecs.time import Clock
from ecs_games.errors import ContentError, ScriptError

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")

WORLD_ENTITY = 1

Without = type | tuple[type, ...] | None
Plan = tuple[tuple[type, ...], tuple[Codec, ...], Savers, list[Any]]
"""An entity's component types, their codecs, how to save those that can change, and the components."""
_NOTHING: dict[type, Any] = {}


class Watcher(Protocol):
    def consider(self, entity: int, components: Mapping[type, Any]) -> None: ...
    def forget(self, entity: int) -> None: ...


class World:
    """Runs its systems in the order given. Any number can exist side by side, each used by one thread at a time."""

    def __init__(
        self,
        systems: Iterable["Callable[[World], None] | System"] = (),
        *,
        resources: Iterable[Any] = (),
        seed: int = 0,
    ) -> None:
        self._store = Store()
        self._table = self._store.table
        self._next_entity = WORLD_ENTITY
        self._queries: dict[tuple[Any, ...], Query] = {}
        self._watchers: dict[type, list[Watcher]] = {}
        self._plans: dict[int, Plan] = {}
        self._resources: dict[type, Any] = {}
        """What entity 1 has, since systems ask for it so often."""
        self._ever_held: frozenset[type] = frozenset()
        self._vetoers: dict[type, list[type]] = {}
        self._events: list[Any] = []
        self._events_before = 0
        """How many of the events belong to a tick that has ended."""
        self._processors = [
            Processor(item if isinstance(item, System) else System(item, name_of(item))) for item in systems
        ]
        self._at_start = [processor for processor in self._processors if processor.system.phase == "start"]
        self._each_tick = [processor for processor in self._processors if processor.system.phase != "start"]
        self._first_awake = link_the_awake(self._each_tick)
        self._runs_foreign_systems = not all(processor.system.declared.built_in for processor in self._processors)
        self._derived: dict[Any, Any] = {}
        self._on_restore: list[Callable[[], None]] = []
        self._runs = 0.0
        self._moment: float = math.nan
        """Counts the runs of systems. Between ticks it is NaN, which equals no earlier moment."""
        self._clock = Clock()
        self.spawn(self._clock, Randomness(seed), *resources)

    def spawn(self, *components: Any) -> int:
        """Create an entity with these components and those that they bring, and return its id."""
        entity, owned = self._next_entity, with_brought(components)
        self._next_entity += 1
        self._create(entity, owned)
        return entity

    def despawn(self, entity: int) -> None:
        """Remove an entity at once. Removing it again does nothing."""
        if entity in self._table:
            for kind in self._table[entity]:
                for query in self._watchers.get(kind, ()):
                    query.forget(entity)
            self._plans.pop(entity, None)
            self._store.delete(entity)

    def has(self, entity: int, *kinds: type) -> bool:
        """Whether the entity exists, and has a component of each type."""
        owned = self._table.get(entity)
        if owned is None:
            return False
        for kind in kinds:  # noqa: SIM110  (this is hot, and a generator takes three times as long)
            if kind not in owned:
                return False
        return True

    def find(self, entity: int, kind: type[A]) -> A | None:
        """The entity's component of this type, or None."""
        return self._table.get(entity, _NOTHING).get(kind)

    def get(self, entity: int, kind: type[A]) -> A:
        """The entity's component of this type. Raises KeyError if there is none."""
        component: A | None = self._table.get(entity, _NOTHING).get(kind)
        if component is None:
            raise KeyError(f"entity {entity} has no {kind.__name__}")
        return component

    def components(self, entity: int) -> tuple[Any, ...]:
        """Everything that the entity has. Raises KeyError if it does not exist."""
        return tuple(self._owned_by(entity).values())

    def entities(self) -> list[int]:
        """Every entity but the one that holds the resources, in id order."""
        return sorted(self._table)[1:]

    def add(self, entity: int, component: Any) -> None:
        """Give the entity a component, in place of any of the same type."""
        owned = self._owned_by(entity)
        for kind, item in with_brought([component]).items():
            if item is component or kind not in owned:
                self._store.add(entity, item)
                self._changed(entity, (kind,))

    def remove(self, entity: int, kind: type) -> None:
        """Take a component away. Does nothing if the entity has none of this type."""
        if self.has(entity, kind):
            self._store.remove(entity, kind)
            self._changed(entity, (kind,))

    def vetoes(self, entity: int, event: type) -> bool:
        """Whether such an event must not happen to the entity, since one of its components lists it in `vetoes`."""
        return not self._table.get(entity, _NOTHING).keys().isdisjoint(self._vetoers.get(event, ()))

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
        try:
            query = self._queries[kinds if without is None else (kinds, without)]
        except KeyError:
            query = self._queries[kinds if without is None else (kinds, without)] = self._new_query(kinds, without)
        listed = query.listed
        return query.relist() if listed is None else listed

    def resource(self, kind: type[A]) -> A:
        """The world's own component of this type, made with its defaults if it has none yet."""
        if kind not in self._resources:
            self.add(WORLD_ENTITY, kind())
        resource: A = self._resources[kind]
        return resource

    def peek(self, kind: type[A]) -> A:
        """As `resource`, for code that only reads: a missing one stays missing."""
        resource: A | None = self._resources.get(kind)
        return kind() if resource is None else resource

    def derived(self, kind: Callable[["World"], A]) -> A:
        """The world's one `kind(world)`: a helper that is worked out from the state, and is no part of it."""
        try:
            helper: A = self._derived[kind]
        except KeyError:
            helper = self._derived[kind] = kind(self)
        return helper

    def is_awaited(self, kind: type) -> bool:
        """Whether the content names this event or effect, or a plug-in's system `needs` it."""
        return kind in self._ever_held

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
            del self._events[: self._events_before]
            self._clock.tick += 1
            self._run(self._first_awake)

    def start(self) -> None:
        """Run the systems of the `start` phase, which prepare tick 0."""
        self._run(link_the_awake(self._at_start))

    def snapshot(self) -> Snapshot:
        """Save the state. Frozen components, such as the map, are shared and not copied."""
        saved, plans = {}, self._plans
        for entity in self._table:
            kinds, codecs, savers, components = plans.get(entity) or self._plan(entity)
            values = components.copy()
            for index, save in savers:
                values[index] = save(values[index])
            saved[entity] = (kinds, codecs, values)
        return Snapshot(saved, self._next_entity, tuple(self._events[self._events_before :]), self._ever_held)

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a saved state. A snapshot can be restored any number of times."""
        for entity in self._table.keys() - snapshot.entities.keys():
            self.despawn(entity)
        for entity, saved in snapshot.entities.items():
            if not self._load_in_place(entity, saved):
                self.despawn(entity)
                self._create(entity, components_in(saved))
        if self._ever_held is not snapshot.ever_held:
            self._set_ever_held(snapshot.ever_held)
        self._clock = self.resource(Clock)
        self._next_entity = snapshot.next_entity
        self._events, self._events_before = list(snapshot.waiting_events), 0
        for reset in self._on_restore:
            reset()

    def __deepcopy__(self, memo: Any) -> "World":
        return _rebuild(self._systems, self.snapshot())

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self._systems, self.snapshot())

    @property
    def _systems(self) -> list[System]:
        return [processor.system for processor in self._processors]

    def _run(self, processor: Processor | None) -> None:
        self._moment = self._runs
        try:
            while processor:
                self._moment += 1
                processor.run(self)
                processor = processor.following
        except (ContentError, ScriptError):
            raise
        except Exception as error:
            error.add_note(f'in the system "{processor and processor.system.name}"')
            raise
        finally:
            self._events_before, self._runs, self._moment = len(self._events), self._moment, math.nan

    def _owned_by(self, entity: int) -> dict[type, Any]:
        if entity not in self._table:
            raise KeyError(f"there is no entity {entity}")
        return self._table[entity]

    def _plan(self, entity: int) -> Plan:
        owned = self._table[entity]
        plan = self._plans[entity] = (*how_to_save(tuple(owned)), list(owned.values()))
        return plan

    def _load_in_place(self, entity: int, saved: SavedEntity) -> bool:
        if entity not in self._table:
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
        self._store.create(entity, components.values())
        if entity == WORLD_ENTITY:
            self._resources = self._table[entity]
        self._changed(entity, components)

    def _changed(self, entity: int, kinds: Collection[type]) -> None:
        owned = self._table[entity]
        for query in {query for kind in kinds for query in self._watchers.get(kind, ())}:
            query.consider(entity, owned)
        self._plans.pop(entity, None)
        self._wake(kinds)

    def _wake(self, kinds: Collection[type]) -> None:
        if not self._ever_held.issuperset(kinds):
            self._set_ever_held(self._ever_held.union(kinds))

    def _set_ever_held(self, kinds: frozenset[type]) -> None:
        self._ever_held, self._vetoers = kinds, {}
        for kind in kinds:
            for event in getattr(kind, "vetoes", ()):
                self._vetoers.setdefault(event, []).append(kind)
        for processor in self._processors:
            processor.awake = processor.system.is_woken_by(kinds)
        self._first_awake = link_the_awake(self._each_tick)
        link_the_awake(self._at_start)

    def _watch(self, watcher: Watcher, kinds: Iterable[type]) -> None:
        for kind in kinds:
            self._watchers.setdefault(kind, []).append(watcher)

    def _new_query(self, kinds: tuple[type, ...], without: Without) -> Query:
        excluded = without if isinstance(without, tuple) else (without,) if without else ()
        query = Query(kinds, excluded)
        self._watch(query, (*kinds, *excluded))
        for entity, owned in self._table.items():
            if kinds[0] in owned:
                query.consider(entity, owned)
        return query


def _rebuild(systems: list[System], snapshot: Snapshot) -> World:
    world = World(systems)
    world.restore(snapshot)
    return world
