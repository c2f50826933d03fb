"""Notices when a body begins to push against a wall."""

from ecs_games.algorithms.grid import Cell
from ecs_games.components.bumps import MAP_EDGE, Bumped, Pushes
from ecs_games.components.identity import FAMILY, Template
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import Solid, Tile, TileMap
from ecs_games.components.values import BoxSide
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.systems.shared.census import Census
from ecs_games.systems.shared.level import Level

_SIDES: dict[Cell, BoxSide] = {(-1, 0): "left", (1, 0): "right", (0, -1): "top", (0, 1): "bottom"}


def find_bumps(world: World) -> None:
    """One for each entity that a body has met, and one for each kind of terrain."""
    pushes, going_on = world.resource(Pushes), set()
    for stop in sorted((*pushes.blocked, *pushes.stops), key=lambda stop: (stop.entity, stop.way)):
        for solid, cell in stop.met:
            terrain = "" if solid else _terrain_at(world, cell)
            push = (stop.entity, _SIDES[stop.way], solid, terrain)
            if push not in pushes.going_on and push not in going_on:
                names = frozenset() if solid else _names_at(world, cell)
                world.emit(Bumped(stop.entity, solid or None, _SIDES[stop.way], cell, *stop.way, names))
            going_on.add(push)
    pushes.going_on, pushes.blocked = frozenset(going_on), ()


def _terrain_at(world: World, cell: Cell) -> str:
    template = world.resource(TileMap).find(*cell, Template)
    return template.name if template else MAP_EDGE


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
        if wall and wall.keys().isdisjoint((Solid, Platform)) and not wall.get(Tile, Tile()).solid:
            level.warn(rule, f'this rule can never run: "{filters[1]}" is not solid', 'use "touched", or make it solid')


def register(registry: Registry) -> None:
    registry.mechanic("bumps", solver=EVERY_PLANNER)
    registry.resource(Pushes, lambda world: None)
    registry.event(Bumped)
    registry.system(find_bumps, phase="move", needs=[Bumped])
    registry.check(_bumps_can_happen)
