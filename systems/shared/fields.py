"""Reads and changes an entity's fields and tags."""

import copy
import dataclasses
from typing import Any, TypeVar

from ecs_games.components.expressions import Skipped
from ecs_games.components.identity import Tags, Template
from ecs_games.components.variables import Vars, plain_number
from ecs_games.ecs import World
from ecs_games.systems.shared.census import note_change
from ecs_games.systems.shared.unsettling import room_taken, unsettle_if_grown

T = TypeVar("T")


def change_fields(world: World, entity: int, values: dict[type, dict[str, Any]]) -> None:
    for kind, fields in values.items():
        if (component := world.find(entity, kind)) is None:
            continue
        if isinstance(component, Vars):
            component.values |= {name: plain_number(value) for name, value in fields.get("values", {}).items()}
        elif kind.__dataclass_params__.frozen:
            size = room_taken(world, entity)
            world.add(entity, dataclasses.replace(component, **fields))
            unsettle_if_grown(world, entity, size)
        else:
            for name, value in fields.items():
                setattr(component, name, copy.copy(value))
            note_change(world, entity)


def part_of(world: World, entity: int, kind: type[T]) -> T:
    """The entity's component. Raises Skipped."""
    if (part := world.find(entity, kind)) is None:
        raise _lacks(world, entity, kind.__name__)
    return part


def variables_with(world: World, entity: int, name: str) -> dict[str, float]:
    """All of the entity's variables. Raises Skipped if this one is not among them."""
    if (variables := world.find(entity, Vars)) is None or name not in variables.values:
        raise _lacks(world, entity, f'variable "{name}"')
    return variables.values


def _lacks(world: World, entity: int, what: str) -> Skipped:
    if not world.has(entity):
        return Skipped(f"entity {entity} is gone" if entity else "there is no such entity")
    return Skipped(f"{(world.find(entity, Template) or Template('entity')).name} {entity} has no {what}")


def read_field(world: World, entity: int, name: str) -> Any:
    """The value of a field named like `Health.points`, or None if the entity has no such component."""
    kind, _, field = name.partition(".")
    component = next((item for item in world.components(entity) if type(item).__name__ == kind), None)
    return getattr(component, field, None)


def set_tag(world: World, entity: int, tag: str, present: bool) -> None:
    tags = world.find(entity, Tags)
    if tags is None:
        world.add(entity, tags := Tags())
    if present != (tag in tags.names):
        tags.names = (*tags.names, tag) if present else tuple(name for name in tags.names if name != tag)
        note_change(world, entity)
