"""Puts the world to the search as plain data, so that it can think on another thread."""

from collections.abc import Callable

from ecs_games.algorithms.alphabeta import best_move
from ecs_games.algorithms.bitboard import Board, Situation
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.squares import offsets, square_name
from ecs_games.components.grid_moves import GridMove
from ecs_games.components.infection import Infectious, Team
from ecs_games.components.search_bot import SearchBot
from ecs_games.components.space import Position
from ecs_games.components.turns import Turn, Turns
from ecs_games.ecs import Stream, World
from ecs_games.systems.grid_moves import PASS, team_to_move
from ecs_games.systems.shared.terrain import cell_of, current_grid

Thought = Callable[[Callable[[], bool]], str]
"""Given a way to ask whether it is cancelled, works out a move. It touches no world."""


def situation_of(world: World) -> Situation:
    """The position for the side to move. Every piece has the same ranges, as the check at load makes sure."""
    grid, turns, team = current_grid(world), world.resource(Turns), team_to_move(world)
    pieces = world.query(GridMove, Team, Position)
    reach, germ = pieces[0][1], world.find(pieces[0][0], Infectious)
    everywhere = {(column, row) for row in range(grid.height) for column in range(grid.width)}
    board = Board(
        grid.width,
        grid.height,
        holes=frozenset(everywhere.difference(grid.open_cells)),
        clone=frozenset(offsets(1, reach.clone, reach.neighbourhood)),
        jump=frozenset(offsets(reach.clone + 1, reach.jump, reach.neighbourhood)),
        infect=frozenset(offsets(1, germ.range, germ.neighbourhood) if germ else ()),
        quiet_limit=turns.quiet_limit,
        quiet_result=turns.quiet_result,
    )
    mine = frozenset(cell_of(position) for _, _, own, position in pieces if own.name == team)
    theirs = frozenset(cell_of(position) for _, _, own, position in pieces if own.name != team)
    return Situation(board, mine, theirs, world.resource(Turn).quiet)


def move_word(move: tuple[Cell | None, Cell] | None, height: int) -> str:
    return PASS if move is None else "".join(square_name(cell, height) for cell in move if cell)


def prepare_search(world: World, bot: SearchBot, random: Stream) -> Thought:
    situation = situation_of(world)

    def think(cancelled: Callable[[], bool]) -> str:
        move = best_move(
            situation, nodes=bot.nodes, depth=bot.depth, slips=bot.slips, below=random.below, cancelled=cancelled
        )
        return move_word(move, situation.board.height)

    return think
