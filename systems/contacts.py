"""Finds which entities touch."""

import functools
import itertools

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.outlines import FLUSH, Outline, Shift, meet, side_that_met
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
from ecs_games.systems.shared.selectors import matches, names_of, select
from ecs_games.systems.shared.terrain import cell_of

MOST_PAIRS = 250_000
_SMALL = 0.5 + FLUSH
"""How far from its centre an entity of one tile can be touched."""
_SHAPED_BY = frozenset({Solid, Trail})
"""An entity with none of these is touched on just its hitbox."""
_STILL = Velocity()
_NO_SHIFT = (0.0, 0.0)


class _Departures:
    """Where each thing that can move was before this tick's moves. Nothing of it outlasts the tick."""

    def __init__(self, world: World) -> None:
        self.places: dict[int, tuple[float, float]] = {}


def note_departures(world: World) -> None:
    """A velocity does not tell how a thing came: a wall stops or turns it, and steps, paths and rides have none."""
    world.derived(_Departures).places = {
        entity: (at.x, at.y)
        for kind in world._ever_held
        if hasattr(kind, "mobile")
        for entity, _, at in world.query(kind, Position)
    }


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
    awaited = world.is_awaited(TouchEnded)
    if before != contacts.pairs:
        names = dict(contacts.names)
        for a, b in before:
            if (a, b) not in pairs and (awaited or (world.has(a) and world.has(b))):
                world.emit(TouchEnded(a, b, {entity: names.get(entity, ()) for entity in (a, b)}))
        for a, b in sorted(pairs.difference(before)):
            world.emit(Touched(a, b, _side_that_met(world, a, b)))
    if awaited:
        touching = sorted({entity for pair in pairs for entity in pair})
        contacts.names = tuple((entity, tuple(names_of(world, world._table[entity]))) for entity in touching)


def _side_that_met(world: World, a: int, b: int) -> BoxSide:
    """Of `a`."""
    (ax, ay), (bx, by) = _way_come(world, a), _way_come(world, b)
    outlines = _outlines_that_meet(world, a, b) or (_outlines(world, a)[0], _outlines(world, b)[0])
    return side_that_met(*outlines, (ax - bx, ay - by))


def _way_come(world: World, entity: int) -> Shift:
    if trail := world.find(entity, Trail):
        return trail.dx, trail.dy
    if start := world.derived(_Departures).places.get(entity):
        at = world.get(entity, Position)
        return at.x - start[0], at.y - start[1]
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
    return found.union(row[0] for row in world.query(Trail, Position, Hitbox, without=Hidden))


def _box(world: World, entity: int) -> Box:
    """It holds all that the entity may touch."""
    parts = world._table[entity]
    if _SHAPED_BY.isdisjoint(parts):
        at, hitbox = parts[Position], parts[Hitbox]
        rx, ry = hitbox.rx - EPSILON, hitbox.ry - EPSILON
        return entity, at.x - rx, at.y - ry, at.x + rx, at.y + ry
    outline = functools.reduce(Outline.joined, _outlines(world, entity))
    if trail := parts.get(Trail):
        outline = outline.stretched_back((trail.dx, trail.dy))
    return entity, *outline.bounds


def _outlines(world: World, entity: int) -> list[Outline]:
    """A solid entity is touched on the tile that it makes a wall, and on a tile's worth around its own centre."""
    at, hitbox = world.get(entity, Position), world.get(entity, Hitbox)
    if world.has(entity, Solid):
        column, row = cell_of(at)
        return [Outline.of_wall(x, y, 0.5, 0.5) for x, y in dict.fromkeys([(column + 0.5, row + 0.5), (at.x, at.y)])]
    return [Outline.around(at.x, at.y, hitbox.rx, hitbox.ry)]


def _really_touch(world: World, a: int, b: int) -> bool:
    """Of two whose boxes overlap. Their heights must overlap too, but a solid entity is as high as a wall."""
    first, second = world._table[a], world._table[b]
    level = -second[Hitbox].size[2] < second[Position].z - first[Position].z < first[Hitbox].size[2]
    if _SHAPED_BY.isdisjoint(first) and _SHAPED_BY.isdisjoint(second):
        return bool(level)
    return (level or Solid in first or Solid in second) and _outlines_that_meet(world, a, b) is not None


def _outlines_that_meet(world: World, a: int, b: int) -> tuple[Outline, Outline] | None:
    (a_wide, a_narrow), (b_wide, b_narrow) = _trails(world, a), _trails(world, b)
    swept = a_narrow[0] - b_narrow[0], a_narrow[1] - b_narrow[1]
    for first, second in itertools.product(_outlines(world, a), _outlines(world, b)):
        # A bullet's box may cover a wall that it only flew past, so it must have ended in line with it.
        if (first.is_wall or second.is_wall) and swept == _NO_SHIFT and not first.is_in_line_with(second):
            continue
        if meet(first.stretched_back(a_wide), second.stretched_back(b_wide), swept):
            return first, second
    return None


def _trails(world: World, entity: int) -> tuple[Shift, Shift]:
    """The way that counts with the whole box around it, and the way that counts only along its line."""
    if (trail := world.find(entity, Trail)) is None:
        return _NO_SHIFT, _NO_SHIFT
    return (trail.dx, trail.dy), _NO_SHIFT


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
