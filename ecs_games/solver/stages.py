"""What the search over short moves makes for next: a key, the goal, or failing a route, whatever it has not touched."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

import ecs_games.components as c
from ecs_games.algorithms.distance_field import Body, DistanceField
from ecs_games.algorithms.grid import Cell, Grid
from ecs_games.algorithms.leaps import Chart, Features, Legs
from ecs_games.solver.puppets import Puppet
from ecs_games.solver.routes import Landmark, Neighbours, Quest, survey
from ecs_games.solver.scouting import Scout, Thing

_TOUCH = 0.4
"""How near a tile's middle is sure to have touched what is there."""


@dataclass(eq=False)
class Stage:
    field: DistanceField
    has_route: bool
    chores: int = 0
    """How many keys and errands are left."""
    head_start: float | None = None
    """Taken off its distances, so that they compare with those of the stage before. The search sets it."""


class Stages:
    def __init__(self, puppet: Puppet, scout: Scout) -> None:
        self._puppet, self._world, self._scout = puppet, puppet.world, scout
        self._charts: dict[Hashable, Chart] = {}
        self._stages: dict[Hashable, Stage] = {}

    def current(self, touched: frozenset[Cell]) -> tuple[Stage, frozenset[Cell]]:
        """The stage that the world is at, and the tiles of the errands run so far."""
        world, legs = self._world, self._puppet.legs()
        keys, goals = (tuple(item for item, _ in world.query(kind, without=c.Hidden)) for kind in (c.KeyItem, c.Goal))
        if stage := self._stages.get((legs, keys, goals)):
            return stage, touched
        body, things = self._puppet.body(), self._scout.things()
        touched = touched.union(cell for cell, _ in things if _touches(body, legs, cell))
        errands = frozenset(thing for thing in things if thing[0] not in touched)
        walls = len(world.query(c.Solid, without=c.Hidden)), world.resource(c.TileMap).rows
        if (detailed := (legs, keys, goals, walls, errands)) in self._stages:
            return self._stages[detailed], touched
        stage = self._plan(legs, things, errands or things)
        stage.chores = len(keys) + (0 if stage.has_route else len(errands))
        self._stages[(legs, keys, goals) if stage.has_route else detailed] = stage
        return stage, touched

    def _plan(self, legs: Legs, things: frozenset[Thing], errands: frozenset[Thing]) -> Stage:
        scout, spend = self._scout, self._puppet.budget.spend
        features, quest = scout.features(), Quest(self._world, self._puppet.entity)
        ends = {cell for cell, name in things if scout.wins((cell, name))}
        ends.update(goal.cell for goal in quest.goals if not self._world.has(goal.entity, c.Hidden))
        quest.goals = [
            *(goal for goal in quest.goals if goal.needs),
            *(Landmark(0, cell, frozenset([cell])) for cell in sorted(ends)),
        ]
        keys = {key.cell for key in quest.keys} if quest.carries else set()
        sights = keys.union(goal.cell for goal in quest.goals)
        features = replace(features, sights=features.sights | sights)

        def moves(grid: Grid) -> Neighbours:
            chart = self._chart(grid, legs, features)
            return lambda cell: [hop.to for hop in chart.hops(cell) if hop.to in chart.footholds or hop.to in sights]

        chart = self._chart(quest.grid_with(frozenset()), legs, features)
        start = self._puppet.body().cell
        route = survey(quest, moves, start, self._puppet.budget, one_way=True).route if quest.goals else None
        if route:
            next_key = next((cell for cell in route if cell in keys), None)
            return Stage(DistanceField(chart, {next_key} if next_key else ends, spend), has_route=True)
        targets = ends.union(thing[0] for thing in errands if not scout.hurts(thing))
        return Stage(DistanceField(chart, targets, spend), has_route=False)

    def _chart(self, grid: Grid, legs: Legs, features: Features) -> Chart:
        if (key := (grid.rows, legs, features)) not in self._charts:
            self._charts[key] = Chart(grid, legs, features)
        return self._charts[key]


def _touches(body: Body, legs: Legs, cell: Cell) -> bool:
    below = body.y - 0.5 - cell[1] - 0.5
    return abs(body.x - cell[0] - 0.5) < _TOUCH and -_TOUCH < below < _TOUCH + max(0.0, 2 * legs.ry - 1)
