"""Finds which entities touch."""

import functools

from ecs_games.algorithms.outlines import FLUSH, Shift, side_that_met
from ecs_games.algorithms.spatial_hash import BUCKET, Box, buckets_near, overlapping
from ecs_games.components.contacts import Contacts, Sensor, Touched, TouchEnded, Trail
from ecs_games.components.hidden import Hidden
from ecs_games.components.identity import FAMILY
from ecs_games.components.rules import Rules
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.values import BoxSide
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.errors import ContentError, error_at
from ecs_games.systems.shared.level import Level, warn_if_untouchable
from ecs_games.systems.shared.movers import movers
from ecs_games.systems.shared.obstacles import torus_of
from ecs_games.systems.shared.rulebook import owners_of
from ecs_games.systems.shared.selectors import matches, names_of, select
from ecs_games.systems.shared.touching import Shapes

MOST_PAIRS = 250_000
_SMALL = 0.5 + FLUSH
"""How far from its centre an entity of one tile can be touched."""
_STILL = Velocity()


class _Departures:
    """Where each thing that can move was before this tick's moves. Nothing of it outlasts the tick."""

    def __init__(self, world: World) -> None:
        self.places: dict[int, tuple[float, float]] = {}


def note_departures(world: World) -> None:
    """A velocity does not tell how a thing came: a wall stops or turns it, and steps, paths and rides have none."""
    world.derived(_Departures).places = {entity: (at.x, at.y) for entity, at in movers(world)}


def find_contacts(world: World) -> None:
    """Only pairs that someone cares about are found, so that a crowd costs nothing."""
    contacts = world.resource(Contacts)
    watchers, shapes = _watchers(world), Shapes(world)
    pairs: set[tuple[int, int]] = set()
    if watchers:
        few = shapes.boxes(watchers)
        for a, b in overlapping(few, few + shapes.boxes(_near(world, few) - watchers)):
            seen_both_ways = a > b and b in watchers
            if not seen_both_ways and shapes.really_touch(a, b):
                pairs.add((a, b) if a < b else (b, a))
                if len(pairs) > MOST_PAIRS:
                    raise _too_many_pairs(world, a, b)
    before, contacts.pairs = contacts.pairs, tuple(sorted(pairs))
    awaited = world.is_awaited(TouchEnded)
    if before != contacts.pairs:
        names = dict(contacts.names)
        for a, b in before:
            if (a, b) not in pairs and (awaited or (world.has(a) and world.has(b))):
                world.emit(TouchEnded(a, b, {entity: names.get(entity, ()) for entity in (a, b)}))
        for a, b in sorted(pairs.difference(before)):
            world.emit(Touched(a, b, _side_that_met(world, shapes, a, b)))
    if awaited:
        touching = sorted({entity for pair in pairs for entity in pair})
        contacts.names = tuple((entity, tuple(names_of(world, world._table[entity]))) for entity in touching)


def _side_that_met(world: World, shapes: Shapes, a: int, b: int) -> BoxSide:
    """Of `a`."""
    (ax, ay), (bx, by) = _way_come(world, a), _way_come(world, b)
    outlines = shapes.that_meet(a, b) or (shapes[a].outlines[0], shapes[b].outlines[0])
    return side_that_met(*outlines, (ax - bx, ay - by))


def _way_come(world: World, entity: int) -> Shift:
    if start := world.derived(_Departures).places.get(entity):
        at = world.get(entity, Position)
        return torus_of(world, entity).shortest(at.x - start[0], at.y - start[1])
    if trail := world.find(entity, Trail):
        return trail.dx, trail.dy
    velocity = world.find(entity, Velocity) or _STILL
    return velocity.x * DT, velocity.y * DT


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
    return found.union(row[0] for kind in (Trail, Wrap) for row in world.query(kind, Position, Hitbox, without=Hidden))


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
    registry.system(note_departures, phase="decide", needs=[Touched])
    registry.system(find_contacts, phase="contact", needs=[Hitbox])
    registry.check(_rules_name_what_can_touch)
