"""Chooses a move under the rules in `bitboard`, by iterative-deepening alpha-beta search."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from heapq import heappop, heappush

from ecs_games.algorithms.bitboard import Move, Rules, Situation, each_bit, rules_of

_Option = tuple[int, int, int, int]
"""A move's promise before any search, its origin's bit (0 for a clone), its target's, and what it infects."""

_Jumper = tuple[int, int, int, int]
"""A piece's jumps of one promise, on a heap: the promise negated, the next target, the piece, and all targets left."""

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
    options = _all_options(rules, mine, theirs)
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


def _all_options(rules: Rules, mine: int, theirs: int) -> list[_Option]:
    """The moves, unsorted.

    Promise is 4 for each piece infected and 3 for a clone, less 1 for each piece that a jump lays bare.
    """
    landings = rules.landings(mine, theirs)
    options = [(4 * won.bit_count() + 3, 0, target, won) for target, clones, _, won in landings if clones]
    threatened = rules.reach.spread(theirs)
    for target, _, jumpers, won in landings:
        gain = 4 * won.bit_count()
        for origin in each_bit(jumpers):
            bared = (rules.around[origin][2] & mine).bit_count() if origin & threatened else 0
            options.append((gain - bared, origin, target, won))
    return options


def _play(node: _Node, option: _Option) -> _Node:
    mine, theirs, quiet, ply = node
    _, origin, target, won = option
    return theirs ^ won, mine ^ origin ^ target ^ won, 0 if target and not origin else quiet + 1, ply + 1


class _Stopped(Exception):
    """The budget is spent."""


