"""Wins a real-time level on foot: by its keys and goal if it has them, and else by touching what rules name."""

import dataclasses
import math
from functools import partial

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell, Grid
from ecs_games.ecs.declarations import WALKING
from ecs_games.runtime.simulation import Simulation
from ecs_games.solver.answers import Answer, Budget, impossible, undecided
from ecs_games.solver.driving import Driver
from ecs_games.solver.proofs import disprove
from ecs_games.solver.routes import Neighbours, Quest, Way, survey
from ecs_games.systems.shared.outlook import Outlook
from ecs_games.systems.shared.wayfinding import Traveller


def solve_on_foot(simulation: Simulation, budget: Budget) -> Answer:
    world = simulation.world
    player = world.query(c.Seat)[0][0]
    if not world.has(player, c.Position, c.Hitbox, c.Walk):
        return undecided("the player does not walk, and walking is all that it can plan")
    body = Traveller(world, player)
    start, helper = _start_of(body), Outlook(world).doubt(WALKING)
    route = _route(body, start, budget)
    if route is None and helper is None and (reason := disprove(body, budget)):
        return impossible(reason)
    saved, driver = world.snapshot(), Driver(simulation, player, budget)
    script = driver.drive(route) if route else None
    if script is None:
        world.restore(saved)
        script = driver.drive((start,), runs_errands=True)
    if script is not None:
        return Answer("won", script)
    if helper:
        return undecided(f"it found no way to win, but {helper} may decide in ways that it cannot plan for")
    if route:
        return undecided("a route exists, but no attempt to walk it won; an enemy, a fall or a timer may be in the way")
    return undecided("it found no route, but cannot rule out one by a jump, a touch in passing or a respawn")


def _route(body: Traveller, start: Cell, budget: Budget) -> Way | None:
    """A route with no fall that hurts, or failing that, one with falls that do not kill outright."""
    quest, fall = Quest(body.world, body.entity), body.world.find(body.entity, c.FallDamage)
    if not quest.goals:
        return None

    def moves(safe_drop: float, grid: Grid) -> Neighbours:
        return dataclasses.replace(body.graph(grid), safe_drop=safe_drop).neighbours

    route = survey(quest, partial(moves, body.graph(quest.grid).safe_drop), start, budget, one_way=body.falls).route
    if route is None and body.falls and fall and fall.damage is not None:
        return survey(quest, partial(moves, math.inf), start, budget, one_way=True).route
    return route


def _start_of(body: Traveller) -> Cell:
    graph = dataclasses.replace(body.graph(body.passable()), safe_drop=math.inf)
    cell = body.cell(graph.grid)
    return (graph.landing(cell) if body.airborne else None) or cell
