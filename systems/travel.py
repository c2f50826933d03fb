"""Lets the players leave a level, and puts them into the next. The runtime starts that level."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.spatial_hash import overlapping
from ecs_games.components.contacts import Contacts
from ecs_games.components.health import Dead
from ecs_games.components.input import Input, Seat
from ecs_games.components.respawn import Respawned
from ecs_games.components.rules import Cause, Rule
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.stepping import Step
from ecs_games.components.terrain import TileMap
from ecs_games.components.travel import (
    Arrived,
    Crossing,
    Departure,
    Destination,
    Doorstep,
    Edges,
    Elapsed,
    Landing,
    TravelSettings,
)
from ecs_games.components.turns import Turns
from ecs_games.components.values import BoxSide
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import COSMETIC, EVERY_PLANNER
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.census import note_change
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of, resting_spot
from ecs_games.systems.shared.touching import Shapes
from ecs_games.systems.shared.unsettling import unsettle

_HEADINGS = {"right": 0.0, "bottom": 90.0, "left": 180.0, "top": 270.0}
_TICKS_AHEAD = 1.5
"""A body leaves before the edge stops it, so that it keeps its speed."""
_POINT = Hitbox((0.001, 0.001, 0.001))


@dataclass(frozen=True)
class GoTo(Destination):
    """Play goes on in another level, once this tick and any dialogue are over: `go_to: {level: cave, at: door}`."""

    def apply(self, world: World, cause: Cause) -> None:
        _depart(world, Departure(self.level, self.at))


def leave_by_edges(world: World) -> None:
    were_clear = world.resource(Edges).clear
    note_clear_edges(world)
    for entity, at in _players_on_the_map(world):
        for side, destination in world.resource(TravelSettings).edges.items():
            if (entity, side) in were_clear and _is_at_edge(world, entity, side):
                velocity = world.find(entity, Velocity) or Velocity()
                crossing = Crossing(side, at.y if side in ("left", "right") else at.x, (velocity.x, velocity.y))
                _depart(world, Departure(destination.level, destination.at, crossing))


def note_clear_edges(world: World) -> None:
    sides = world.resource(TravelSettings).edges
    world.resource(Edges).clear = frozenset(
        (entity, side)
        for entity, _ in _players_on_the_map(world)
        for side in sides
        if not _is_at_edge(world, entity, side)
    )


def respawn_on_the_doorstep(world: World) -> None:
    if players := [event.entity for event in world.events(Respawned) if world.has(event.entity, Seat)]:
        take_touches_as_old(world, players)


def travellers(world: World) -> dict[int, int]:
    """The entity of each seat that people play, or with none, of the first."""
    most = max(1, world.resource(Input).players)
    return {seat.number: entity for entity, seat in world.query(Seat) if seat.number <= most}


def destinations(settings: TravelSettings, rules: Iterable[Rule]) -> list[Destination]:
    return [*settings.edges.values(), *(item for rule in rules for item in rule.effects if isinstance(item, GoTo))]


def landing_tile(world: World, at: Landing) -> tuple[int, int] | None:
    """None if there is no such tile or entity."""
    if isinstance(at, str):
        return next((cell_of(place) for entity in select(world, at) if (place := world.find(entity, Position))), None)
    column, row = (math.floor(number + 0.5) for number in at)
    return (column, row) if world.resource(TileMap).grid.contains(column, row) else None


def put_on_tile(world: World, entity: int, tile: tuple[int, int]) -> None:
    _put(world, entity, *resting_spot(world.resource(TileMap), tile, world.find(entity, Hitbox) or Hitbox()))


def put_across_edge(world: World, entity: int, crossing: Crossing) -> None:
    """On the second tile from the opposite edge, and moving as it was."""
    grid, box = world.resource(TileMap).grid, world.find(entity, Hitbox) or _POINT
    sideways = crossing.side in ("left", "right")
    (length, breadth), (reach, width) = (
        ((grid.width, grid.height), (box.rx, box.ry)) if sideways else ((grid.height, grid.width), (box.ry, box.rx))
    )
    depth = min(length / 2, max(1.5, reach + 1))
    depth = depth if crossing.side in ("right", "bottom") else length - depth
    along = max(width, min(breadth - width, crossing.along))
    if world.has(entity, Step) or world.has(WORLD_ENTITY, Turns):
        along = math.floor(along) + 0.5
    _put(world, entity, *((depth, along) if sideways else (along, depth)))
    if velocity := world.find(entity, Velocity):
        velocity.x, velocity.y = crossing.velocity
    if (heading := world.find(entity, Heading)) and (sideways or not world.resource(TileMap).side_view):
        heading.degrees = _HEADINGS[crossing.side]


def take_touches_as_old(world: World, entities: Iterable[int]) -> None:
    """So that the door that they arrive on does not send them back."""
    shapes, contacts = Shapes(world), world.resource(Contacts)
    met = overlapping(shapes.boxes(entities), shapes.boxes(row[0] for row in world.query(Hitbox)))
    pairs = {(min(a, b), max(a, b)) for a, b in met if shapes.really_touch(a, b)}
    contacts.pairs = tuple(sorted(pairs.union(contacts.pairs)))


def _put(world: World, entity: int, x: float, y: float) -> None:
    if at := world.find(entity, Position):
        at.x, at.y = x, y
        note_change(world, entity)
        unsettle(world, entity)


def _depart(world: World, departure: Departure) -> None:
    """The first of a tick decides."""
    if not world.has(WORLD_ENTITY, Departure):
        world.add(WORLD_ENTITY, departure)


def _players_on_the_map(world: World) -> Iterator[tuple[int, Position]]:
    """A bot that stands in for one does not lead the others away."""
    for number, entity in travellers(world).items():
        is_playing = number not in world.resource(Input).away and not world.has(entity, Dead)
        if is_playing and (at := world.find(entity, Position)):
            yield entity, at


def _is_at_edge(world: World, entity: int, side: BoxSide) -> bool:
    """Whether it is at least at the middle of the last tile, or is about to meet the edge."""
    grid, at, box = world.resource(TileMap).grid, world.get(entity, Position), world.find(entity, Hitbox) or _POINT
    velocity = world.find(entity, Velocity) or Velocity()
    gap, reach, speed = {
        "left": (at.x, box.rx, -velocity.x),
        "right": (grid.width - at.x, box.rx, velocity.x),
        "top": (at.y, box.ry, -velocity.y),
        "bottom": (grid.height - at.y, box.ry, velocity.y),
    }[side]
    return gap <= max(0.5, reach + _TICKS_AHEAD * max(0.0, speed) * DT) + EPSILON


def register(registry: Registry) -> None:
    # To a planner, leaving may lead anywhere. So the effect and the edges' system declare nothing.
    registry.mechanic("travel")
    registry.settings(TravelSettings)
    registry.resource(Edges, lambda world: Edges() if world.resource(TravelSettings).edges else None)
    registry.resource(Departure, lambda world: None, solver=EVERY_PLANNER)
    registry.resource(Elapsed, lambda world: None, solver=COSMETIC)
    registry.resource(Doorstep, lambda world: None, solver=EVERY_PLANNER)
    registry.event(Arrived)
    registry.effect(GoTo)
    registry.system(note_clear_edges, phase="start", needs=[Edges])
    registry.system(respawn_on_the_doorstep, phase="clean-up", needs=[Doorstep], solver=EVERY_PLANNER)
    registry.system(leave_by_edges, phase="clean-up", needs=[Edges])
