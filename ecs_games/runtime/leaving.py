"""Works out how the level that follows this one starts."""

import copy
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from ecs_games.components.counters import Counters
from ecs_games.components.gifts import Gifts
from ecs_games.components.health import Dead
from ecs_games.components.identity import Tags, Template
from ecs_games.components.input import Input, Seat
from ecs_games.components.messages import Notice
from ecs_games.components.presses import Holding
from ecs_games.components.travel import CARRIED_TEMPLATE, Departure, TravelSettings
from ecs_games.ecs import World
from ecs_games.ecs.registry import Mechanics
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import Place
from ecs_games.runtime.arrival import Arrival, Memory
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.saved_worlds import SavedWorlds
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.travel import travellers

_SEEDS_APART = 1_000_003
"""A level that is not remembered is laid out with another seed at each visit."""


def origin_after_departure(simulation: Simulation) -> Origin:
    """Raises ContentError if that level is wrong."""
    departure, world = simulation.departure, simulation.world
    assert departure is not None
    held = world.peek(Holding).actions
    arrival = replace(_pack(simulation), at=departure.at, crossing=departure.crossing, held=held)
    return _origin(simulation, departure.level, arrival)


def origin_of_next_level(simulation: Simulation) -> Origin:
    """Raises ContentError if that level is wrong."""
    level = simulation.origin.next_level
    assert level is not None
    return _origin(simulation, level, _pack(simulation))


def place_of_departure(simulation: Simulation) -> Place | None:
    """Where the content says to leave in this way."""
    departure = simulation.departure
    assert departure is not None
    fitting = [item for item in simulation.level.destinations if item.level == departure.level]
    exact = [item for item in fitting if item.at == departure.at]
    return next((item.place for item in (*exact, *fitting)), None)


def _origin(simulation: Simulation, level: str | Path, arrival: Arrival) -> Origin:
    before = simulation.origin
    found = before.game.catalog.find(level)
    if found.name != before.stage and (found.name in before.game.catalog.listed or simulation.over):
        arrival = replace(arrival, stage_began=arrival.ticks)
    seed = arrival.seed + _SEEDS_APART * arrival.visits.get(found.name, 0)
    choice = replace(before.choice, level=found.address, seed=seed, arrival=arrival)
    origin = before.game.origin_of(choice, before.systems)
    seats = sum(entry.count for entry in origin.starting.entities if entry.find(Seat))
    seats += sum(Seat in by_type(side) for side in origin.starting.sides)
    # Where every seat was taken, more people may be waiting for one.
    people = len(arrival.players) if simulation.players == max(1, simulation.seats) else simulation.players
    return replace(origin, choice=replace(origin.choice, players=min(people, max(1, seats))))


def _pack(simulation: Simulation) -> Arrival:
    """What this level does not keep or carry, and a player who is dead or has no seat here, stay as they came."""
    world, origin, worlds = simulation.world, simulation.origin, SavedWorlds(simulation.origin)
    before, settings = origin.choice.arrival or Arrival(simulation.seed), world.resource(TravelSettings)
    players = {f"p{number}": "{}" for number in range(1, max(1, simulation.players) + 1)} | before.players
    for number, entity in travellers(world).items():
        if not world.has(entity, Dead):
            carried = json.loads(players[f"p{number}"]) | _carried(world, entity, worlds)
            players[f"p{number}"] = json.dumps(carried, sort_keys=True)
    visits, remembered = dict(before.visits), dict(before.remembered)
    if name := origin.level_name:
        remembered.pop(name, None)
        if settings.remember and not simulation.over:
            remembered[name] = Memory(origin.fingerprint, json.dumps(_as_left(world, worlds)))
        else:
            visits[name] = visits.get(name, 0) + 1
    counters = before.counters | {name: world.resource(Counters).values[name] for name in settings.keep}
    return Arrival(
        before.seed,
        simulation.play_ticks,
        dict(sorted(counters.items())),
        players,
        stage=origin.stage,
        stage_began=before.stage_began,
        visits=dict(sorted(visits.items())),
        remembered=dict(sorted(remembered.items())),
    )


def _as_left(world: World, worlds: SavedWorlds) -> dict[str, Any]:
    data = worlds.write(world.snapshot())
    resources = data["entities"][str(WORLD_ENTITY)]
    # Another number of people may come back, and a message would be stale.
    for kind in (Departure, Input, Notice):
        resources.pop(kind.__name__, None)
    return data


def _carried(world: World, entity: int, worlds: SavedWorlds) -> dict[str, Any]:
    names, parts = world.resource(TravelSettings).carry, _without_loans(world, entity)
    kinds = world.resource(Mechanics).registry.components
    carried: dict[str, Any] = {
        name: worlds.write_component(parts[kinds[name]]) for name in names if kinds.get(name) in parts
    }
    if CARRIED_TEMPLATE in names and Template in parts:
        carried[CARRIED_TEMPLATE] = parts[Template].name
    return carried


def _without_loans(world: World, entity: int) -> dict[type, Any]:
    """Its components as they will be once what was given for a while has gone back."""
    parts = dict(by_type(world.components(entity)))
    for gift in (world.find(entity, Gifts) or Gifts()).items:
        if isinstance(gift.what, str):
            parts[Tags] = Tags(tuple(name for name in parts.get(Tags, Tags()).names if name != gift.what))
        elif gift.replaced is None:
            parts.pop(gift.what, None)
        elif gift.what in parts:
            parts[gift.what] = copy.copy(parts[gift.what])
            for name, value in gift.replaced:
                object.__setattr__(parts[gift.what], name, value)  # it may be frozen
    return parts
