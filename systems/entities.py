"""Making, naming and removing entities: what every mechanic and effect builds on."""

import copy
import dataclasses
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from ecs_games.components.identity import Blueprints, Removed, Tags, Template
from ecs_games.components.input import Seat
from ecs_games.components.rules import Cause
from ecs_games.components.space import Heading, Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.values import ComponentValues, Number, Target, TemplateName
from ecs_games.ecs import World
from ecs_games.ecs.copying import duplicate
from ecs_games.errors import error_at
from ecs_games.systems.shared.terrain import random_spot

SEAT_NAME = re.compile(r"p([1-9][0-9]{0,5})")
MOST_ENTITIES = 100_000


def spawn_copy(world: World, prototypes: Iterable[Any], at: tuple[float, float] | None, *extra: Any) -> int:
    """Spawn an entity with copies of these components, at a place on the map if one is given."""
    components = {type(item): duplicate(item) for item in prototypes} | {type(item): item for item in extra}
    if at is not None:
        position = components.setdefault(Position, Position())
        position.x, position.y = at
    if Seat in components:
        components[Seat].number = next_seat(world)
    return world.spawn(*components.values())


def next_seat(world: World) -> int:
    return 1 + max((seat.number for _, seat in world.query(Seat)), default=0)


def spawn_template(world: World, template: str, at: tuple[float, float], *extra: Any) -> int:
    """Spawn an entity from a template, with `extra` components in place of its own."""
    if len(world.query(Template)) >= MOST_ENTITIES:
        raise error_at(None, f'spawning "{template}" passes the limit of {MOST_ENTITIES:,} entities')
    grid = world.resource(TileMap).grid
    if not (0 <= at[0] < grid.width and 0 <= at[1] < grid.height):
        raise error_at(None, f'"{template}" cannot be spawned at ({at[0]:g}, {at[1]:g}), which is outside the map')
    return spawn_copy(world, world.resource(Blueprints).by_name[template], at, *extra)


def become(world: World, entity: int, template: str) -> None:
    """Swap an entity's components for a template's. It keeps its id, place, heading and seat."""
    kept = (Position, Heading, Seat)
    for component in world.components(entity):
        if not isinstance(component, kept):
            world.remove(entity, type(component))
    for prototype in world.resource(Blueprints).by_name[template]:
        if not (isinstance(prototype, kept) and world.has(entity, type(prototype))):
            world.add(entity, duplicate(prototype))
    if seat := world.find(entity, Seat):
        seat.number = seat.number or next_seat(world)
        world.add(entity, seat)  # brings back what a seat needs


def matches(world: World, entity: int, selector: str) -> bool:
    """Whether the entity is of this template, has this tag, or is this seat."""
    template = world.find(entity, Template)
    if template and template.name == selector:
        return True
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
    if named := SEAT_NAME.fullmatch(selector):
        return [entity for entity, seat in world.query(Seat) if seat.number == int(named[1])]
    found = [entity for entity, template in world.query(Template) if template.name == selector]
    tagged = [entity for entity, tags in world.query(Tags) if selector in tags.names]
    return sorted({*found, *tagged}) if found and tagged else found or tagged


def despawn_removed(world: World) -> None:
    for entity, _ in world.query(Removed):
        world.despawn(entity)


def change_fields(world: World, entity: int, values: dict[type, dict[str, Any]]) -> None:
    for kind, fields in values.items():
        if (component := world.find(entity, kind)) is None:
            continue
        if kind.__dataclass_params__.frozen:
            world.add(entity, dataclasses.replace(component, **fields))
        else:
            for name, value in fields.items():
                setattr(component, name, copy.copy(value))


@dataclass(frozen=True)
class Remove:
    """Removes entities at once. Later rules about them are not reached."""

    target: Target
    """Whom."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            world.despawn(entity)


@dataclass(frozen=True)
class Spawn:
    """Makes an entity."""

    template: TemplateName
    """Of what."""
    at: tuple[Number, Number] | Literal["random"] | Target = "random"
    """A tile as `[column, row]`, `random`, or where each of some entities is."""

    bare = "template"

    def apply(self, world: World, cause: Cause) -> None:
        if isinstance(self.at, tuple):
            spots = [(self.at[0] + 0.5, self.at[1] + 0.5)]
        elif self.at == "random":
            spots = [spot] if (spot := random_spot(world, world.random("spawn"))) else []
        else:
            places = [world.find(entity, Position) for entity in select(world, self.at, cause)]
            spots = [(place.x, place.y) for place in places if place]
        for spot in spots:
            spawn_template(world, self.template, spot)


@dataclass(frozen=True)
class Become:
    """Turns entities into another template. They keep their id, place, heading and seat."""

    template: TemplateName
    """What they become."""
    target: Target = "self"
    """Who."""

    bare = "template"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            become(world, entity, self.template)


@dataclass(frozen=True)
class Change:
    """Sets fields of components that entities already have: `change: {target: self, Walk: {speed: 8}}`."""

    target: Target = "self"
    """Whose."""
    components: ComponentValues = field(default_factory=dict)
    """The new values."""

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            change_fields(world, entity, self.components)
