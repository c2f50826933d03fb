"""Checks that the doors and edges between levels can be used, and lead somewhere."""

from collections.abc import Iterator
from dataclasses import replace

from ecs_games.algorithms.grid import is_wall
from ecs_games.components.terrain import TileMap
from ecs_games.components.travel import Destination, TravelSettings
from ecs_games.errors import CallError, Problem
from ecs_games.runtime.arrival import Arrival
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.shared.mentions import expressions_in
from ecs_games.systems.travel import landing_tile


def walled_edges(simulation: Simulation) -> Iterator[Problem]:
    """Unless a rule can change the terrain."""
    grid = simulation.world.resource(TileMap).grid
    columns, rows = range(grid.width), range(grid.height)
    for side, destination in simulation.world.resource(TravelSettings).edges.items():
        across = {"left": [0], "right": columns[-1:]}.get(side, columns)
        down = {"top": [0], "bottom": rows[-1:]}.get(side, rows)
        is_walled = all(is_wall(grid.at(column, row)) for column in across for row in down)
        if is_walled and not simulation.level.reader.names.used_terrains:
            message = f"nobody can reach the {side} edge, which is all wall"
            yield Problem(destination.place, message, "leave a gap in it", warning=True)


def bad_landings(loaded: LoadedGame, destination: Destination) -> Iterator[Problem]:
    """A place that a rule works out is left until then. Raises ContentError if that level is wrong."""
    at, name = None if expressions_in(destination.at) else destination.at, destination.level
    try:
        there = loaded.start(Choice(name, 0, 0, arrival=Arrival(at=at)))
    except CallError as error:
        yield from (replace(problem, place=destination.place) for problem in error.problems)
        return
    if not there.seats and not there.halted:
        message = f'the level "{name}" has no seat, so the players would vanish there'
        yield Problem(
            destination.place, message, "put a player on its map, even if they arrive elsewhere", warning=True
        )
    tile = landing_tile(there.world, at) if isinstance(at, tuple) else None
    if tile and is_wall(there.world.resource(TileMap).grid.at(*tile)):
        message = f'{list(tile)} of the level "{name}" is a wall'
        yield Problem(destination.place, message, "choose a free tile; [column, row] count from 0")
