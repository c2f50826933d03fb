"""A world and its events as plain JSON data."""

import dataclasses
import enum
from collections.abc import Callable, Mapping
from typing import Any

from ecs_games.components.counters import Counters
from ecs_games.components.identity import Template
from ecs_games.components.outcome import Outcome
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import Clock, Registry, World
from ecs_games.ecs.fields import Field, is_always_bare, reported_fields, snake_name
from ecs_games.ecs.streams import Randomness
from ecs_games.systems.hud import hud_lines


def to_data(value: Any, fields_of: Callable[[type], Mapping[str, Field]] = reported_fields) -> Any:
    if value is None or type(value) in (int, float, str, bool):
        return value
    if dataclasses.is_dataclass(value):
        kind: type = type(value)
        fields = {key: to_data(getattr(value, item.name), fields_of) for key, item in fields_of(kind).items()}
        return next(iter(fields.values())) if is_always_bare(kind) else fields
    if isinstance(value, Mapping):
        return {str(to_data(key, fields_of)): to_data(item, fields_of) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_data(item, fields_of) for item in value]
    if isinstance(value, set | frozenset):
        return sorted((to_data(item, fields_of) for item in value), key=repr)
    return to_data(value.value, fields_of) if isinstance(value, enum.Enum) else str(value)


def event_data(event: Any, tick: int) -> dict[str, Any]:
    kind = type(event)
    data = {"tick": tick, "type": snake_name(kind)}
    for key, item in reported_fields(kind).items() if hasattr(kind, "__dataclass_fields__") else ():
        if (value := getattr(event, item.name)) is not None:
            data[key] = to_data(value)
    return data


def entity_data(world: World, registry: Registry, entity: int) -> dict[str, Any]:
    template = world.find(entity, Template)
    parts = {type(part).__name__: part for part in world.components(entity)}
    shown = {name: to_data(parts[name]) for name in registry.components if name in parts}
    return {"id": entity, "template": template.name if template else None, **shown}


def world_data(world: World, registry: Registry, lang: str) -> dict[str, Any]:
    return {
        "tick": world.resource(Clock).tick,
        "seed": world.resource(Randomness).seed,
        "outcome": world.resource(Outcome).result,
        "map": list(world.resource(TileMap).rows),
        "hud": [said for line in hud_lines(world, lang) if (said := line.caption or line.text)],
        "counters": dict(world.resource(Counters).values),
        "entities": [entity_data(world, registry, entity) for entity in world.entities()],
    }


def describe_dialogue(state: Mapping[str, Any]) -> list[str]:
    """A few lines on the open page of a state, if it has one, with the steps that would turn it."""
    if not (page := state.get("dialogue")):
        return []
    steps = [f"/choose:{number}  {text}" for number, text in enumerate(page["choices"], 1)] or ["/continue"]
    return ["", "Play waits for this dialogue:", ": ".join(filter(None, [page["speaker"], page["text"]])), *steps]
