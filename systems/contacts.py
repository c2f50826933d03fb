"""Finds which entities touch."""

import functools

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.spatial_hash import BUCKET, Box, buckets_near, overlapping
from ecs_games.components.contacts import Contacts, Sensor, Touched, TouchEnded, Trail
from ecs_games.components.hidden import Hidden
from ecs_games.components.identity import FAMILY
from ecs_games.components.rules import Rules
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.terrain import Solid
from ecs_games.components.values import BoxSide
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.errors import ContentError, error_at
from ecs_games.systems.shared.level import Level, warn_if_untouchable
from ecs_games.systems.shared.rulebook import owners_of
from ecs_games.systems.shared.selectors import matches, select

_SMALL = 0.51
"""Half the size of a solid entity: a little over its tile, since a body stops flush with it."""
MOST_PAIRS = 250_000
_STILL = Velocity()
_SLACK = 0.02
"""A solid entity reaches a little over its tile, and is so met that much deeper."""


def find_contacts(world: World) -> None:
    """Only pairs that someone cares about are found, so that a crowd costs nothing."""
    contacts = world.resource(Contacts)
    watchers = _watchers(world)
    pairs: set[tuple[int, int]] = set()
    if watchers:
        few = [
            _box(world, entity)
            for entity in watchers
            if world.has(entity, Position, Hitbox) and not world.has(entity, Hidden)
        ]
        for a, b in overlapping(few, [*few, *(_box(world, entity) for entity in _near(world, few) - watchers)]):
            if _really_touch(world, a, b):
                pairs.add((a, b) if a < b else (b, a))
                if len(pairs) > MOST_PAIRS:
                    raise _too_many_pairs(world, a, b)
    before, contacts.pairs = contacts.pairs, tuple(sorted(pairs))
    if before != contacts.pairs:
        for a, b in before:
            if (a, b) not in pairs and world.has(a) and world.has(b):
                world.emit(TouchEnded(a, b))
        for a, b in sorted(pairs.difference(before)):
            world.emit(Touched(a, b, _side_that_met(world, a, b)))


def _side_that_met(world: World, a: int, b: int) -> BoxSide:
    """Of `a`. It is on the axis along which the two came to overlap last, or else overlap least."""
    (_, *first), (_, *second) = _box(world, a), _box(world, b)
    own, other = (world.find(entity, Velocity) or _STILL for entity in (a, b))
    ways: list[tuple[BoxSide, float, float]] = [
        ("bottom", first[3] - second[1], own.y - other.y),
        ("top", second[3] - first[1], other.y - own.y),
        ("right", first[2] - second[0], own.x - other.x),
        ("left", second[2] - first[0], other.x - own.x),
    ]
    just_met = [(depth / speed, side) for side, depth, speed in ways if speed > 0 and depth <= speed * DT + _SLACK]
    return min(just_met)[1] if just_met else min(ways, key=lambda way: way[1])[0]


def _too_many_pairs(world: World, a: int, b: int) -> ContentError:
    """At the first rule that is about this pair, if any is."""
    about = (
        rule.place
        for rule in world.resource(Rules).rules
        if rule.when and rule.when.event in (Touched, TouchEnded)
        for pair in ((a, b), (b, a))
        if all(map(functools.partial(matches, world), pair, rule.when.filters))
    )
    message = f"more entities touch than the limit of {MOST_PAIRS:,} pairs"
    return error_at(next(about, None), message, 'if a rule keeps spawning them, give it an "if" that stops it')


def _watchers(world: World) -> set[int]:
    found = {row[0] for row in world.query(Sensor, Hitbox)}
    for rule in world.resource(Rules).rules:
        if rule.when and rule.when.event in (Touched, TouchEnded):
            filters = rule.when.filters
            if rule.owners is not None:
                found.update(owners_of(world, rule))
            else:
                found.update(select(world, filters[0]) if filters else [row[0] for row in world.query(Hitbox)])
    return found


def _near(world: World, watchers: list[Box]) -> set[int]:
    """Whatever might touch a watcher: what is centred near one, and what reaches far from its centre."""
    bodies, buckets = world.query(Position, Hitbox, without=Hidden), buckets_near(watchers, _SMALL)
    found = {
        entity
        for entity, at, hitbox in bodies
        if (at.x // BUCKET, at.y // BUCKET) in buckets or hitbox.rx > 0.5 or hitbox.ry > 0.5
    }
    return found.union(row[0] for row in world.query(Trail, Position, Hitbox, without=Hidden))


def _box(world: World, entity: int) -> Box:
    at, hitbox = world.get(entity, Position), world.get(entity, Hitbox)
    rx, ry = (_SMALL, _SMALL) if world.find(entity, Solid) else (hitbox.rx - EPSILON, hitbox.ry - EPSILON)
    left, top, right, bottom = at.x - rx, at.y - ry, at.x + rx, at.y + ry
    if trail := world.find(entity, Trail):
        return (
            entity,
            left - max(trail.dx, 0),
            top - max(trail.dy, 0),
            right - min(trail.dx, 0),
            bottom - min(trail.dy, 0),
        )
    return entity, left, top, right, bottom


def _really_touch(world: World, a: int, b: int) -> bool:
    """Their heights must overlap too. A solid entity is as high as a wall, but its very corner is not touched."""
    first, second = world.get(a, Position), world.get(b, Position)
    if world.has(a, Solid) or world.has(b, Solid):
        body = world.get(b if world.has(a, Solid) else a, Hitbox)
        gap = min(abs(first.x - second.x) - body.rx, abs(first.y - second.y) - body.ry)
        return gap < 0.5 - EPSILON
    return -world.get(b, Hitbox).size[2] < second.z - first.z < world.get(a, Hitbox).size[2]


def _rules_name_what_can_touch(level: Level) -> None:
    for rule in level.rules:
        for name in rule.when.filters if rule.when and rule.when.event in (Touched, TouchEnded) else ():
            heirs = level.heirs_of(name.removesuffix(FAMILY)) if name.endswith(FAMILY) else {name}
            for template in sorted(heirs.intersection(level.used_templates)) if name.endswith(FAMILY) else heirs:
                warn_if_untouchable(level, rule, template)


def register(registry: Registry) -> None:
    registry.mechanic("contacts", solver=EVERY_PLANNER)
    registry.component(Sensor)
    registry.component(Trail, internal=True)
    registry.resource(Contacts)
    registry.event(Touched)
    registry.event(TouchEnded)
    registry.system(find_contacts, phase="contact", needs=[Hitbox])
    registry.check(_rules_name_what_can_touch)
