"""Turns taps into a selection, and then into a move. A tap that means nothing does nothing."""

from ecs_games.algorithms.squares import read_squares
from ecs_games.components.grid_moves import GridMove
from ecs_games.components.infection import Team
from ecs_games.components.input import Input
from ecs_games.components.selection import PieceSelected, Selected
from ecs_games.components.space import Position
from ecs_games.components.turns import Moved, Side
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import BOARD
from ecs_games.systems.grid_moves import Option, options, team_to_move
from ecs_games.systems.shared.moves import TAP, TAP_PATTERN
from ecs_games.systems.shared.terrain import cell_of, current_grid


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


def register(registry: Registry) -> None:
    registry.mechanic("selection", solver=BOARD)
    registry.component(Selected)
    registry.event(PieceSelected)
    registry.moves(TAP_PATTERN, None, needs=Side, examples=["tap:a8"], strict=False)
    registry.system(read_tap, phase="decide", needs=[Side], adds=[Selected])
    registry.system(drop_selection, phase="move", needs=[Selected])
    registry.visuals("ecs_games.systems.rendering.visuals.selection")
