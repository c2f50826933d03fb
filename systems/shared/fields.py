"""Reads and changes an entity's fields and tags."""

import copy
import dataclasses
from typing import Any

from ecs_games.components.identity import Tags
from ecs_games.ecs import World


def change_fields(world: World, entity: int, values: dict[type, dict[str, Any]]) -> None:
    for kind, fields in values.items():
        if (component := world.find(entity, kind)) is None:
            continue
        if kind.__dataclass_params__.frozen:
            world.add(entity, dataclasses.replace(component, **fields))
        else:
            for name, value in fields.items():
                setattr(component, name, copy.copy(value))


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
