"""Wins a real-time level on foot: along a route, by touching what rules name, or else by searching short moves."""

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
from ecs_games.solver.puppets import Puppet
from ecs_games.solver.routes import Neighbours, Quest, Way, survey
from ecs_games.solver.searching import search_short_moves
from ecs_games.systems.shared.outlook import Outlook
from ecs_games.systems.shared.wayfinding import Traveller

_DRIVERS_SHARE = 0.02


def solve_on_foot(simulation: Simulation, budget: Budget) -> Answer:
    world = simulation.world
    if not (seats := world.query(c.Seat)):
        return undecided("a rule removes the player at the start, so there is nobody to plan for")
    player = seats[0][0]
    if not world.has(player, c.Position, c.Hitbox, c.Walk):
        return undecided("the player does not walk, and walking is all that it can plan")
    body = Traveller(world, player)
    start, helper = _start_of(body), Outlook(world).doubt(WALKING)
    route = _route(body, start, budget)
    if route is None and helper is None and (reason := disprove(body, budget)):
        return impossible(reason)
    saved, puppet = world.snapshot(), Puppet(simulation, player, budget)
    script = _drive(puppet, start, route)
    if script is None:
        world.restore(saved)
        script = search_short_moves(puppet)
    if script is not None:
        return Answer("won", script)
    if helper:
        return undecided(f"it found no way to win, but {helper} may decide in ways that it cannot plan for")
    if route:
        return undecided("a route exists, but no attempt to walk it won; an enemy, a fall or a timer may be in the way")
    return undecided("none of the short moves that it tried wins, but finer ones or a respawn may")


def _drive(puppet: Puppet, start: Cell, route: Way | None) -> str | None:
    """The driver neither leaps nor rides, so where those may be needed it gets little of the budget, or none."""
    world, player = puppet.world, puppet.entity
    leaps_or_rides = (puppet.falls and puppet.jumps) or bool(world.query(c.Platform))
    if leaps_or_rides and route is None and (world.query(c.Goal) or world.get(player, c.Walk).acceleration):
        return None
    saved = world.snapshot()
    driver = Driver(puppet.simulation, player, puppet.budget, _DRIVERS_SHARE if leaps_or_rides else 1.0)
    if route and (script := driver.drive(route)) is not None:
        return script
    world.restore(saved)
    return driver.drive((start,), runs_errands=True)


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
