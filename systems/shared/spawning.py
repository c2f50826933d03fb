"""Makes entities from templates."""

from collections.abc import Iterable
from typing import Any

from ecs_games.components.identity import Blueprints, Maker, Spawned
from ecs_games.components.input import Seat
from ecs_games.components.space import Heading, Position, Unsettled
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.ecs.copying import duplicate
from ecs_games.errors import error_at
from ecs_games.systems.shared.unsettling import room_taken, unsettle, unsettle_if_grown

MOST_ENTITIES = 100_000


def spawn_copy(
    world: World, prototypes: Iterable[Any], at: tuple[float, float] | None, *extra: Any, seat: int = 0
) -> int:
    """Spawn an entity with copies of these components, at a place on the map if one is given.

    A caller that knows the `next_seat` passes it as `seat`.
    """
    components = {type(item): duplicate(item) for item in prototypes} | {type(item): item for item in extra}
    if at is not None:
        position = components.setdefault(Position, Position())
        position.x, position.y = at
    if Seat in components:
        components[Seat].number = seat or next_seat(world)
    return world.spawn(*components.values())


def next_seat(world: World) -> int:
    return 1 + max((seat.number for _, seat in world.query(Seat)), default=0)


def spawn_template(world: World, template: str, at: tuple[float, float], *extra: Any) -> int:
    """Spawn an entity from a template, with `extra` components in place of its own."""
    if len(world._table) > MOST_ENTITIES:
        raise error_at(None, f'spawning "{template}" passes the limit of {MOST_ENTITIES:,} entities')
    grid = world.resource(TileMap).grid
    if not grid.contains(*at):
        raise error_at(None, f'"{template}" cannot be spawned at ({at[0]:g}, {at[1]:g}), which is outside the map')
    entity = spawn_copy(world, world.resource(Blueprints).by_name[template], at, *extra)
    unsettle(world, entity)
    if world.is_awaited(Spawned):
        world.emit(Spawned(entity))
    return entity


def become(world: World, entity: int, template: str) -> None:
    """Swap an entity's components for a template's. It keeps its id, place, heading and seat."""
    kept, size = (Position, Heading, Seat, Maker, Unsettled), room_taken(world, entity)
    for component in world.components(entity):
        if not isinstance(component, kept):
            world.remove(entity, type(component))
    for prototype in world.resource(Blueprints).by_name[template]:
        if not (isinstance(prototype, kept) and world.has(entity, type(prototype))):
            world.add(entity, duplicate(prototype))
    if seat := world.find(entity, Seat):
        seat.number = seat.number or next_seat(world)
        world.add(entity, seat)  # brings back what a seat needs
    unsettle_if_grown(world, entity, size)
