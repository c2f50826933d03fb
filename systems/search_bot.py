"""Plays a seat of a turn game: on bitboards where they model it exactly, and else through the real rules."""

import functools

from ecs_games.algorithms.alphabeta import best_move
from ecs_games.algorithms.bitboard import Board, Situation
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.squares import offsets, square_name
from ecs_games.components.expressions import Expression, Skipped
from ecs_games.components.grid_moves import GridMove
from ecs_games.components.identity import Blueprints, Template
from ecs_games.components.infection import Infectious, Team
from ecs_games.components.input import Seat
from ecs_games.components.rules import Cause
from ecs_games.components.search_bot import SearchBot
from ecs_games.components.space import Position
from ecs_games.components.turns import Side, Turn, Turns
from ecs_games.ecs import Registry, Stream, World
from ecs_games.ecs.declarations import BOARD, EVERY_PLANNER
from ecs_games.ecs.registry import Thought
from ecs_games.systems.grid_moves import PASS, team_to_move
from ecs_games.systems.shared.effort import begin_counting
from ecs_games.systems.shared.level import Level, works_in_turns
from ecs_games.systems.shared.lookahead import Lookahead
from ecs_games.systems.shared.outlook import Outlook, by_type
from ecs_games.systems.shared.pieces import count_pieces
from ecs_games.systems.shared.terrain import cell_of, current_grid

_REAL_COST = 10
"""How many of a bot's `nodes` a position counts for when it is played through the real rules."""
_LARGEST_VALUE = 1e12
"""Less than a win."""


def think(world: World, bot: SearchBot, random: Stream) -> Thought:
    if bot.value is None and fits_bitboards(world):
        return _on_bitboards(situation_of(world), bot, random)
    judge = functools.partial(_value_for, bot.value) if bot.value else _lead_in_pieces
    return Lookahead(world, judge, max(1, bot.nodes // _REAL_COST)).best_move(bot.depth, bot.slips, random)


def fits_bitboards(world: World) -> bool:
    teams, pieces = {side.team for _, side in world.query(Side)}, world.query(GridMove, Team, Position)
    cells = {cell_of(at) for *_, at in pieces}
    if len(teams) != 2 or len(world.query(Seat)) != 2 or not pieces:
        return False
    if len(cells) < len(pieces) or not cells.issubset(current_grid(world).open_cells):
        return False
    if any(world.query(kind, without=GridMove) for kind in (Team, Infectious)) or world.query(GridMove, Seat):
        return False
    first = [world.find(pieces[0][0], kind) for kind in (GridMove, Infectious)]
    for piece, _, team, _ in pieces:
        # A clone and a victim take after the template, so that must agree too.
        made = by_type(world.resource(Blueprints).by_name[world.get(piece, Template).name])
        alike = (
            [world.find(piece, GridMove), world.find(piece, Infectious)]
            == first
            == [made.get(GridMove), made.get(Infectious)]
        )
        if not alike or team.name not in teams or made.get(Team) != team:
            return False
    return Outlook(world).doubt(BOARD) is None


def situation_of(world: World) -> Situation:
    """The position for the side to move. It holds only if `fits_bitboards`."""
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


def _on_bitboards(situation: Situation, bot: SearchBot, random: Stream) -> Thought:
    move = yield from best_move(situation, nodes=bot.nodes, depth=bot.depth, slips=bot.slips, below=random.below)
    return move_word(move, situation.board.height)


def _value_for(value: Expression, world: World, seat: int) -> float:
    seats = {number.number == seat: entity for entity, number in world.query(Seat)}
    begin_counting(world)
    try:
        return max(
            -_LARGEST_VALUE, min(_LARGEST_VALUE, float(value.value(world, Cause(seats.get(True), seats.get(False)))))
        )
    except Skipped:
        return 0.0


def _lead_in_pieces(world: World, seat: int) -> float:
    return sum(count if number == seat else -count for number, count in count_pieces(world).items())


def _has_one_rival(level: Level) -> None:
    seats = [by_type(entity.prototype) for entity in level.entities if entity.find(Seat) for _ in range(entity.count)]
    seats += [level.templates[name] for name in (level.turns or Turns()).sides if name in level.templates]
    if len(seats) > 2 and (bot := next((parts for parts in seats if SearchBot in parts), None)):
        message = f"SearchBot plays against one rival, and takes the {len(seats) - 1} other seats here for one"
        level.warn(bot[Template].name, message, "give the level two seats")


def register(registry: Registry) -> None:
    registry.mechanic("search_bot", solver=EVERY_PLANNER)
    registry.component(SearchBot)
    registry.bot(SearchBot, think)
    registry.check(_has_one_rival)
    registry.check(works_in_turns(SearchBot))
