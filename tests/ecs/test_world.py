import gc
from dataclasses import dataclass, field

import esper
import pytest

from ecs_games.ecs import Clock, World
from ecs_games.ecs.processors import System


@dataclass
class Fuel:
    litres: int = 0


@dataclass
class Engine:
    brings = (Fuel,)


@dataclass
class Car:
    cargo: list[str] = field(default_factory=list)

    brings = (Engine,)


@dataclass(frozen=True)
class Parked:
    bay: int = 0


@dataclass
class Honked:
    entity: int


def ids(rows):
    return [row[0] for row in rows]


def burn(world):
    for _, fuel in world.query(Fuel):
        fuel.litres -= 1


def test_worlds_side_by_side_share_nothing():
    first, second = World([burn]), World()
    a, b = first.spawn(Fuel(5)), second.spawn(Fuel(9))
    first.tick(2)
    second.tick()
    assert a == b
    assert (first.get(a, Fuel), second.get(b, Fuel)) == (Fuel(3), Fuel(9))
    first.despawn(a)
    assert (first.entities(), second.entities()) == ([], [b])


def test_a_system_can_tick_another_world():
    inner = World([burn])
    tank = inner.spawn(Fuel(5))
    outer = World([lambda world: inner.tick(), burn])
    outer.spawn(Fuel(9))
    outer.tick()
    assert (inner.get(tank, Fuel), outer.get(tank, Fuel)) == (Fuel(4), Fuel(8))


def test_a_dropped_world_releases_its_esper_context():
    kept = World()
    tank = kept.spawn(Fuel(1))
    world = World([burn])
    context = esper.current_world
    del world
    gc.collect()
    assert kept.get(tank, Fuel) == Fuel(1)
    assert context not in esper.list_worlds()


def test_queries_are_in_id_order_whatever_order_components_came_in():
    world = World()
    entities = [world.spawn() for _ in range(4)]
    assert world.query(Fuel) == []
    for entity in reversed(entities):
        world.add(entity, Fuel())
    assert ids(world.query(Fuel)) == entities


def test_a_loop_does_not_see_what_it_spawns():
    world = World()
    first = [world.spawn(Fuel()), world.spawn(Fuel())]
    born = [world.spawn(Fuel()) for _ in world.query(Fuel)]
    assert len(born) == 2
    assert ids(world.query(Fuel)) == first + born


def test_without_follows_components_as_they_come_and_go():
    world = World()
    a, b = world.spawn(Fuel()), world.spawn(Fuel(), Parked())
    assert ids(world.query(Fuel, without=Parked)) == [a]
    world.add(a, Parked())
    world.remove(b, Parked)
    assert ids(world.query(Fuel, without=Parked)) == [b]


def test_adding_replaces_a_component_in_queries_too():
    world = World()
    tank = world.spawn(Fuel(1))
    world.query(Fuel)
    world.add(tank, Fuel(2))
    assert world.query(Fuel) == [(tank, Fuel(2))]


def test_a_component_brings_others_and_they_bring_theirs():
    world = World()
    assert world.has(world.spawn(Car()), Engine, Fuel)


def test_a_brought_component_does_not_replace_one_that_is_there():
    world = World()
    spawned, added = world.spawn(Engine(), Fuel(7)), world.spawn(Fuel(8))
    world.add(added, Car())
    assert world.query(Fuel, Engine) == [(spawned, Fuel(7), Engine()), (added, Fuel(8), Engine())]


def test_an_entity_outlives_its_last_component():
    world = World()
    tank = world.spawn(Fuel())
    world.remove(tank, Fuel)
    assert world.entities() == [tank]


def test_a_despawned_entity_has_nothing_and_its_id_is_not_reused():
    world = World()
    tank = world.spawn(Fuel())
    world.despawn(tank)
    world.despawn(tank)
    assert not world.has(tank)
    assert world.find(tank, Fuel) is None
    with pytest.raises(KeyError, match="has no Fuel"):
        world.get(tank, Fuel)
    assert world.spawn() == tank + 1


def test_a_resource_is_given_or_else_made_once():
    world = World(resources=[Fuel(3)])
    assert world.resource(Fuel) == Fuel(3)
    assert world.resource(Car) is world.resource(Car)


def test_an_event_is_seen_by_later_systems_of_its_tick_only():
    seen = []

    def listen(world):
        seen.append(world.events(Honked))

    world = World([listen, lambda world: world.emit(Honked(world.resource(Clock).tick)), listen])
    world.tick(2)
    assert seen == [[], [Honked(1)], [], [Honked(2)]]


def test_events_emitted_between_ticks_last_through_the_next_in_order():
    world = World()
    for event in (Honked(2), Parked(), Honked(1)):
        world.emit(event)
    world.tick()
    assert world.events() == [Honked(2), Parked(), Honked(1)]
    assert world.events(Honked) == [Honked(2), Honked(1)]
    world.tick()
    assert world.events() == []


def test_a_snapshot_can_be_restored_again_and_again():
    world = World([burn])
    car = world.spawn(Car(["hay"]), Fuel(5))
    saved = world.snapshot()
    for _ in range(2):
        world.tick(3)
        world.get(car, Car).cargo.append("oats")
        world.restore(saved)
        assert world.query(Car, Fuel) == [(car, Car(["hay"]), Fuel(5))]
        assert world.resource(Clock).tick == 0


def test_restoring_undoes_spawns_removals_and_swaps():
    world = World()
    a, b, c = (world.spawn(Fuel(bay), Parked(bay)) for bay in range(3))
    saved, before = world.snapshot(), world.query(Fuel, Parked)
    world.despawn(a)
    world.remove(b, Parked)
    world.add(c, Parked(9))
    world.spawn(Fuel(), Parked())
    world.restore(saved)
    assert world.query(Fuel, Parked) == before


def test_ids_after_a_restore_are_those_of_the_first_time():
    world = World()
    early = world.snapshot()
    first = world.spawn(Fuel())
    late = world.snapshot()
    world.restore(early)
    assert world.spawn() == first
    world.restore(early)
    world.restore(late)
    assert world.spawn() == first + 1


def test_a_snapshot_holds_waiting_events_and_random_streams():
    world = World()
    world.emit(Honked(1))
    saved = world.snapshot()
    drawn = world.random("dice").random()
    world.tick(2)
    world.restore(saved)
    world.tick()
    assert world.events() == [Honked(1)]
    assert world.random("dice").random() == drawn


def test_the_clock_runs_on_after_a_restore_that_drops_a_resource():
    world = World()
    saved = world.snapshot()
    world.resource(Fuel).litres = 4
    world.restore(saved)
    world.tick()
    assert (world.resource(Clock).tick, world.resource(Fuel)) == (1, Fuel())


def test_a_system_sleeps_until_a_component_that_it_needs_appears():
    ran = []
    world = World([System(lambda world: ran.append(world.resource(Clock).tick), "note", needs=(Fuel,))])
    body = world.spawn(Parked())
    world.tick(2)
    world.add(body, Engine())
    world.tick()
    assert ran == [3]


def test_start_systems_run_only_at_the_start():
    world = World([System(burn, "burn", phase="start")])
    tank = world.spawn(Fuel(5))
    world.start()
    world.tick(2)
    assert world.get(tank, Fuel) == Fuel(4)


def test_a_failing_system_is_named():
    world = World([burn])
    world.spawn(Fuel(None))
    with pytest.raises(TypeError) as failure:
        world.tick()
    assert failure.value.__notes__ == ['in the system "burn"']
