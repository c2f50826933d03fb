"""Plans over tiles, keys and doors, and says why when there is no plan."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import ecs_games.components as c
from ecs_games.algorithms.grid import DOWN, LADDER, SOLID, Cell, Grid, is_wall
from ecs_games.algorithms.navigation import DIRECTIONS, explore, trace
from ecs_games.components.rules import Condition
from ecs_games.ecs import World
from ecs_games.solver.answers import Budget
from ecs_games.systems.entities import select
from ecs_games.systems.terrain import cell_of

Neighbours = Callable[[Cell], list[Cell]]
_State = tuple[Cell, frozenset[int]]
"""A tile, and the keys collected on the way to it."""


@dataclass(frozen=True)
class Key:
    entity: int
    color: str
    cell: Cell


class Quest:
    """What stands between a body and a goal. Whatever it cannot foresee, it takes to be no obstacle."""

    def __init__(self, world: World, entity: int) -> None:
        inventory = world.find(entity, c.Inventory)
        self.held = set(inventory.keys if inventory else ())
        self.carries = inventory is not None
        self.keys = [Key(item, key.key_color, cell_of(at)) for item, key, at in world.query(c.KeyItem, c.Position)]
        solids = world.query(c.Solid, c.Position, without=c.Hidden)
        self.barriers = {cell_of(at): (world.find(item, c.Door) or c.Door()).key_color for item, _, at in solids}
        """The key that opens each, if any does."""
        self.goals: dict[Cell, frozenset[int]] = {}
        """The keys that must be gone before each appears."""
        self.names: dict[Cell, str] = {}
        for item, _, at in world.query(c.Goal, c.Position):
            hidden = world.find(item, c.Hidden)
            until = (hidden.until if hidden else None) or Condition()
            if not hidden or hidden.until:
                gone = {other for selector in until.none for other in select(world, selector)}
                self.goals[cell_of(at)] = frozenset(gone.intersection(key.entity for key in self.keys))
                self.names[cell_of(at)] = world.get(item, c.Template).name.rpartition("/")[2].replace("_", " ")

    def colors(self, collected: frozenset[int]) -> set[str]:
        return self.held | {key.color for key in self.keys if key.entity in collected}


@dataclass
class Survey:
    """The result of a search: the route if there is one, and else all that could be reached."""

    route: tuple[Cell, ...] | None = None
    states: dict[_State, _State] = field(default_factory=dict)

    @property
    def cells(self) -> set[Cell]:
        return {cell for cell, _ in self.states}


def survey(quest: Quest, grid: Grid, moves_on: Callable[[Grid], Neighbours], start: Cell, budget: Budget) -> Survey:
    """Breadth first over a tile and the keys held, so one-way drops are taken in the right order."""
    keys_at: dict[Cell, set[int]] = {}
    for key in quest.keys if quest.carries else ():
        keys_at.setdefault(key.cell, set()).add(key.entity)
    graphs: dict[frozenset[int], Neighbours] = {}
    first = (start, frozenset(keys_at.get(start, ())))
    found, waiting = Survey(states={first: first}), deque([first])
    while waiting:
        cell, collected = state = waiting.popleft()
        budget.spend()
        if cell in quest.goals and quest.goals[cell] <= collected:
            found.route = tuple(step[0] for step in trace(found.states, state))
            break
        if collected not in graphs:
            colors = quest.colors(collected)
            graphs[collected] = moves_on(
                grid.blocked_at(at for at, color in quest.barriers.items() if color not in colors)
            )
        for near in graphs[collected](cell):
            after = (near, collected.union(keys_at[near]) if near in keys_at else collected)
            if after not in found.states:
                found.states[after] = state
                waiting.append(after)
    return found


def generous_moves(falls: bool, climbs: bool, anywhere: tuple[Cell, ...]) -> Callable[[Grid], Neighbours]:
    """Every move that a body could make and some that it could not, so that no way means there is none.

    A fall goes a tile at a time and never hurts. `anywhere` can be reached from every tile, by dying.
    """

    def moves_on(grid: Grid) -> Neighbours:
        def neighbours(cell: Cell) -> list[Cell]:
            column, row = cell
            if not falls:
                near = [(column + dx, row + dy) for dx, dy in DIRECTIONS]
                return [*(tile for tile in near if not is_wall(grid.at(*tile))), *anywhere]
            under = grid.at(column, row + 1)
            near = [
                (side, row) for side in (column - 1, column + 1) if under & SOLID and not grid.at(side, row) & SOLID
            ]
            if not under & SOLID or (climbs and under & DOWN):
                near.append((column, row + 1))
            if climbs and grid.at(column, row) & LADDER and not is_wall(grid.at(column, row - 1)):
                near.append((column, row - 1))
            return [*near, *anywhere]

        return neighbours

    return moves_on


def explain(quest: Quest, grid: Grid, moves_on: Callable[[Grid], Neighbours], start: Cell, failed: Survey) -> str:
    """Why a survey found no route, in an author's words."""
    reached = failed.cells
    collected = frozenset().union(*(keys for _, keys in failed.states))
    goal = next((cell for cell in quest.goals if cell in reached), next(iter(quest.goals)))
    came_from = dict[Cell, Cell]()
    deque(explore(moves_on(grid), start, came_from), maxlen=0)  # with every door open
    colors = quest.colors(collected)

    def why(what: str, cell: Cell, asked: frozenset[str]) -> str:
        if cell not in came_from:
            return f"{what} at [{cell[0]}, {cell[1]}] cannot be reached, even with every door open"
        door = next(
            (at for at in trace(came_from, cell) if at in quest.barriers and quest.barriers[at] not in colors), None
        )
        if door is None:
            return f"{what} cannot be reached in the order that the keys must be taken"
        if (color := quest.barriers[door]) is None:
            return f"{what} is behind the door at [{door[0]}, {door[1]}], which no key opens"
        behind = f"{what} is behind the {color} door"
        key = next((key for key in quest.keys if key.color == color), None)
        if key is None or not quest.carries:
            return f"{behind}, and " + (f"there is no {color} key" if key is None else "the player has no Inventory")
        return behind if color in asked else f"{behind}, and {why(f'the {color} key', key.cell, asked | {color})}"

    if goal not in reached:
        return why(f"the {quest.names[goal]}", goal, frozenset())
    for key in quest.keys:
        if key.entity in quest.goals[goal] - collected:
            reason = (
                why(f"the {key.color} key", key.cell, frozenset({key.color}))
                if quest.carries
                else "the player has no Inventory"
            )
            return f"the {quest.names[goal]} appears only once the keys are collected, but {reason}"
    return f"no one route collects the keys and then reaches the {quest.names[goal]}: some drop has no way back"
