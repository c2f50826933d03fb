"""Reads and writes what `set` and `add` name: a counter, or a variable or a field of some entity."""

from collections.abc import Mapping
from typing import Any

from ecs_games.components.counters import Counters
from ecs_games.components.expressions import Assignable, Skipped
from ecs_games.components.rules import Cause
from ecs_games.components.variables import Vars, plain_number
from ecs_games.ecs import World
from ecs_games.systems.shared.fields import change_fields, part_of, variables_with


def value_at(world: World, cause: Cause, key: str | Assignable) -> Any:
    """Raises Skipped."""
    if isinstance(key, str):
        return world.resource(Counters).values[key]
    entity = key.owner.value(world, cause)
    if key.component is Vars:
        return variables_with(world, entity, key.name)[key.name]
    if (value := getattr(part_of(world, entity, key.component), key.name)) is None:
        raise Skipped(f"{key.text} has no value")
    return value


def assign(world: World, cause: Cause, values: Mapping[str | Assignable, Any]) -> None:
    """All or, raising Skipped, none."""
    owners = {key: _owner(world, cause, key) for key in values if not isinstance(key, str)}
    for key, value in values.items():
        if isinstance(key, str):
            world.resource(Counters).values[key] = value
            continue
        try:
            if key.component is Vars:
                world.get(owners[key], Vars).values[key.name] = plain_number(key.fit(value))
            else:
                change_fields(world, owners[key], {key.component: {key.name: key.fit(value)}})
        except ValueError as error:
            raise key.owner.error(str(error)) from None


def _owner(world: World, cause: Cause, key: Assignable) -> int:
    entity: int = key.owner.value(world, cause)
    if key.component is Vars:
        variables_with(world, entity, key.name)
    else:
        part_of(world, entity, key.component)
    return entity
