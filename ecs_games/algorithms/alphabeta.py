"""Chooses a move under the rules in `bitboard`, by iterative-deepening alpha-beta search."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from operator import itemgetter

from ecs_games.algorithms.bitboard import Move, Rules, Situation, each_bit, rules_of

_Option = tuple[int, int, int, int]
"""A move's promise before any search, its origin's bit (0 for a clone), its target's, and what it infects."""

_Node = tuple[int, int, int, int]
"""The mover's pieces, the other side's, the moves since a clone, and the plies since the root."""

_PASS: _Option = (0, 0, 0, 0)
_PIECE = 100
_WIN = 10**9
_DECIDED = _WIN // 2
_INFINITY = 2 * _WIN
_MAX_DEPTH = 64
_SLICE = 64
_PLAUSIBLE = 6
"""A slip is one of this many most promising moves."""
_WIDTH = {1: 6, 2: 10, 3: 16}
"""How many moves are tried with so few plies left, unless they all lose."""
_LATE = 3
"""Moves after this many are first searched less deeply."""


def best_move(
    situation: Situation,
    *,
    nodes: int,
    depth: int,
    slips: float,
    below: Callable[[int], int],
) -> Generator[None, None, Move | None]:
    """The best move found within `nodes` positions and `depth` plies, or None for a forced pass.

    With the chance `slips`, from 0 to 1, it is a plausible other move instead, unless a win is in sight.
    `below(n)` gives a random integer from 0 to `n - 1`; the same stream gives the same move.
    It yields every few positions, so that it can be run in slices.

    Raises ValueError if the game is over.
    """
    rules = rules_of(situation.board)
    mine, theirs = rules.pack(situation.mine), rules.pack(situation.theirs)
    if rules.final_lead(mine, theirs, situation.quiet) is not None:
        raise ValueError("there is no move to choose: the game is over")
    options = _options(rules, mine, theirs, every=True)
    if not options:
        return None
    options.sort(key=lambda option: (-option[0], below(1 << 16)))

    search = _Search(rules, nodes)
    choice, score = yield from search.deepen((mine, theirs, situation.quiet, 0), options, depth)
    if score < _DECIDED and below(1000) < slips * 1000:
        choice = _slip(options, choice, below)
    _, origin, target, _ = choice
    return rules.unpack(origin, target)


def _slip(options: list[_Option], best: _Option, below: Callable[[int], int]) -> _Option:
    """A promising move to another tile. It gains something, so it looks like an oversight, not like noise."""
    by_target: dict[int, _Option] = {}
    for option in options:
        _, origin, target, infected = option
        if target != best[2] and (infected or not origin):
            by_target.setdefault(target, option)
    plausible = list(by_target.values())[:_PLAUSIBLE]
    return plausible[below(len(plausible))] if plausible else best


def _options(rules: Rules, mine: int, theirs: int, *, every: bool) -> list[_Option]:
    """The moves, unsorted. Without `every`, jumps that gain nothing over some clone are left out.

    Promise is 4 for each piece infected and 3 for a clone, less 1 for each piece that a jump lays bare.
    """
    landings = rules.landings(mine, theirs)
    options = [(4 * won.bit_count() + 3, 0, target, won) for target, clones, _, won in landings if clones]
    every_jump = every or not options
    threatened = rules.reach.spread(theirs)
    for target, clones, jumpers, won in landings:
        if every_jump or (won and not clones):
            gain = 4 * won.bit_count()
            for origin in each_bit(jumpers):
                bared = (rules.around[origin][2] & mine).bit_count() if origin & threatened else 0
                options.append((gain - bared, origin, target, won))
    return options


def _evaluate(rules: Rules, mine: int, theirs: int) -> int:
    """The lead in pieces of the side to move, and half of what its greediest move would add.

    Half, because the reply takes some back. It also makes odd and even depths comparable.
    """
    empty = rules.tiles ^ mine ^ theirs
    targets = rules.reach.spread(mine) & empty
    gain = 1 if targets else 0
    targets &= rules.infection.spread(theirs)
    around = rules.around
    while targets:
        target = targets & -targets
        targets ^= target
        clone, _, infect = around[target]
        swing = 2 * (infect & theirs).bit_count()
        if swing >= gain:
            gain = swing + 1 if clone & mine else swing
    return _PIECE * (mine.bit_count() - theirs.bit_count()) + _PIECE * gain // 2


