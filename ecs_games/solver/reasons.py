"""Says in an author's words why a survey found no route."""

from collections import deque

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.navigation import explore, trace
from ecs_games.ecs import World
from ecs_games.solver.routes import Landmark, Moves, Quest, Survey

_ONE_WAY = "some drop has no way back"


def name_of(world: World, entity: int) -> str:
    return world.get(entity, c.Template).name.rpartition("/")[2].replace("_", " ")


def tile(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def explain(world: World, quest: Quest, moves: Moves, start: Cell, failed: Survey) -> str:
    reached = {cell for cell, _ in failed.states}
    collected = frozenset[int]().union(*{keys for _, keys in failed.states})
    colors = quest.colors(collected)
    unlocked: dict[Cell, Cell] = {}
    deque(explore(moves(quest.grid), start, unlocked), maxlen=0)

    def why(what: str, landmark: Landmark, asked: frozenset[str]) -> str:
        end = next((cell for cell in unlocked if cell in landmark.touched_from), None)
        if end is None:
            even = ", even with every door open" if quest.barriers else ""
            return f"{what} at {tile(landmark.cell)} cannot be reached{even}"
        shut = (cell for cell in trace(unlocked, end)[1:] if cell in quest.barriers)
        door = next((cell for cell in shut if quest.barriers[cell] not in colors), None)
        if door is None:
            return f"{what} cannot be reached with the keys that it takes: {_ONE_WAY}"
        if (color := quest.barriers[door]) is None:
            return f"{what} is behind the door at {tile(door)}, which no key opens"
        behind = f"{what} is behind the {color} door"
        key = next((key for key in quest.keys if quest.color_of[key.entity] == color), None)
        if key is None:
            return f"{behind}, and there is no {color} key"
        if not quest.carries:
            return f"{behind}, and the player has no Inventory"
        return behind if color in asked else f"{behind}, and {why_not_collected(key, asked)}"

    def why_not_collected(key: Landmark, asked: frozenset[str]) -> str:
        color = quest.color_of[key.entity]
        return why(f"the {color} key", key, asked | {color}) if quest.carries else "the player has no Inventory"

    goal = next((goal for goal in quest.goals if goal.touched_from & reached), quest.goals[0])
    name = f"the {name_of(world, goal.entity)}"
    if not goal.touched_from & reached:
        return why(name, goal, frozenset())
    if missing := next((key for key in quest.keys if key.entity in goal.needs - collected), None):
        return f"{name} appears only once the keys are collected, but {why_not_collected(missing, frozenset())}"
    return f"no one route collects the keys and then reaches {name}: {_ONE_WAY}"
