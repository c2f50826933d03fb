"""Notices when a body begins to push against a wall."""

from math import floor

from ecs_games.algorithms.grid import Cell, span
from ecs_games.components.bumps import MAP_EDGE, Bumped, Pushes
from ecs_games.components.identity import FAMILY
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.terrain import Solid, Tile, TileMap
from ecs_games.components.values import BoxSide
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.systems.shared.census import Census
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.terrain import cell_of

_SIDES: dict[Cell, BoxSide] = {(-1, 0): "left", (1, 0): "right", (0, -1): "top", (0, 1): "bottom"}
_FLUSH = 1e-4
"""A wall this near is touched."""


def note_headings(world: World) -> None:
    """Moving takes away the velocity that a wall stops, so it is noted first."""
    bodies = world.query(Velocity, Hitbox, Position)
    world.resource(Pushes).headed = tuple(
        (entity, speed.x, speed.y) for entity, speed, _, _ in bodies if speed.x or speed.y
    )


def find_bumps(world: World) -> None:
    begin_counting(world)
    pushes, going_on = world.resource(Pushes), set()
    found = [(entity, (dx, dy), _next_to(world, entity, dx, dy)) for entity, dx, dy in pushes.blocked]
    for entity, x, y in pushes.headed:
        if speed := world.find(entity, Velocity):
            stopped = [((x > 0) - (x < 0), 0)] * bool(x and not speed.x) + [(0, (y > 0) - (y < 0))] * bool(
                y and not speed.y
            )
            found += [(entity, way, cell) for way in stopped if (cell := _wall_against(world, entity, *way))]
    for entity, way, cell in sorted(found):
        solid = min((item for item in world.derived(Census).on_tile(world, cell) if world.has(item, Solid)), default=0)
        going_on.add(push := (entity, _SIDES[way], solid))
        if push not in pushes.going_on:
            world.emit(
                Bumped(entity, solid or None, _SIDES[way], cell, *way, frozenset() if solid else _names_at(world, cell))
            )
    pushes.going_on, pushes.headed, pushes.blocked = frozenset(going_on), (), ()


def _next_to(world: World, entity: int, dx: int, dy: int) -> Cell:
    column, row = cell_of(world.get(entity, Position))
    return column + dx, row + dy


def _wall_against(world: World, entity: int, dx: int, dy: int) -> Cell | None:
    """Of the solid tiles that lie flush against that side, the one nearest to its middle."""
    at, box, grid = world.get(entity, Position), world.get(entity, Hitbox), world.resource(TileMap).grid
    if dx:
        cells = [(floor(at.x + dx * (box.rx + _FLUSH)), row) for row in span(at.y - box.ry, at.y + box.ry)]
    else:
        cells = [(column, floor(at.y + dy * (box.ry + _FLUSH))) for column in span(at.x - box.rx, at.x + box.rx)]
    census = world.derived(Census)
    walls = (
        cell
        for cell in cells
        if grid.is_solid(*cell)
        or any(item != entity and world.has(item, Solid) for item in census.on_tile(world, cell))
    )
    return min(walls, key=lambda cell: abs(cell[0] + 0.5 - at.x) + abs(cell[1] + 0.5 - at.y), default=None)


def _names_at(world: World, cell: Cell) -> frozenset[str]:
    on_the_map = world.resource(TileMap).grid.contains(*cell)
    return world.derived(Census).terrain_names(world, cell) if on_the_map else frozenset([MAP_EDGE])


def _bumps_can_happen(level: Level) -> None:
    for rule in level.rules:
        filters = rule.when.filters if rule.when and rule.waits_for(Bumped) else ()
        body, wall = (level.templates.get(name, {}) for name in (*filters, "", "")[:2])
        if len(filters) == 2 and filters[0].endswith(FAMILY):
            own = filters[0].removesuffix(FAMILY)
            if not any(Velocity in level.templates.get(name, ()) for name in level.heirs_of(own)):
                remedy = f"if it is the one that is bumped, write [{filters[1].removesuffix(FAMILY)}, {own}]"
                level.warn(rule, f'this rule can never run: "{own}" does not move', remedy)
                continue
        if body and Velocity not in body:
            level.warn(rule, f'this rule can never run: "{filters[0]}" does not move', "name the body first")
        if wall and Solid not in wall and not wall.get(Tile, Tile()).solid:
            level.warn(rule, f'this rule can never run: "{filters[1]}" is not solid', 'use "touched", or make it solid')


def register(registry: Registry) -> None:
    registry.mechanic("bumps", solver=EVERY_PLANNER)
    registry.resource(Pushes, lambda world: None)
    registry.event(Bumped)
    registry.system(note_headings, phase="move", needs=[Bumped])
    registry.system(find_bumps, phase="move", needs=[Bumped])
    registry.check(_bumps_can_happen)
