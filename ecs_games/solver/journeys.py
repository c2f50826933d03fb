"""Wins a real-time level on foot: by its keys and goal if it has them, and else by touching what rules name."""

import dataclasses

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell
from ecs_games.simulation import Simulation
from ecs_games.solver.answers import Answer, Budget, impossible, undecided
from ecs_games.solver.driving import Driver
from ecs_games.solver.influence import unplanned_help
from ecs_games.solver.proofs import disprove
from ecs_games.solver.routes import Quest, survey
from ecs_games.systems.wayfinding import Traveller


def solve_on_foot(simulation: Simulation, budget: Budget) -> Answer:
    world = simulation.world
    player = world.query(c.Seat)[0][0]
    if not world.has(player, c.Position, c.Hitbox, c.Walk):
        return undecided("the player does not walk, and walking is all that it can plan")
    body, quest = Traveller(world, player), Quest(world, player)
    start, helper = _start_of(body), unplanned_help(simulation)
    route = None
    if quest.goals:
        route = survey(quest, lambda grid: body.graph(grid).neighbours, start, budget, one_way=body.falls).route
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
        return undecided("a route exists, but no attempt to walk it won; an enemy, a timer or a rule may be in the way")
    return undecided("it found no way to win, but cannot rule out one by a jump, a fall or a respawn")


def _start_of(body: Traveller) -> Cell:
    graph = dataclasses.replace(body.graph(body.passable()), safe_drop=float("inf"))
    cell = body.cell(graph.grid)
    return (graph.landing(cell) if body.airborne else None) or cell
