"""Boards, and the rules written the slow and obvious way, for testing the fast ones."""

from dataclasses import replace
from itertools import product

from ecs_games.algorithms.bitboard import Board, Situation


def ring(distance):
    span = range(-distance, distance + 1)
    return frozenset((x, y) for x, y in product(span, span) if max(abs(x), abs(y)) == distance)


def standard(width, height, **changes):
    return replace(Board(width, height, frozenset(), ring(1), ring(2), ring(1), 100, "draw"), **changes)


def opening(size):
    far = size - 1
    return Situation(standard(size, size), frozenset({(0, 0), (far, far)}), frozenset({(0, far), (far, 0)}), 0)


def drawn(picture, quiet=0, **changes):
    """Rows split by spaces, in which `x` is to move against `o`, and `-` is a hole."""
    rows = picture.split()

    def cells(mark):
        return frozenset((x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == mark)

    return Situation(standard(len(rows[0]), len(rows), holes=cells("-"), **changes), cells("x"), cells("o"), quiet)


def random_situation(random):
    """Any shape, with ranges that are rings, a full rectangle, scattered or empty."""

    def offsets():
        some = {(random.randint(-4, 4), random.randint(-4, 4)) for _ in range(random.randint(1, 5))}
        scattered = some | {(-x, -y) for x, y in some}
        spaced = set(product([-3, 0, 3], [-1, 0, 1]))
        return frozenset(random.choice([set(), ring(1), ring(2), ring(3), scattered, spaced])) - {(0, 0)}

    width, height = random.choice([(1, 7), (7, 1), (2, 2), (3, 8), (6, 5), (26, 2)])
    marks = ["".join(random.choices(".xo-", [6, 2, 2, 1], k=width)) for _ in range(height)]
    clone = offsets()
    return drawn(
        " ".join(marks),
        clone=clone,
        jump=offsets() - clone,
        infect=offsets(),
        quiet_limit=random.choice([0, 3, 100]),
        quiet_result=random.choice(["draw", "count"]),
    )


def shifted(cell, offsets):
    return {(cell[0] + x, cell[1] + y) for x, y in offsets}


def naive_moves(situation):
    board, mine, theirs = situation.board, situation.mine, situation.theirs
    empty = set(product(range(board.width), range(board.height))) - board.holes - mine - theirs

    def moves_of(side):
        clones = {(None, target) for piece in side for target in shifted(piece, board.clone) & empty}
        return clones | {(piece, target) for piece in side for target in shifted(piece, board.jump) & empty}

    if not mine or not theirs or (board.quiet_limit and situation.quiet >= board.quiet_limit):
        return set()
    return moves_of(mine) or ({None} if moves_of(theirs) else set())


def after(situation, move):
    board, mine, theirs = situation.board, situation.mine, situation.theirs
    if move is None:
        return Situation(board, theirs, mine, situation.quiet + 1)
    origin, target = move
    infected = theirs & shifted(target, board.infect)
    quiet = situation.quiet + 1 if origin else 0
    return Situation(board, theirs - infected, (mine | infected | {target}) - {origin}, quiet)
