"""Places on the map: the functions that ask about them, and the effects that change what is there."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from ecs_games.algorithms.angles import bearing, direction
from ecs_games.algorithms.grid import EPSILON, HOLE, SOLID, Cell
from ecs_games.algorithms.navigation import DIRECTIONS, shortest_way
from ecs_games.components.expressions import NOBODY, Entity, MapPlace, Skipped
from ecs_games.components.gravity import Footing
from ecs_games.components.health import Dead
from ecs_games.components.hidden import Hidden
from ecs_games.components.rules import Cause
from ecs_games.components.space import Heading, Hitbox, Position, Velocity
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.components.values import Selector, Target
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH
from ecs_games.ecs.fields import Names
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.census import Census, is_passable
from ecs_games.systems.shared.effort import spend
from ecs_games.systems.shared.fields import part_of
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.obstacles import torus_of
from ecs_games.systems.shared.selectors import matches, select
from ecs_games.systems.shared.terrain import cell_of, spot_of
from ecs_games.systems.shared.unsettling import unsettle

_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_FARTHEST_WAY = 600
"""How many tiles `toward` looks through."""


def tile(column: int, row: int) -> MapPlace:
    """That place. It may lie outside the map, where nothing is."""
    return column, row


def beside(place: MapPlace, dx: int = 0, dy: int = 0) -> MapPlace:
    """So many tiles to the right and down."""
    return place[0] + dx, place[1] + dy


def ahead(world: World, entity: Entity, tiles: int = 1) -> MapPlace:
    """So many tiles the way that it faces, which may be diagonal. With a negative number, behind it."""
    (column, row), heading = cell_of(part_of(world, entity, Position)), part_of(world, entity, Heading)
    dx, dy = (round(part) for part in direction(round(heading.degrees / 45) * 45))
    return column + dx * tiles, row + dy * tiles


def count(world: World, selector: Selector) -> int:
    """How many such entities there are."""
    return len(world.derived(Census).members(world, selector))


def has(world: World, entity: Entity, selector: Selector) -> bool:
    """Whether the entity is one of those."""
    return matches(world, entity, selector)


def at(world: World, place: MapPlace, selector: Selector) -> int:
    """How many are on that tile. Terrain counts, and the hidden and the dead do not."""
    census = world.derived(Census)
    entities = len(census.named_on_tile(world, place, selector)) if census.on_tile(world, place) else 0
    return entities + (selector in census.terrain_names(world, place))


def around(world: World, place: MapPlace, selector: Selector) -> int:
    """How many are on the 8 tiles around it."""
    spend(world, len(_AROUND))
    return sum(at(world, (place[0] + dx, place[1] + dy), selector) for dx, dy in _AROUND)


def line(world: World, place: MapPlace, dx: int, dy: int, selector: Selector) -> int:
    """How many tiles in a row hold one, starting next to the place."""
    return sum(1 for _ in itertools.takewhile(lambda cell: at(world, cell, selector), _ray(world, place, dx, dy)))


def along(world: World, place: MapPlace, dx: int, dy: int, selector: Selector) -> int:
    """How many lie that way, gaps or not, from next to the place up to the first solid terrain."""
    grid = world.resource(TileMap).grid
    cells = itertools.takewhile(lambda cell: not grid.is_solid(*cell), _ray(world, place, dx, dy))
    return sum(at(world, cell, selector) for cell in cells)


def passable(world: World, place: MapPlace) -> bool:
    """It is on the map, and has neither solid terrain, a hole, a `Solid` entity nor a solid `Platform`."""
    return is_passable(world, place)


def free(world: World, place: MapPlace) -> bool:
    """It is passable, and has no entity on it."""
    if world.resource(TileMap).grid.at(*place) & (SOLID | HOLE):
        return False
    return not world.derived(Census).on_tile(world, place)


def first(world: World, place: MapPlace, selector: Selector) -> Entity:
    """The oldest such entity on that tile. With none it is nobody, which is false."""
    return min(world.derived(Census).named_on_tile(world, place, selector), default=NOBODY)


def nearest(world: World, cause: Cause, place: MapPlace, selector: Selector) -> Entity:
    """The nearest such entity other than `self`, or nobody."""
    members = world.derived(Census).members(world, selector)
    spend(world, len(members))
    found = (
        (distance(place, cell_of(position)), entity)
        for entity in members
        if entity != cause.entity and (position := world.find(entity, Position))
        if not (world.has(entity, Hidden) or world.has(entity, Dead))
    )
    return min(found, default=(0, NOBODY))[1]


def distance(start: MapPlace, end: MapPlace) -> float:
    """In tiles, as the crow flies."""
    return math.sqrt((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2)


def degrees_to(world: World, entity: Entity, target: Entity) -> float:
    """The `Heading` that points from one entity's centre to another's."""
    start, end = part_of(world, entity, Position), part_of(world, target, Position)
    return bearing(*torus_of(world, entity).shortest(end.x - start.x, end.y - start.y))


def toward(world: World, start: MapPlace, end: MapPlace) -> MapPlace:
    """The next tile on a shortest way over passable tiles, with no diagonals. With no way near by, it is `start`."""

    def neighbours(cell: Cell) -> list[Cell]:
        spend(world, len(DIRECTIONS))
        near = [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]
        return [item for item in near if item == end or is_passable(world, item)]

    way = shortest_way(neighbours, start, {end}, _FARTHEST_WAY)
    return way[1] if way and len(way) > 1 else start


def random_free(world: World) -> MapPlace:
    """A free tile, by the seed. If there is none, what asks for it is skipped."""
    grid, random = world.resource(TileMap).grid, world.random("rules")
    for _ in range(16):  # a few blind tries spare a roomy map the full search
        if free(world, cell := (random.below(grid.width), random.below(grid.height))):
            return cell
    spend(world, len(grid.open_cells))
    if cells := [cell for cell in grid.open_cells if free(world, cell)]:
        return random.choice(cells)
    raise Skipped("no tile is free")


def _ray(world: World, place: Cell, dx: int, dy: int) -> Iterator[Cell]:
    """It ends at the edge of the map."""
    grid, (column, row) = world.resource(TileMap).grid, place
    while (dx or dy) and grid.contains(column := column + dx, row := row + dy):
        spend(world, 1)
        yield column, row


@dataclass(frozen=True)
class Move:
    """Puts entities on a tile at once. Into a wall or off the map, nothing happens."""

    to: MapPlace
    """Where."""
    target: Target = "self"
    """Whom."""

    bare = "to"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            position = world.find(entity, Position)
            if position and (is_passable(world, self.to, entity) or cell_of(position) == self.to):
                position.x, position.y = spot_of(world.resource(TileMap), self.to, world.find(entity, Hitbox))
                if (footing := world.find(entity, Footing)) and footing.state != "ground":
                    footing.state, footing.fallen = "air", 0.0
                world.derived(Census).note_move(entity, cell_of(position))
                unsettle(world, entity)


@dataclass(frozen=True)
class SetTile:
    """Changes the terrain of a tile. Off the map, nothing happens."""

    at: MapPlace
    """Where."""
    to: Annotated[str, Names("terrain")]
    """A template with a `Tile`."""

    def apply(self, world: World, cause: Cause) -> None:
        tilemap = world.resource(TileMap)
        spend(world, 4 + tilemap.grid.height // 32)
        if (changed := tilemap.with_terrain(*self.at, self.to)) is not tilemap:
            world.add(WORLD_ENTITY, changed)
            if changed.grid.is_solid(*self.at):
                _unsettle_those_on(world, self.at)


def _unsettle_those_on(world: World, cell: Cell) -> None:
    bodies = world.query(Position, Velocity, Hitbox)
    spend(world, len(bodies) // 8)
    for entity, centre, _, hitbox in bodies:
        dx, dy = torus_of(world, entity).shortest(cell[0] + 0.5 - centre.x, cell[1] + 0.5 - centre.y)
        if abs(dx) < hitbox.rx + 0.5 - EPSILON and abs(dy) < hitbox.ry + 0.5 - EPSILON:
            unsettle(world, entity)


def _set_tile_names_terrain(level: Level) -> None:
    for rule in level.rules:
        for effect in rule.effects:
            if isinstance(effect, SetTile) and Tile not in level.templates.get(effect.to, [Tile]):
                level.error(rule, f'"{effect.to}" has no Tile, so it cannot be terrain', "spawn it, or give it a Tile")


def register(registry: Registry) -> None:
    registry.mechanic("places", solver=EVERY_PLANNER)
    for function in (tile, beside, ahead, count, has, at, around, line, along, passable, free, first, nearest):
        registry.function(function)
    registry.function(distance)
    registry.function(degrees_to, name="bearing")
    registry.function(toward)
    registry.function(random_free, uses_chance=True)
    registry.effect(Move, solver=SEARCH)
    registry.effect(SetTile, solver=SEARCH)
    registry.check(_set_tile_names_terrain)
