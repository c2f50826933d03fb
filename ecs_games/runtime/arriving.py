"""Brings the players into a level, and a remembered level back."""

import contextlib
import json
from dataclasses import replace

from ecs_games.components.contacts import Contacts
from ecs_games.components.counters import Counters
from ecs_games.components.identity import Blueprints
from ecs_games.components.input import Input, Seat
from ecs_games.components.presses import Holding
from ecs_games.components.travel import CARRIED_TEMPLATE, Arrived, Doorstep, Edges, Elapsed, TravelSettings
from ecs_games.ecs import Clock, World
from ecs_games.ecs.plain import Misfit
from ecs_games.ecs.processors import Processor
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import CallError, Problem, suggest
from ecs_games.runtime.arrival import Arrival
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.saved_worlds import SavedWorlds
from ecs_games.systems import travel
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.selectors import names_of
from ecs_games.systems.shared.spawning import become
from ecs_games.systems.shared.unsettling import room_taken, unsettle_if_grown

_SETTLING = ("make_room", "note_clear_edges", "apply_late_rules")
"""The systems that run on a return, in place of those that start a level."""


def start_with(world: World, origin: Origin, arrival: Arrival) -> None:
    """Starts a level that has been laid out. Raises CallError if it has no such place to arrive at."""
    worlds = SavedWorlds(origin, world)
    _keep_counters(world, arrival)
    for name, entity in _comers(world, arrival).items():
        _unpack(world, entity, json.loads(arrival.players[name]), worlds)
    remembered = _remembered(origin, arrival, worlds)
    _place(world, origin, arrival)
    if remembered is None:
        _greet(world, arrival)
    world.start()
    if remembered is not None:
        _bring_back(world, remembered, arrival)
        with contextlib.suppress(CallError):  # the door has gone since, so they stay where it was
            _place(world, origin, arrival)
        _greet(world, arrival)
        for name in _SETTLING:
            if system := next((item for item in origin.systems if item.name == name), None):
                world._run(Processor(system) if system.is_woken_by(world._ever_held) else None)
    if arrival.at is not None:
        world.add(WORLD_ENTITY, Doorstep())
        travel.take_touches_as_old(world, _comers(world, arrival).values())


def _comers(world: World, arrival: Arrival) -> dict[str, int]:
    seats = {f"p{seat.number}": entity for entity, seat in world.query(Seat)}
    return {name: entity for name, entity in seats.items() if name in arrival.players}


def _keep_counters(world: World, arrival: Arrival) -> None:
    kept = world.resource(TravelSettings).keep
    world.resource(Counters).values |= {name: arrival.counters[name] for name in kept if name in arrival.counters}


def _unpack(world: World, entity: int, carried: dict[str, object], worlds: SavedWorlds) -> None:
    """What no longer fits the game is left behind."""
    names = world.resource(TravelSettings).carry
    template = carried.get(CARRIED_TEMPLATE)
    if CARRIED_TEMPLATE in names and isinstance(template, str) and template in world.resource(Blueprints).by_name:
        become(world, entity, template)
    size = room_taken(world, entity)
    for name in names:
        if name in carried and name != CARRIED_TEMPLATE:
            with contextlib.suppress(Misfit):
                world.add(entity, worlds.read_component(name, carried[name], by_type(world.components(entity))))
    unsettle_if_grown(world, entity, size)


def _remembered(origin: Origin, arrival: Arrival, worlds: SavedWorlds) -> Snapshot | None:
    """None also if the level has been changed since."""
    memory = arrival.remembered.get(origin.level_name or "")
    if memory and memory.fingerprint == origin.fingerprint:
        with contextlib.suppress(Misfit):
            return worlds.read(json.loads(memory.world))
    return None


def _place(world: World, origin: Origin, arrival: Arrival) -> None:
    tile = None if arrival.at is None else travel.landing_tile(world, arrival.at)
    if arrival.at is not None and tile is None:
        raise CallError(_no_landing(world, origin, arrival))
    for entity in _comers(world, arrival).values():
        if tile:
            travel.put_on_tile(world, entity, tile)
        elif arrival.crossing:
            travel.put_across_edge(world, entity, arrival.crossing)


def _no_landing(world: World, origin: Origin, arrival: Arrival) -> Problem:
    level = f'the level "{origin.level_name}"' if origin.level_name else "the level"
    if isinstance(arrival.at, str):
        known = {name for entity in world.entities() for name in names_of(world, by_type(world.components(entity)))}
        names = sorted(name for name in known if name[-1].isalnum())
        return Problem(None, f'{level} has no "{arrival.at}" to arrive at', suggest(arrival.at, names))
    grid = origin.starting.tilemap.grid
    tile = ", ".join(f"{number:g}" for number in arrival.at or ())
    return Problem(None, f"{level} has no tile [{tile}]", f"its last tile is [{grid.width - 1}, {grid.height - 1}]")


def _greet(world: World, arrival: Arrival) -> None:
    world.add(WORLD_ENTITY, Elapsed(arrival.ticks - world.resource(Clock).tick))
    world.remove(WORLD_ENTITY, Holding)
    if arrival.held:
        world.add(WORLD_ENTITY, Holding(arrival.held))
    for entity in _comers(world, arrival).values():
        world.emit(Arrived(entity))


def _bring_back(world: World, remembered: Snapshot, arrival: Arrival) -> None:
    """All is as it was left, but for the players, who stay as this start has made them."""
    fresh, comers, given = world.snapshot(), _comers(world, arrival).values(), replace(world.resource(Input))
    world.restore(remembered)
    for entity in _comers(world, arrival).values():
        world.despawn(entity)
    left = world.snapshot()
    entities, next_entity = dict(left.entities), left.next_entity
    for entity in comers:
        is_free = entity not in entities and entity < next_entity
        entities[entity if is_free else next_entity] = fresh.entities[entity]
        next_entity += not is_free
    whole = dict(sorted(entities.items()))
    world.restore(Snapshot(whole, next_entity, left.waiting_events, left.ever_held | fresh.ever_held))
    world.add(WORLD_ENTITY, given)
    contacts = world.resource(Contacts)
    contacts.pairs = tuple(pair for pair in contacts.pairs if set(pair).isdisjoint(comers))
    if world.has(WORLD_ENTITY, Edges):
        world.add(WORLD_ENTITY, Edges())
    _keep_counters(world, arrival)
