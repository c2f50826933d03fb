"""Wins a real-time level on foot: by its keys and goal if it has them, and else by touching what rules name."""

import dataclasses

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.navigation import shortest_way
from ecs_games.components.rules import Rules
from ecs_games.ecs import World
from ecs_games.simulation import Simulation
from ecs_games.solver.answers import Answer, Budget, impossible, undecided
from ecs_games.solver.driving import Driver, Way
from ecs_games.solver.influence import HARMFUL_EFFECTS, unplanned_help
from ecs_games.solver.routes import Quest, explain, generous_moves, survey
from ecs_games.systems.entities import matches, select
from ecs_games.systems.terrain import cell_of
from ecs_games.systems.wayfinding import Traveller


def solve_on_foot(simulation: Simulation, budget: Budget) -> Answer:
    world = simulation.world
    player = world.query(c.Seat)[0][0]
    if not world.has(player, c.Position, c.Hitbox, c.Walk):
        return undecided("the player does not walk, and walking is all that it can plan")
    body, quest, grid = Traveller(world, player), Quest(world, player), world.resource(c.TileMap).grid
    start, helper = _start_of(body), unplanned_help(simulation)
    route = survey(quest, grid, lambda open_grid: body.graph(open_grid).neighbours, start, budget).route
    if route is None and helper is None and (reason := _disproof(body, quest, budget)):
        return impossible(reason)
    saved, driver = world.snapshot(), Driver(simulation, player, budget)
    script = driver.drive(route) if route else None
    if script is None:
        world.restore(saved)
        script = driver.drive((start,), lambda cell, done: _next_errand(Traveller(world, player), cell, done))
    if script is not None:
        return Answer("won", script)
    if helper:
        return undecided(f"it found no way to win, but {helper} may decide in ways that it cannot plan for")
    return undecided("it found no way to win, but cannot rule out one by a jump, a fall or a respawn")


def _start_of(body: Traveller) -> Cell:
    graph = dataclasses.replace(body.graph(body.passable()), safe_drop=float("inf"))
    cell = body.cell(graph.grid)
    return (graph.landing(cell) if body.airborne else None) or cell


def _disproof(body: Traveller, quest: Quest, budget: Budget) -> str | None:
    """Why no way exists, if that can be shown whatever the body does."""
    world, player = body.world, body.entity
    if not quest.goals:
        return (
            "its goal is hidden, and nothing reveals it"
            if world.query(c.Goal)
            else "it has no goal, and no rule that wins"
        )
    # A box larger than its tile, or off its middle, could be touched through a wall.
    for entity, at, hitbox in world.query(c.Position, c.Hitbox):
        matters = entity == player or world.has(entity, c.Goal) or world.has(entity, c.KeyItem)
        if matters and (abs(at.x % 1 - 0.5) + hitbox.rx > 0.5 or abs(at.y % 1 - 0.5) + hitbox.ry > 0.5):
            return None
    respawn, start = world.find(player, c.Respawn), cell_of(body.position)
    if respawn and respawn.at in ("random", "checkpoint"):
        return None
    flies = world.has(player, c.Jump) or world.get(player, c.Walk).air_control > 0
    moves_on = generous_moves(body.falls and not flies, world.has(player, c.Climb), (start,) if respawn else ())
    grid = world.resource(c.TileMap).grid
    found = survey(quest, grid, moves_on, start, budget)
    return None if found.route else explain(quest, grid, moves_on, start, found)


def _next_errand(body: Traveller, start: Cell, done: frozenset[Cell]) -> Way | None:
    """The way to the nearest thing that might help and has not been tried, or failing that to a goal."""
    world, neighbours = body.world, body.graph(body.passable()).neighbours
    goals = [entity for entity, _ in world.query(c.Goal)]
    for entities in ([*_wanted_by_rules(world, body.entity), *(key for key, _ in world.query(c.KeyItem))], goals):
        still = [entity for entity in entities if world.has(entity, c.Position) and not world.has(entity, c.Velocity)]
        cells = {cell_of(world.get(entity, c.Position)) for entity in still if not world.has(entity, c.Hidden)}
        if way := shortest_way(neighbours, start, cells - done - {start}):
            return way
    return None


def _wanted_by_rules(world: World, player: int) -> list[int]:
    wanted = []
    for rule in world.resource(Rules).rules:
        filters = rule.when.filters if rule.when and rule.when.event is c.Touched else ()
        if len(filters) == 2 and not any(isinstance(effect, HARMFUL_EFFECTS) for effect in rule.do):
            wanted += [
                entity
                for own, other in (filters, filters[::-1])
                if matches(world, player, own)
                for entity in select(world, other)
            ]
    return wanted
