"""Chooses a move in any game of two seats, by alpha-beta search through the real systems."""

import contextlib
import copy
import math
from collections import Counter
from collections.abc import Callable, Generator

from ecs_games.components.outcome import Outcome
from ecs_games.components.turns import Turn
from ecs_games.ecs import Stream, World
from ecs_games.ecs.registry import Thought
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.systems.shared.moves import legal_moves, steps_to_try, try_move

Judge = Callable[[World, int], float]
"""How good a position that is not over is for a seat's number."""

_WIN = 1e15
_DECIDED = _WIN / 2


class _Spent(Exception):
    pass


class Lookahead:
    """It works on a copy of the world, made now. What chance has in store, it sees too."""

    def __init__(self, world: World, judge: Judge, positions: int) -> None:
        self._world, self._judge, self._left = copy.deepcopy(world), judge, positions
        self._seat = world.resource(Turn).seat
        self._best_after: dict[tuple[str, ...], str] = {}
        """For a line of moves, the best next one that a shallower search found."""
        self._cuts: Counter[tuple[int, str]] = Counter()
        """How often each seat's move has settled a position."""
        self._cut_short = False

    def best_move(self, deepest: int, slips: float, random: Stream) -> Thought:
        root, moves = self._world.snapshot(), legal_moves(self._world)
        moves.sort(key=lambda move: random.random())
        best = 0.0
        with contextlib.suppress(_Spent):
            for depth in range(1, deepest + 1 if len(moves) > 1 else 0):
                alpha, self._cut_short = -math.inf, False
                for move in moves.copy():
                    score = yield from self._score(root, (move,), depth, alpha, math.inf)
                    if score is not None and score > alpha:
                        best = alpha = score
                        moves.insert(0, moves.pop(moves.index(move)))
                if abs(best) > _DECIDED or not self._cut_short:
                    break
        if len(moves) > 1 and best < _DECIDED and random.random() < slips:
            return random.choice(moves[1:])
        return moves[0] if moves else ""

    def _score(
        self, before: Snapshot, line: tuple[str, ...], depth: int, alpha: float, beta: float
    ) -> Generator[None, None, float | None]:
        """For our seat, of the position after the line's last move; or None if that is no move."""
        if self._left <= 0:
            raise _Spent
        self._left -= 1
        yield
        world = self._world
        world.restore(before)
        if not try_move(world, line[-1]):
            return None
        if (outcome := world.resource(Outcome)).result:
            won = outcome.winner == self._seat if outcome.winner else (outcome.result == "win") == (self._seat == 1)
            return 0.0 if outcome.result == "draw" else (_WIN - len(line)) * (1 if won else -1)
        if len(line) == depth:
            self._cut_short = True
            return self._judge(world, self._seat)
        return (yield from self._best_reply(line, depth, alpha, beta))

    def _best_reply(self, line: tuple[str, ...], depth: int, alpha: float, beta: float) -> Generator[None, None, float]:
        position, seat, favourite = self._world.snapshot(), self._world.resource(Turn).seat, self._best_after.get(line)
        ours, best = seat == self._seat, None
        for move in sorted(steps_to_try(self._world), key=lambda move: (move != favourite, -self._cuts[seat, move])):
            score = yield from self._score(position, (*line, move), depth, alpha, beta)
            if score is not None and (best is None or (score > best if ours else score < best)):
                best, self._best_after[line] = score, move
                alpha, beta = (max(alpha, score), beta) if ours else (alpha, min(beta, score))
                if alpha >= beta:
                    self._cuts[seat, move] += 1
                    break
        return 0.0 if best is None else best
