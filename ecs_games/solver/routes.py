"""Plans over tiles, keys and doors."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell, Grid
from ecs_games.algorithms.navigation import trace
from ecs_games.ecs import World
from ecs_games.solver.answers import Budget
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of, key_to

Way = tuple[Cell, ...]
Neighbours = Callable[[Cell], list[Cell]]
Moves = Callable[[Grid], Neighbours]
"""How a body gets about on a map whose locked doors are walls."""
_State = tuple[Cell, frozenset[int]]
"""A tile, and the keys collected on the way to it."""


@dataclass(frozen=True)
class Landmark:
    """A key or a goal."""

    entity: int
    cell: Cell
    touched_from: frozenset[Cell]
    needs: frozenset[int] = frozenset()
    """The keys that must be gone before it appears."""


class Quest:
    """What stands between a body and a goal. Whatever it cannot foresee, it takes to be no obstacle."""

    def __init__(self, world: World, entity: int, touched_from: Callable[[int], set[Cell]] | None = None) -> None:
        """By default a thing is touched from its own tile."""

        def landmark(item: int, needs: frozenset[int] = frozenset()) -> Landmark:
            cell = cell_of(world.get(item, c.Position))
            return Landmark(item, cell, frozenset(touched_from(item) if touched_from else [cell]), needs)

        inventory = world.find(entity, c.Inventory)
        self.grid = world.resource(c.TileMap).grid
        self.held = set(inventory.keys if inventory else ())
        self.carries = inventory is not None
        self.color_of = {item: key.key_color for item, key, _ in world.query(c.KeyItem, c.Position)}
        self.keys = [landmark(item) for item in self.color_of]
        solids = world.query(c.Solid, c.Position, without=c.Hidden)
        taken = self.color_of if self.carries else {}
        self.barriers = {cell_of(at): key_to(world, item) for item, _, at in solids if item not in taken}
        """The key that opens each, if any does. A solid key is none, since a touch collects it."""
        self.goals: list[Landmark] = []
        for item, _, _ in world.query(c.Goal, c.Position):
            if (hidden := world.find(item, c.Hidden)) is None:
                self.goals.append(landmark(item))
            elif hidden.until:
                gone = (other for selector in hidden.until.none for other in select(world, selector))
                self.goals.append(landmark(item, frozenset(gone).intersection(self.color_of)))

    def colors(self, collected: frozenset[int]) -> set[str]:
        return self.held | {self.color_of[key] for key in collected}

    def grid_with(self, collected: frozenset[int]) -> Grid:
        colors = self.colors(collected)
        return self.grid.blocked_at(cell for cell, color in self.barriers.items() if color not in colors)


@dataclass
class Survey:
    """The result of a search: the route if there is one, and else all that could be reached."""

    route: Way | None = None
    states: dict[_State, _State] = field(default_factory=dict)


def survey(quest: Quest, moves: Moves, start: Cell, budget: Budget, one_way: bool) -> Survey:
    """Takes the nearest key each time. Only where moves can be `one_way` may another order succeed, so it tries all."""
    found = _search(quest, moves, start, budget, greedy=True)
    return _search(quest, moves, start, budget, greedy=False) if one_way and not found.route else found


def _search(quest: Quest, moves: Moves, start: Cell, budget: Budget, greedy: bool) -> Survey:
    """Breadth first over a tile and the keys held."""
    keys_at, goals_at = _by_cell(quest.keys if quest.carries else []), _by_cell(quest.goals)

    def arrive(cell: Cell, collected: frozenset[int]) -> _State:
        return cell, collected.union(key.entity for key in keys_at[cell]) if cell in keys_at else collected

    graphs: dict[frozenset[int], Neighbours] = {}
    first = arrive(start, frozenset())
    found, waiting = Survey(states={first: first}), deque([first])
    while waiting:
        cell, collected = state = waiting.popleft()
        budget.spend()
        if any(goal.needs <= collected for goal in goals_at.get(cell, ())):
            found.route = tuple(step[0] for step in trace(found.states, state))
            break
        if collected not in graphs:
            graphs[collected] = moves(quest.grid_with(collected))
        for near in graphs[collected](cell):
            if (after := arrive(near, collected)) not in found.states:
                found.states[after] = state
                waiting.append(after)
                if greedy and after[1] != collected:
                    waiting = deque([after])
                    break
    return found


def _by_cell(targets: list[Landmark]) -> dict[Cell, list[Landmark]]:
    found: dict[Cell, list[Landmark]] = {}
    for landmark in targets:
        for cell in landmark.touched_from:
            found.setdefault(cell, []).append(landmark)
    return found
