"""Turns taps into a selection, and then into a move. A tap that means nothing does nothing."""

from ecs_games.algorithms.squares import SQUARE, read_squares
from ecs_games.components.grid_moves import GridMove
from ecs_games.components.infection import Team
from ecs_games.components.input import Input
from ecs_games.components.selection import PieceSelected, Selected
from ecs_games.components.space import Position
from ecs_games.components.turns import Moved
from ecs_games.ecs import World
from ecs_games.systems.grid_moves import Option, options, team_to_move
from ecs_games.systems.shared.terrain import cell_of, current_grid

TAP = "tap:"
TAP_PATTERN = TAP + SQUARE


def selected_options(world: World) -> list[Option]:
    """Where the selected piece can go."""
    if not world.query(Selected):
        return []
    return [option for option in options(world, team_to_move(world)) if world.has(option.piece, Selected)]


def read_tap(world: World) -> None:
    given, height = world.resource(Input), current_grid(world).height
    if given.move is None or not given.move.startswith(TAP):
        return
    tapped, team = read_squares(given.move.removeprefix(TAP), height), team_to_move(world)
    given.move = next((option.word(height) for option in selected_options(world) if option.target in tapped), None)
    for piece, _, own, position in world.query(GridMove, Team, Position):
        if own.name == team and cell_of(position) in tapped and not world.has(piece, Selected):
            _deselect(world)
            world.add(piece, Selected())
            world.emit(PieceSelected(piece))


def drop_selection(world: World) -> None:
    if world.events(Moved):
        _deselect(world)


def _deselect(world: World) -> None:
    for piece, _ in world.query(Selected):
        world.remove(piece, Selected)
