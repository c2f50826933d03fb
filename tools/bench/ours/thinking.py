"""Moves of Blob Wars' `hard`, in positions that are the same for every version of the search."""

import inspect
from collections import deque
from collections.abc import Callable, Iterator
from itertools import cycle, product
from random import Random
from typing import Any

import ecs_games
from ecs_games.algorithms.alphabeta import best_move
from ecs_games.algorithms.bitboard import Board, Cell, Move, Situation, legal_moves
from ecs_games.components import SearchBot
from tools.bench.workload import Workload, require

_NEAR = frozenset((x, y) for x, y in product(range(-1, 2), repeat=2) if x or y)
_FAR = frozenset((x, y) for x, y in product(range(-2, 3), repeat=2) if x or y) - _NEAR
_PLIES = (6, 18, 30, 42)


def usual() -> Workload:
    """Four positions along a game of greedy moves on 7 by 7."""
    random, positions = Random(0), []
    situation = Situation(_board(7), frozenset({(0, 0), (6, 6)}), frozenset({(0, 6), (6, 0)}), 0)
    for ply in range(max(_PLIES) + 1):
        if ply in _PLIES:
            positions.append(situation)
        following = [_after(situation, move) for move in legal_moves(situation) if move]
        situation = max(following, key=lambda after: (len(after.theirs) - len(after.mine), random.random()))
    return _moves_in(positions)


def crowded() -> Workload:
    """The largest board, with a quarter, a half and three quarters of it taken at random."""
    random, cells = Random(0), list(product(range(26), range(26)))
    taken = [random.sample(cells, len(cells) * quarters // 4) for quarters in (1, 2, 3)]
    return _moves_in([Situation(_board(26), frozenset(one[::2]), frozenset(one[1::2]), 0) for one in taken])


def _board(size: int) -> Board:
    return Board(size, size, frozenset(), _NEAR, _FAR, _NEAR, 100, "draw")


def _after(situation: Situation, move: Move) -> Situation:
    origin, (x, y) = move
    won: frozenset[Cell] = situation.theirs & {(x + dx, y + dy) for dx, dy in _NEAR}
    mine = frozenset(cell for cell in (*situation.mine, *won, (x, y)) if cell != origin)
    return Situation(situation.board, situation.theirs - won, mine, 0)


def _moves_in(positions: list[Situation]) -> Workload:
    bot = ecs_games.load("blob-wars").start(seed=0, difficulty="hard").world.query(SearchBot)[0][1]
    search: Callable[..., Any] = best_move
    in_slices = inspect.isgeneratorfunction(search)
    # The release's search ran to its end in one call, unless it was cancelled.
    extra = {} if in_slices else {"cancelled": lambda: False}
    upcoming, chosen = cycle(positions), []

    def think(situation: Situation) -> Iterator[None]:
        found = search(situation, nodes=bot.nodes, depth=bot.depth, slips=bot.slips, below=Random(0).randrange, **extra)
        chosen.append((situation, (yield from found) if in_slices else found))

    def step() -> None:
        deque(think(next(upcoming)), maxlen=0)

    def check(steps: int) -> None:
        require(sum(move in legal_moves(situation) for situation, move in chosen) == steps, "a move was not legal")

    return Workload(step, check, warm_up=0, least=len(positions), most=len(positions))
