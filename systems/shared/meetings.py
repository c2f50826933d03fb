"""`Contacts.pairs` by piles, so that a crowd on one spot costs as much as its members and not as its pairs."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set
from itertools import combinations

from ecs_games.components.contacts import Contacts
from ecs_games.ecs import World

Pair = tuple[int, int]
Pile = tuple[int, ...]
"""Entities that touch all the same things, in id order. Most are alone in theirs."""
Meeting = tuple[Pile, Pile]
"""Each of the one touches each of the other. The lower pile is first, and a pile may meet itself."""


class Meetings:
    """Each pair is in just one meeting."""

    def __init__(self, world: World) -> None:
        self.pairs: tuple[Pair, ...] = ()
        self.current: set[Meeting] = set()

    def change_to(self, meetings: set[Meeting]) -> tuple[list[Pair], list[Pair]]:
        """The pairs that end with that, and those that begin, in order."""
        if meetings == self.current:
            return [], []
        gone, come = set(_pairs_in(self.current - meetings)), set(_pairs_in(meetings - self.current))
        ended, begun = sorted(gone - come), sorted(come - gone)
        self.current, self.pairs = meetings, _toggled(self.pairs, sorted(ended + begun))
        return ended, begun


def meetings_of(world: World) -> Meetings:
    """They begin anew if anything else has set the pairs, as a restore does."""
    meetings, pairs = world.derived(Meetings), world.resource(Contacts).pairs
    if meetings.pairs is not pairs:
        if meetings.pairs != pairs:
            meetings.current = {((a,), (b,)) for a, b in pairs}
        meetings.pairs = pairs
    return meetings


def touches_of(world: World, entities: Set[int]) -> list[Pair]:
    """What `Contacts.both_ways` gives, with only these entities in the first place."""
    found = [
        (entity, other)
        for first, second in (meetings_of(world).current if entities else ())
        if not (entities.isdisjoint(first) and entities.isdisjoint(second))
        for own, others in {(first, second), (second, first)}
        for entity in own
        if entity in entities
        for other in others
        if other != entity
    ]
    return sorted(found, key=in_order_of_contacts)


def touches_by(world: World, kind: type) -> list[Pair]:
    """Each entity with such a component, and each that it touches."""
    return touches_of(world, {entity for entity, _ in world.query(kind)}) if world.resource(Contacts).pairs else []


def in_order_of_contacts(pair: Pair) -> tuple[int, int, int]:
    return min(pair), max(pair), pair[0]


def _pairs_in(meetings: Iterable[Meeting]) -> Iterator[Pair]:
    for first, second in meetings:
        if first == second:
            yield from combinations(first, 2)
        else:
            for a in first:
                for b in second:
                    yield (a, b) if a < b else (b, a)


def _toggled(pairs: tuple[Pair, ...], changes: list[Pair]) -> tuple[Pair, ...]:
    """Without those of the changes that it has, and with the others. Both are in order."""
    result: list[Pair] = []
    start = 0
    for pair in changes:
        place = bisect_left(pairs, pair, start)
        result += pairs[start:place]
        if place < len(pairs) and pairs[place] == pair:
            start = place + 1
        else:
            start = place
            result.append(pair)
    result += pairs[start:]
    return tuple(result)
