"""Wins a game in which nothing happens but pushing: in the fewest moves, or failing that in more."""

from contextlib import suppress

import ecs_games.components as c
from ecs_games.algorithms.grid import HOLE, SOLID, Cell
from ecs_games.algorithms.navigation import STEPS, Graph, distances
from ecs_games.algorithms.push_meeting import some_steps
from ecs_games.algorithms.push_search import fewest_steps
from ecs_games.algorithms.warehouse import Warehouse
from ecs_games.components.rules import Condition, Rule
from ecs_games.ecs import World
from ecs_games.ecs.declarations import PUSHING
from ecs_games.solver.answers import Answer, Budget, OutOfBudget, impossible
from ecs_games.solver.reasons import name_of, tile
from ecs_games.systems.outcome import Win
from ecs_games.systems.shared.outlook import Outlook
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of, current_grid

_SHARE_FOR_FEWEST = 0.2
"""How much of the budget goes on looking for the fewest moves."""
_LONGER = "this win may not be the shortest: the fewest moves were out of reach, and a larger --budget may find them"


def is_plain_pushing(world: World) -> bool:
    """Whether nothing happens but pushing, and the game is won exactly when all is on slots."""
    crates, outlook = [entity for entity, _, _ in world.query(c.Pushable, c.Position)], Outlook(world)
    deciding = [rule for rule in outlook.rules if not all(map(outlook.is_cosmetic, rule.effects))]
    return (
        len(deciding) == 1
        and len(world.query(c.Pusher)) == len(world.query(c.Pusher, c.Seat, c.Position, without=c.Pushable)) == 1
        and _wins_when_all_placed(world, deciding[0], crates)
        and _each_has_a_free_tile(world)
        and outlook.doubt(PUSHING, modelled=[Win()]) is None
    )


def _each_has_a_free_tile(world: World) -> bool:
    cells = [cell_of(at) for kind in (c.Pusher, c.Pushable) for _, _, at in world.query(kind, c.Position)]
    grid = current_grid(world)
    return len(set(cells)) == len(cells) and not any(grid.at(*cell) & (SOLID | HOLE) for cell in cells)


def _wins_when_all_placed(world: World, rule: Rule, crates: list[int]) -> bool:
    if rule.else_ or rule.each or rule.owners:
        return False
    if rule.when or not rule.if_ or rule.if_ != Condition(all=rule.if_.all) or len(rule.if_.all) != 1:
        return False
    [(selector, tag)] = rule.if_.all.items()
    tilemap = world.resource(c.TileMap)
    placed = [crate for crate in crates if tilemap.find(*cell_of(world.get(crate, c.Position)), c.Slot)]
    return (
        Win() in rule.do
        and select(world, selector) == crates
        and select(world, tag) == placed
        and all(world.get(crate, c.Pushable).placed_tag == tag for crate in crates)
    )


def solve_pushing(world: World, budget: Budget) -> Answer:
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
    steps, caveat = _search(house, pusher, [cell for cell in names if cell in house.floor], budget)
    if steps is None:
        return impossible("every order of pushes gets stuck before all is on goals")
    words = {step: word for word, step in STEPS.items()}
    return Answer("won", " ".join(words[step] for step in steps), caveat)


def _search(house: Warehouse, pusher: Cell, crates: list[Cell], budget: Budget) -> tuple[list[Cell] | None, str]:
    """The steps if there are any, and what must be said of them."""
    enough = budget.spent + _SHARE_FOR_FEWEST * budget.limit

    def spend_from_share() -> None:
        if budget.spent >= enough:
            raise OutOfBudget
        budget.spend()

    with suppress(OutOfBudget):
        return fewest_steps(house, pusher, crates, spend_from_share), ""
    return some_steps(house, pusher, crates, budget.spend), _LONGER
