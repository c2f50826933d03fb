"""Finds which entities touch."""

import functools
from collections import defaultdict
from math import comb

from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.outlines import FLUSH, Shift, side_that_met
from ecs_games.algorithms.spatial_hash import BUCKET, Box, buckets_near, overlapping_among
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
from ecs_games.systems.shared.meetings import Meeting, Pile, meetings_of
from ecs_games.systems.shared.movers import movers
from ecs_games.systems.shared.obstacles import torus_of
from ecs_games.systems.shared.rulebook import owners_of
from ecs_games.systems.shared.selectors import matches, names_of, select
from ecs_games.systems.shared.touching import SHAPED_BY, Shapes

MOST_PAIRS = 250_000
_SMALL = 0.5 + FLUSH
"""How far from its centre an entity of one tile can be touched."""
_STILL = Velocity()
_NOT_PLAIN = (Hidden, *SHAPED_BY)

_Body = tuple[float, float, float, float, bool, float, float, int | None]
"""A box's four sides, whether it watches, the z of its underside, and its height.

Last comes the entity, if only its shape describes it. A plain box is the same for all whose hitboxes coincide.
"""


class _Departures:
    """Where each thing that can move was before this tick's moves. Nothing of it outlasts the tick."""

    def __init__(self, world: World) -> None:
        self.places: dict[int, tuple[float, float]] = {}


def note_departures(world: World) -> None:
    """A velocity does not tell how a thing came: a wall stops or turns it, and steps, paths and rides have none."""
    world.derived(_Departures).places = {entity: (at.x, at.y) for entity, at in movers(world)}


def find_contacts(world: World) -> None:
    """Only pairs that someone cares about are found, so that a crowd costs nothing."""
    contacts, meetings = world.resource(Contacts), meetings_of(world)
    watchers, shapes = _watchers(world), Shapes(world)
    ended, begun = meetings.change_to(_find_meetings(world, shapes, watchers) if watchers else set())
    contacts.pairs = meetings.pairs
    awaited = world.is_awaited(TouchEnded)
    names = dict(contacts.names) if ended else {}
    for a, b in ended:
        if awaited or (world.has(a) and world.has(b)):
            world.emit(TouchEnded(a, b, {a: names.get(a, ()), b: names.get(b, ())}))
    side_is_read = world.is_awaited(Touched) or world._runs_foreign_systems
    for a, b in begun:
        world.emit(Touched(a, b, _side_that_met(world, shapes, a, b) if side_is_read else None))
    if awaited:
        touching = sorted({entity for meeting in meetings.current for pile in meeting for entity in pile})
        contacts.names = tuple((entity, tuple(names_of(world, world._table[entity]))) for entity in touching)


def _find_meetings(world: World, shapes: Shapes, watchers: set[int]) -> set[Meeting]:
    piles, meetings = _piles(world, shapes, watchers), set[Meeting]()
    pairs = 0
    for one, other in overlapping_among(piles):
        (_, _, _, _, _, a_z, a_height, a_shaped), own = one, piles[one]
        (_, _, _, _, _, b_z, b_height, b_shaped), others = other, piles[other]
        if a_shaped is None and b_shaped is None:
            touch = -b_height < b_z - a_z < a_height
        else:
            touch = own != others and shapes.really_touch(own[0], others[0])
        if touch and (meeting := (own, others) if own[0] < others[0] else (others, own)) not in meetings:
            meetings.add(meeting)
            pairs += len(own) * len(others)
            if pairs > MOST_PAIRS:
                raise _too_many_pairs(world, own[0], others[0])
    for (left, top, right, bottom, watches, _, height, _), pile in [item for item in piles.items() if len(item[1]) > 1]:
        if watches and height and left < right and top < bottom:
            meetings.add((pile, pile))
            pairs += comb(len(pile), 2)
            if pairs > MOST_PAIRS:
                raise _too_many_pairs(world, pile[0], pile[1])
    return meetings


def _piles(world: World, shapes: Shapes, watchers: set[int]) -> dict[_Body, Pile]:
    """The boxes of the watchers and of all that they might touch, and who is in each.

    They are tuples of numbers, since a list for each would set off the garbage collector at every tick of a crowd.
    """
    plain = world.query(Position, Hitbox, without=_NOT_PLAIN)
    bodies = world.query(Position, Hitbox, without=Hidden)
    if len(bodies) > 2 * len(watchers):
        wanted = watchers | _near(world, shapes.boxes(watchers))
        plain = [row for row in plain if row[0] in wanted]
    elif len(bodies) > len(plain):
        wanted = {row[0] for row in bodies}
    else:
        wanted = set()
    piles: dict[_Body, Pile] = {}
    joiners: defaultdict[_Body, list[int]] = defaultdict(list)
    for entity, at, hitbox in plain:
        x, y, rx, ry, alone = at.x, at.y, hitbox.rx - EPSILON, hitbox.ry - EPSILON, (entity,)
        box = (x - rx, y - ry, x + rx, y + ry, entity in watchers, at.z, hitbox.size[2], None)
        if piles.setdefault(box, alone) is not alone:
            joiners[box].append(entity)
    for shared, entities in joiners.items():
        piles[shared] += tuple(entities)
    if wanted:
        for entity, left, top, right, bottom in shapes.boxes(wanted.difference(*piles.values())):
            piles[left, top, right, bottom, entity in watchers, 0.0, 0.0, entity] = (entity,)
    return piles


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
