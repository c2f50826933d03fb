"""Notices when a body begins to push against a wall."""

from ecs_games.algorithms.grid import Cell
from ecs_games.components.bumps import MAP_EDGE, Bumped, Pushes
from ecs_games.components.identity import FAMILY, Template
from ecs_games.components.paths import Path
from ecs_games.components.platforms import Platform
from ecs_games.components.rules import Rule
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import Solid, Tile, TileMap
from ecs_games.components.values import BoxSide
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.systems.shared.cast import cast_of, is_changed_by_rules, may_have, members_meant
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
        wall = level.templates.get(filters[1], {}) if len(filters) == 2 else {}
        if filters and (len(filters) == 2 or not filters[0].endswith(FAMILY)) and _warn_if_still(level, rule, *filters):
            continue
        if filters[1:] == (MAP_EDGE,):
            _warn_if_it_wraps(level, rule, filters[0])
        if wall and wall.keys().isdisjoint((Solid, Platform)) and not wall.get(Tile, Tile()).solid:
            level.warn(rule, f'this rule can never run: "{filters[1]}" is not solid', 'use "touched", or make it solid')


def _warn_if_still(level: Level, rule: Rule, body: str, wall: str = "") -> bool:
    """Whether it did."""
    name, is_own = body.removesuffix(FAMILY), body.endswith(FAMILY)
    kinds = [level.templates[item] for item in (level.heirs_of(name) if is_own else [name]) if item in level.templates]
    if not kinds or any(Velocity in parts for parts in kinds):
        return False
    if any(Path in parts for parts in kinds):
        cause, remedy = "has a Path and no Velocity, so it passes through walls", 'add "Velocity: {}"'
    elif wall == MAP_EDGE or Tile in level.templates.get(wall, ()):
        cause, remedy = "does not move", "give it Velocity, Walk or Gravity"
    elif is_own:
        cause, remedy = "does not move", f"if it is the one that is bumped, write [{wall.removesuffix(FAMILY)}, {name}]"
    else:
        cause, remedy = "does not move", "name the body first"
    level.warn(rule, f'this rule can never run: "{name}" {cause}', remedy)
    return True


def _warn_if_it_wraps(level: Level, rule: Rule, body: str) -> None:
    bodies = members_meant(level, cast_of(level), rule, body) if may_have(level, Wrap) else None
    if bodies and all(item.parts.get(Wrap) == Wrap() for item in bodies) and not is_changed_by_rules(level, Wrap):
        message = f'this rule can never run: "{bodies[0].template}" wraps at every edge'
        level.warn(rule, message, 'write "Wrap: {y: false}" to keep the top and the bottom')


def register(registry: Registry) -> None:
    registry.mechanic("bumps", solver=EVERY_PLANNER)
    registry.resource(Pushes, lambda world: None)
    registry.event(Bumped)
    registry.system(find_bumps, phase="move", needs=[Bumped])
    registry.check(_bumps_can_happen)
