"""The closures that read the world."""

import enum
import math
from collections.abc import Callable
from math import floor
from typing import Any

from ecs_games.algorithms.grid import Cell
from ecs_games.components.counters import Counters, Timers
from ecs_games.components.expressions import ENTITY, NOBODY, Run, Skipped
from ecs_games.components.identity import Template
from ecs_games.components.rules import Cause
from ecs_games.components.space import Position
from ecs_games.ecs import TICKS_PER_SECOND, World
from ecs_games.systems.shared.census import Census
from ecs_games.systems.shared.effort import spend
from ecs_games.systems.shared.fields import part_of, variables_with

_OPPOSITE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def own(world: World, cause: Cause) -> int:
    return cause.entity or NOBODY


def other(world: World, cause: Cause) -> int:
    return cause.other or NOBODY


def counter(name: str) -> Run:
    return lambda world, cause: world.resource(Counters).values.get(name, 0)


def timer(name: str) -> Run:
    """In whole seconds, rounded up, as a clock on the wall shows them."""
    return lambda world, cause: math.ceil(world.peek(Timers).ticks_left.get(name, 0) / TICKS_PER_SECOND)


def first_of(selector: str) -> Run:
    def run(world: World, cause: Cause) -> int:
        members = world.derived(Census).members(world, selector)
        spend(world, len(members) // 64)
        return min(members, default=NOBODY)

    return run


def exists(entity: Run) -> Run:
    return lambda world, cause: world.has(entity(world, cause))


def tile_of(entity: Run) -> Run:
    def run(world: World, cause: Cause) -> Cell:
        at = part_of(world, entity(world, cause), Position)
        return floor(at.x), floor(at.y)

    return _own_tile if entity is own else run


def _own_tile(world: World, cause: Cause) -> Cell:
    at = world.find(cause.entity or NOBODY, Position) or part_of(world, cause.entity or NOBODY, Position)
    return floor(at.x), floor(at.y)


def template_of(entity: Run) -> Run:
    """As a selector, an entity stands for all of its template."""
    return lambda world, cause: part_of(world, entity(world, cause), Template).name


def variable(entity: Run, name: str) -> Run:
    return lambda world, cause: variables_with(world, entity(world, cause), name)[name]


def component_field(entity: Run, kind: type, name: str, convert: Callable[[Any], Any]) -> Run:
    return lambda world, cause: convert(_given(getattr(part_of(world, entity(world, cause), kind), name), name))


def event_field(name: str, kind: str) -> Run:
    if kind == ENTITY:
        return lambda world, cause: getattr(cause.event, name) or NOBODY
    if name == "side":
        return lambda world, cause: (
            _OPPOSITE[side] if (side := _given(cause.event.side, name)) and cause.swapped else side
        )
    return lambda world, cause: plain(_given(getattr(cause.event, name), name))


def plain(value: Any) -> Any:
    return value.value if isinstance(value, enum.Enum) else value


def _given(value: Any, name: str) -> Any:
    if value is None:
        raise Skipped(f'"{name}" has no value')
    return value