class _Stopped(Exception):
    """The budget is spent."""


class _Search:
    """One search's budget and memory. Scores are for the side to move."""

    def __init__(self, rules: Rules, nodes: int) -> None:
        self._rules = rules
        self._nodes_left = nodes
        self._table: dict[_Node, tuple[int, int, int, _Option | None]] = {}
        """For a position: the depth searched, the least and most that it scores, and its best move."""

    def deepen(self, root: _Node, options: list[_Option], max_depth: int) -> Generator[None, None, tuple[_Option, int]]:
        """The best option and its score. An unfinished depth counts, since it tries the last best first."""
        ranked = list(options)
        best = 0
        with suppress(_Stopped):
            for depth in range(1, min(max_depth, _MAX_DEPTH) + 1):
                alpha = -_INFINITY
                for index, option in enumerate(ranked.copy()):
                    score = yield from self._try(root, option, index, depth, alpha, _INFINITY)
                    if score > alpha:
                        best = alpha = score
                        ranked.insert(0, ranked.pop(index))
                if abs(best) > _DECIDED or len(ranked) == 1:
                    break
        return ranked[0], best

    def _try(
        self, node: _Node, option: _Option, index: int, depth: int, alpha: int, beta: int
    ) -> Generator[None, None, int]:
        """Score the `index`th option. Later ones must first show promise in a narrower, shallower search."""
        mine, theirs, quiet, ply = node
        _, origin, target, won = option
        after = theirs ^ won, mine ^ origin ^ target ^ won, 0 if target and not origin else quiet + 1, ply + 1
        if index and depth > 1:
            if index >= _LATE and depth > 2:
                reduction = 2 if index >= 3 * _LATE and depth > 3 else 1
                score = -(yield from self._score(after, depth - 1 - reduction, -alpha - 1, -alpha))
                if score <= alpha:
                    return score
            score = -(yield from self._score(after, depth - 1, -alpha - 1, -alpha))
            if not alpha < score < beta:
                return score
        return -(yield from self._score(after, depth - 1, -beta, -alpha))

    def _score(self, node: _Node, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        if self._nodes_left <= 0:
            raise _Stopped
        if self._nodes_left % _SLICE == 0:
            yield
        self._nodes_left -= 1
        mine, theirs, quiet, ply = node
        lead = self._rules.final_lead(mine, theirs, quiet)
        if lead is not None:
            # Sooner counts for more than larger, so that a won game gets finished.
            return ((lead > 0) - (lead < 0)) * (_WIN - 10_000 * ply) + lead
        if depth == 0:
            # A lead fades while nobody clones, which makes the leader press on.
            return _evaluate(self._rules, mine, theirs) * 64 // (64 + quiet)
        return (yield from self._branch(node, depth, alpha, beta))

    def _branch(self, node: _Node, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        favourite = None
        if entry := self._table.get(node):
            searched, least, most, favourite = entry
            if searched >= depth and (least >= beta or least == most):
                return least
            if searched >= depth and most <= alpha:
                return most

        best = -_INFINITY
        for index, (option, last_resort) in enumerate(self._in_order(node, depth, favourite)):
            if last_resort and best > -_DECIDED:
                break
            score = yield from self._try(node, option, index, depth, max(alpha, best), beta)
            if score > best:
                best = score
                if score > alpha or not favourite:
                    favourite = option
                if score >= beta:
                    break
        least, most = best if best > alpha else -_INFINITY, best if best < beta else _INFINITY
        self._table[node] = depth, least, most, favourite
        return best

    def _in_order(self, node: _Node, depth: int, favourite: _Option | None) -> Iterator[tuple[_Option, bool]]:
        """Every move, best first, and whether it is worth trying only if all before it lose.

        Leaving those out would prove false wins: a jump that gains nothing may keep the board from filling.
        """
        if favourite:
            yield favourite, False
        mine, theirs, _, _ = node
        gainful = _options(self._rules, mine, theirs, every=False) or [_PASS]
        gainful.sort(key=itemgetter(0), reverse=True)
        width = _WIDTH.get(depth, len(gainful))
        for index, option in enumerate(gainful):
            if option != favourite:
                yield option, index >= width
        tried = {favourite, *gainful}
        for option in _options(self._rules, mine, theirs, every=True):
            if option not in tried:
                yield option, True
