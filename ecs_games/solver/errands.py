"""Plans one errand at a time, for levels that rules decide: fetch what might help, and keep clear of what hurts."""

from collections.abc import Iterator

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.navigation import distances, shortest_way
from ecs_games.components.rules import Rules
from ecs_games.ecs import World
from ecs_games.solver.routes import Neighbours, Way
from ecs_games.systems.health import Damage, Kill
from ecs_games.systems.outcome import Draw, Lose
from ecs_games.systems.shared.selectors import matches, select
from ecs_games.systems.shared.terrain import cell_of
from ecs_games.systems.shared.wayfinding import Traveller

_HARMFUL_EFFECTS = (Lose, Draw, Damage, Kill)
_FORESIGHT = 5
"""How many tiles ahead a danger makes it think again."""
_BERTH = 2
"""How many steps it keeps from a danger that moves."""


def next_way(body: Traveller, way: Way, done: frozenset[Cell]) -> Way:
    """The same way while it is clear, or else one to the nearest errand that is not `done`."""
    neighbours, start = body.graph(body.passable()).neighbours, way[0]
    threats, danger = _dangers(body, neighbours)
    if len(way) > 1 and danger.isdisjoint(way[1 : _FORESIGHT + 1]):
        return way
    for entities in _errands(body):
        cells = _places(body.world, entities) - done - {start}
        if not (direct := shortest_way(neighbours, start, cells)):
            continue
        if safe := shortest_way(lambda cell: [near for near in neighbours(cell) if near not in danger], start, cells):
            return safe
        steps = distances(neighbours, threats, _BERTH + 2)
        if steps.get(direct[1], _BERTH + 1) > _BERTH:
            return direct
        refuge = max(neighbours(start), key=lambda cell: steps.get(cell, _FORESIGHT))
        onward = shortest_way(neighbours, refuge, cells)
        return (start, *onward) if onward else direct
    return way


def _errands(body: Traveller) -> Iterator[list[int]]:
    """First what might help, then the goals."""
    yield [*_named_by_rules(body, harmful=False), *(key for key, _ in body.world.query(c.KeyItem))]
    yield [goal for goal, _ in body.world.query(c.Goal)]


def _dangers(body: Traveller, neighbours: Neighbours) -> tuple[set[Cell], set[Cell]]:
    """Where the moving dangers are, and all the tiles to keep off. A platform has no way round those that move."""
    world = body.world
    feared = [entity for entity in _named_by_rules(body, harmful=True) if world.has(entity, c.Position)]
    moving = [] if body.falls else [entity for entity in feared if world.has(entity, c.Velocity)]
    threats = {cell_of(world.get(entity, c.Position)) for entity in moving}
    return threats, {*distances(neighbours, threats, _BERTH), *_places(world, feared)}


def _places(world: World, entities: list[int]) -> set[Cell]:
    """The tiles of those that are there and stay put."""
    still = (entity for entity in entities if not (world.has(entity, c.Velocity) or world.has(entity, c.Hidden)))
    return {cell_of(at) for entity in still if (at := world.find(entity, c.Position))}


def _named_by_rules(body: Traveller, harmful: bool) -> Iterator[int]:
    """Whatever sets off such a rule when the body touches it."""
    for rule in body.world.resource(Rules).rules:
        filters = rule.when.filters if rule.when and rule.when.event is c.Touched else ()
        if len(filters) == 2 and any(isinstance(effect, _HARMFUL_EFFECTS) for effect in rule.effects) == harmful:
            for own, other in (filters, filters[::-1]):
                if matches(body.world, body.entity, own):
                    yield from select(body.world, other)