class _Search:
    """One search's budget and memory. Scores are for the side to move."""

    def __init__(self, rules: Rules, nodes: int) -> None:
        self._rules = rules
        self._quiet_limit = rules.board.quiet_limit or _INFINITY
        self._nodes_left = self._pause_at = nodes
        self._tiles, self._around = rules.tiles, rules.around
        self._reach, self._cloned, self._busiest = rules.reach.spread, rules.cloning.near, rules.infection.busiest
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
                    if self._nodes_left <= self._pause_at:
                        yield from self._pause()
                    if depth == 1:
                        score = -self._evaluate(root, option)
                    else:
                        score = yield from self._try(_play(root, option), index, depth, alpha, _INFINITY)
                    if score > alpha:
                        best = alpha = score
                        ranked.insert(0, ranked.pop(index))
                if abs(best) > _DECIDED or len(ranked) == 1:
                    break
        return ranked[0], best

    def _pause(self) -> Iterator[None]:
        self._pause_at = self._nodes_left - _SLICE
        yield

    def _try(self, after: _Node, index: int, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        """Score the `index`th option. Later ones must first show promise in a narrower, shallower search."""
        if index:
            if index >= _LATE and depth > 2:
                reduction = 2 if index >= 3 * _LATE and depth > 3 else 1
                score = -(yield from self._score(after, depth - 1 - reduction, -alpha - 1, -alpha))
                if score <= alpha:
                    return score
            score = -(yield from self._score(after, depth - 1, -alpha - 1, -alpha))
            if not alpha < score < beta:
                return score
        return -(yield from self._score(after, depth - 1, -beta, -alpha))

    def _final_score(self, node: _Node) -> int | None:
        """None while the game goes on."""
        mine, theirs, quiet, ply = node
        lead = self._rules.final_lead(mine, theirs, quiet)
        # Sooner counts for more than larger, so that a won game gets finished.
        return None if lead is None else ((lead > 0) - (lead < 0)) * (_WIN - 10_000 * ply) + lead

    def _evaluate(self, before: _Node, option: _Option) -> int:
        """After the option, the lead in pieces of the side to move, and half of what its greediest move would add.

        Half, because the reply takes some back. It also makes odd and even depths comparable.
        """
        if self._nodes_left <= 0:
            raise _Stopped
        self._nodes_left -= 1
        theirs, mine, quiet, _ = before
        _, origin, target, won = option
        mine ^= won
        theirs ^= origin ^ target ^ won
        quiet = 0 if target and not origin else quiet + 1
        empty = self._tiles ^ mine ^ theirs
        clones = self._cloned(mine, empty)
        goes_on = clones and theirs and quiet < self._quiet_limit
        if not goes_on and (final := self._final_score(_play(before, option))) is not None:
            return final
        infected, greediest = self._busiest(theirs, empty)
        # The best tile of all is often at hand. If it is not, it takes a closer look.
        if not greediest & clones and not greediest & (targets := self._reach(mine) & empty):
            infected, greediest = self._busiest(theirs, targets)
        score = _PIECE * (mine.bit_count() - theirs.bit_count() + infected)
        if greediest & clones or (greediest and not infected):
            score += _PIECE // 2
        # A lead fades while nobody clones, which makes the leader press on.
        return score * 64 // (64 + quiet) if quiet else score

    def _score(self, node: _Node, depth: int, alpha: int, beta: int) -> Generator[None, None, int]:
        if self._nodes_left <= 0:
            raise _Stopped
        self._nodes_left -= 1
        mine, theirs, quiet, _ = node
        first = None
        if entry := self._table.get(node):
            searched, least, most, first = entry
            if searched >= depth and (least >= beta or least == most):
                return least
            if searched >= depth and most <= alpha:
                return most
            clones = None
        else:
            clones = self._cloned(mine, self._tiles ^ mine ^ theirs)
            goes_on = clones and theirs and quiet < self._quiet_limit
            if not goes_on and (final := self._final_score(node)) is not None:
                return final

        best, floor, favourite, index = -_INFINITY, alpha, first, 0
        width = _WIDTH.get(depth, _INFINITY) + (first is not None)
        for option in self._in_order(mine, theirs, first, clones):
            if option is None:
                width = 0
            elif not index or option != first:
                if self._nodes_left <= self._pause_at:
                    yield from self._pause()
                if depth == 1:
                    score = -self._evaluate(node, option)
                elif index and (beta > floor + 1 or (index >= _LATE and depth > 2)):
                    score = yield from self._try(_play(node, option), index, depth, floor, beta)
                else:  # there is no narrower or shallower search to try first
                    score = -(yield from self._score(_play(node, option), depth - 1, -beta, -floor))
                if score > best:
                    best = score
                    if score > alpha:
                        floor, favourite = score, option
                    elif not favourite:
                        favourite = option
                    if score >= beta:
                        break
                index += 1
            width -= 1
            # Stopping while all lose would prove false wins: a jump that gains nothing may keep the board from filling.
            if width <= 0 and best > -_DECIDED:
                break
        least, most = best if best > alpha else -_INFINITY, best if best < beta else _INFINITY
        self._table[node] = depth, least, most, favourite
        return best

    def _in_order(self, mine: int, theirs: int, first: _Option | None, clones: int | None) -> Iterator[_Option | None]:
        """`first`, then the moves by their promise, then None, and last the jumps that gain nothing over some clone.

        Most positions need only a move or two, so each is worked out when it is asked for.
        """
        if first:
            yield first
        targets = self._reach(mine) & (self._tiles ^ mine ^ theirs)
        if not targets:
            yield _PASS
        if clones is None:
            clones = self._cloned(mine, targets)
        jumps: list[_Jumper] = []
        while targets:
            infected, group = self._busiest(theirs, targets)
            promise = 4 * infected + 3
            while jumps and -jumps[0][0] > promise:
                yield self._take_jump(jumps, theirs)
            targets ^= group
            while cloned := group & clones:
                target = cloned & -cloned
                group ^= target
                yield promise, 0, target, self._around[target][2] & theirs
            if group and (infected or not clones):
                self._add_jumps(jumps, mine, theirs, group, 4 * infected)
        while jumps:
            yield self._take_jump(jumps, theirs)
        yield None
        for option in _all_options(self._rules, mine, theirs) if clones else ():
            _, origin, target, won = option
            if origin and (target & clones or not won):
                yield option

    def _add_jumps(self, jumps: list[_Jumper], mine: int, theirs: int, targets: int, gain: int) -> None:
        """Put on the heap each piece that can jump to any of these targets."""
        around = self._around
        several = targets & targets - 1
        origins = mine & (self._reach(targets) if several else around[targets][1])
        while origins:
            origin = origins & -origins
            origins ^= origin
            clone, jump, infect = around[origin]
            if landings := jump & targets:
                bared = (infect & mine).bit_count() if jump & theirs or clone & theirs else 0
                heappush(jumps, (bared - gain, landings & -landings, origin, landings))

    def _take_jump(self, jumps: list[_Jumper], theirs: int) -> _Option:
        cost, target, origin, landings = heappop(jumps)
        if others := landings ^ target:
            heappush(jumps, (cost, others & -others, origin, others))
        return -cost, origin, target, self._around[target][2] & theirs
