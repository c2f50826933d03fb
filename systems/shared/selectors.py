"""Finds entities by template, tag or seat."""

import re
from collections.abc import Mapping
from typing import Any

from ecs_games.components.identity import FAMILY, Families, Tags, Template
from ecs_games.components.input import Seat
from ecs_games.components.rules import Cause
from ecs_games.ecs import World

SEAT_NAME = re.compile(r"p([1-9][0-9]{0,5})")
BY_ID = "#"
"""Before an entity's id, it makes the selector that an expression gives to an effect."""


def names_of(world: World, parts: Mapping[type, Any]) -> list[str]:
    """Every selector that names what has these components."""
    template, tags, seat = parts.get(Template), parts.get(Tags), parts.get(Seat)
    names = [template.name, *world.peek(Families).of.get(template.name, ())] if template else []
    return [*names, *(tags.names if tags else ()), *([f"p{seat.number}"] if seat else ())]


def matches(world: World, entity: int, selector: str) -> bool:
    """Whether the entity is of this template, has this tag, or is this seat."""
    template = world.find(entity, Template)
    if template and template.name == selector:
        return True
    if selector[-1] == FAMILY:
        return template is not None and selector in world.peek(Families).of.get(template.name, ())
    if selector[0] == BY_ID:
        return selector == f"{BY_ID}{entity}" and world.has(entity)
    tags = world.find(entity, Tags)
    if tags and selector in tags.names:
        return True
    seat = world.find(entity, Seat) if selector[0] == "p" else None
    return seat is not None and selector == f"p{seat.number}"


def select(world: World, selector: str, cause: Cause | None = None) -> list[int]:
    """The entities that a selector names, in id order. With a cause, it may also be `self` or `other`."""
    if cause and selector in ("self", "other"):
        entity = cause.entity if selector == "self" else cause.other
        return [entity] if entity is not None and world.has(entity) else []
    first = selector[:1]
    if first == BY_ID:
        return [entity] if world.has(entity := int(selector[1:])) else []
    if selector[-1:] == FAMILY:
        return [entity for entity, _ in world.query(Template) if matches(world, entity, selector)]
    if first == "p" and (named := SEAT_NAME.fullmatch(selector)):
        return [entity for entity, seat in world.query(Seat) if seat.number == int(named[1])]
    found = [entity for entity, template in world.query(Template) if template.name == selector]
    tagged = [entity for entity, tags in world.query(Tags) if selector in tags.names]
    return sorted({*found, *tagged}) if found and tagged else found or tagged
