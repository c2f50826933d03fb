"""Finds the fewest moves that win a one-player turn game."""

from collections import deque
from collections.abc import Hashable
from typing import Any

import ecs_games.components as c
from ecs_games.algorithms.grid import HOLE, SOLID
from ecs_games.algorithms.navigation import Graph, distances
from ecs_games.algorithms.push_search import Warehouse, fewest_steps
from ecs_games.components.gifts import Gifts
from ecs_games.components.messages import Notice
from ecs_games.components.rules import Condition, Rule, Rules
from ecs_games.ecs import Clock, World
from ecs_games.ecs.world import Snapshot
from ecs_games.runtime.search_limits import DECORATION
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.solver.answers import Answer, Budget, impossible, undecided
from ecs_games.solver.influence import has_plugin_effects, has_plugin_systems, is_cosmetic, tested_counters
from ecs_games.solver.reasons import name_of, tile
from ecs_games.systems.entities import select
from ecs_games.systems.outcome import Win
from ecs_games.systems.pushing import STEPS
from ecs_games.systems.shared.terrain import cell_of, current_grid

_PUSHING = (*DECORATION, c.Seat, c.Actions, c.Pusher, c.Pushable, c.Solid)
_STEERED = {c.Velocity, c.Bullet, c.Gun}
"""With one of these, an entity's heading is more than its looks."""


def solve_puzzle(simulation: TurnSimulation, budget: Budget) -> Answer:
    if _is_plain_pushing(simulation):
        return _solve_pushing(simulation.world, budget)
    return _try_every_move(simulation, budget)


def _is_plain_pushing(simulation: TurnSimulation) -> bool:
    """Whether nothing happens but pushing, and the game is won exactly when all is on slots."""
    world = simulation.world
    crates = [entity for entity, _, _ in world.query(c.Pushable, c.Position)]
    deciding = [rule for rule in world.resource(Rules).rules if not all(map(is_cosmetic, rule.do))]
    parts = (part for entity in world.entities() for part in world.components(entity))
    return (
        len(deciding) == 1
        and len(world.query(c.Pusher)) == len(world.query(c.Pusher, c.Seat, c.Position, without=c.Pushable)) == 1
        and _wins_when_all_placed(world, deciding[0], crates)
        and all(isinstance(part, _PUSHING) for part in parts)
        and _each_has_a_free_tile(world)
        and not has_plugin_systems(simulation)
    )


def _each_has_a_free_tile(world: World) -> bool:
    cells = [cell_of(at) for kind in (c.Pusher, c.Pushable) for _, _, at in world.query(kind, c.Position)]
    grid = current_grid(world)
    return len(set(cells)) == len(cells) and not any(grid.at(*cell) & (SOLID | HOLE) for cell in cells)


def _wins_when_all_placed(world: World, rule: Rule, crates: list[int]) -> bool:
    if rule.when or not rule.if_ or rule.if_ != Condition(all=rule.if_.all) or len(rule.if_.all) != 1:
        return False
    [(selector, tag)] = rule.if_.all.items()
    tilemap = world.resource(c.TileMap)
    placed = [crate for crate in crates if tilemap.find(*cell_of(world.get(crate, c.Position)), c.Slot)]
    return (
        all(type(effect) is Win or is_cosmetic(effect) for effect in rule.do)
        and select(world, selector) == crates
        and select(world, tag) == placed
        and all(world.get(crate, c.Pushable).placed_tag == tag for crate in crates)
    )


def _solve_pushing(world: World, budget: Budget) -> Answer:
    tilemap, grid = world.resource(c.TileMap), current_grid(world)
    pusher = cell_of(world.query(c.Pusher, c.Position)[0][2])
    names = {cell_of(at): name_of(world, crate) for crate, _, at in world.query(c.Pushable, c.Position)}
    slots = frozenset(cell for cell in grid.open_cells if tilemap.find(*cell, c.Slot))
    house = Warehouse(frozenset(distances(Graph(grid).neighbours, [pusher], float("inf"))), slots)
    if len(names) > len(slots):
        return impossible(f"it has more things to push ({len(names)}) than goals for them ({len(slots)})")
    movable = house.pushes_needed()
    for cell, name in names.items():
        if cell not in movable and cell not in slots:
            return impossible(f"the {name} at {tile(cell)} can never be pushed onto a goal")
    steps = fewest_steps(house, pusher, [cell for cell in names if cell in house.floor], budget.spend)
    if steps is None:
        return impossible("every order of pushes gets stuck before all is on goals")
    words = {step: word for word, step in STEPS.items()}
    return Answer("won", " ".join(words[step] for step in steps))


def _try_every_move(simulation: TurnSimulation, budget: Budget) -> Answer:
    """Breadth first, through the real systems."""
    world = simulation.world
    tested, start = tested_counters(world), world.snapshot()
    seen = {_position_key(start, tested)}
    doubt = "a plug-in" if has_plugin_systems(simulation) or has_plugin_effects(world) else _doubt(world)
    waiting: deque[tuple[Snapshot, tuple[str, ...]]] = deque([(start, ())])
    while waiting:
        saved, moves = waiting.popleft()
        world.restore(saved)
        for move in simulation.moves():
            budget.spend()
            world.restore(saved)
            simulation.try_move(move)
            if world.resource(c.Outcome).result == "win":
                return Answer("won", " ".join((*moves, move)))
            doubt = doubt or _doubt(world)
            after = world.snapshot()
            if not simulation.over and (key := _position_key(after, tested)) not in seen:
                seen.add(key)
                waiting.append((after, (*moves, move)))
    if doubt:
        return undecided(f"no position that it found wins, but {doubt} may lead to others")
    return impossible(f"no sequence of moves wins; it tried every position that can be reached ({len(seen):,})")


def _doubt(world: World) -> str | None:
    """What makes play depend on more than a position's key and its listed moves."""
    if world.query(Gifts):
        return "a timed gift"
    if len(world.query(c.Seat)) > 1:
        return "a second seat"
    return "a tap, which takes a tick," if world.query(c.Side) else None


def _position_key(snapshot: Snapshot, tested: set[str]) -> Hashable:
    """The same for positions that differ only in the clock, in what is shown, or in counters that decide nothing."""
    parts: list[Any] = []
    for entity, (kinds, codecs, values) in sorted(snapshot.entities.items()):
        ignored = (Clock, Notice, c.Appearance, *([c.Heading] if _STEERED.isdisjoint(kinds) else []))
        for kind, codec, value in zip(kinds, codecs, values, strict=True):
            if kind is c.Counters:
                parts.append(tuple(value[0].get(name) for name in sorted(tested)))
            elif kind is c.Turn:
                parts.append(value[2])
            elif kind not in ignored:
                parts.append((entity, kind, _hashable(value) if codec.in_place else _identity(value)))
    return tuple(parts)


def _identity(component: Any) -> Hashable:
    try:
        hash(component)
    except TypeError:
        return repr(component)
    return component  # type: ignore[no-any-return]


def _hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return tuple(sorted((key, _hashable(item)) for key, item in value.items()))
    return tuple(map(_hashable, value)) if isinstance(value, list | tuple) else _identity(value)
