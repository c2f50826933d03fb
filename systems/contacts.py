"""Finds which entities touch."""

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.spatial_hash import Box, overlapping
from ecs_games.components.contacts import Contacts, Sensor, Touched, TouchEnded, Trail
from ecs_games.components.hidden import Hidden
from ecs_games.components.rules import Rules
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid
from ecs_games.ecs import World
from ecs_games.systems.entities import select

_REACH = 0.01
"""A body stops flush with a solid entity, so this near counts as touching it."""


def find_contacts(world: World) -> None:
    """Only pairs that someone cares about are found, so that a crowd costs nothing."""
    contacts = world.resource(Contacts)
    watchers = _watchers(world)
    pairs: set[tuple[int, int]] = set()
    if watchers:
        boxes = _boxes(world)
        for a, b in overlapping([boxes[entity] for entity in watchers if entity in boxes], boxes.values()):
            if _level_with(world, a, b):
                pairs.add((a, b) if a < b else (b, a))
    before, contacts.pairs = contacts.pairs, tuple(sorted(pairs))
    if before != contacts.pairs:
        for a, b in before:
            if (a, b) not in pairs and world.has(a) and world.has(b):
                world.emit(TouchEnded(a, b))
        for a, b in sorted(pairs.difference(before)):
            world.emit(Touched(a, b))


def _watchers(world: World) -> set[int]:
    found = {row[0] for row in world.query(Sensor, Hitbox)}
    for rule in world.resource(Rules).rules:
        if rule.when and rule.when.event in (Touched, TouchEnded):
            filters = rule.when.filters
            found.update(select(world, filters[0]) if filters else [row[0] for row in world.query(Hitbox)])
    return found


def _boxes(world: World) -> dict[int, Box]:
    boxes = {}
    for entity, at, hitbox in world.query(Position, Hitbox, without=Hidden):
        rx, ry = hitbox.rx - EPSILON, hitbox.ry - EPSILON
        boxes[entity] = (entity, at.x - rx, at.y - ry, at.x + rx, at.y + ry)
    for entity, _, at in world.query(Solid, Position):
        if entity in boxes:
            half = 0.5 + _REACH
            boxes[entity] = (entity, at.x - half, at.y - half, at.x + half, at.y + half)
    for entity, trail in world.query(Trail):
        if entity in boxes:
            _, left, top, right, bottom = boxes[entity]
            dx, dy = trail.dx, trail.dy
            boxes[entity] = (
                entity,
                left - max(dx, 0),
                top - max(dy, 0),
                right - min(dx, 0),
                bottom - min(dy, 0),
            )
    return boxes


def _level_with(world: World, a: int, b: int) -> bool:
    """Whether two hitboxes overlap in height. A solid entity is as high as a wall."""
    rise = world.get(b, Position).z - world.get(a, Position).z
    level = -world.get(b, Hitbox).size[2] < rise < world.get(a, Hitbox).size[2]
    return level or world.has(a, Solid) or world.has(b, Solid)
