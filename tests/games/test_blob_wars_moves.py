"""The systems' moves against published figures, another engine, and the search's own generator."""

import re
from random import Random

import ataxx
import pytest

from ecs_games.algorithms.bitboard import legal_moves
from ecs_games.systems.search_bot import move_word, situation_of
from tests.games.drawn import blobs, board
from tests.slow import slow_after

# Move-tree sizes at depths 1 to 4. Those of 7x7 boards are from the tests of libataxx.
PERFT = {
    "x5o/7/7/7/7/7/o5x": (16, 256, 6460, 155888),
    "x5o/7/2-1-2/7/2-1-2/7/o5x": (14, 196, 4184, 86528),
    "7/7/7/7/ooooooo/ooooooo/xxxxxxx": (1, 75, 249, 14270),
    "7/7/7/7/-------/-------/x5o": (2, 4, 13, 30),
    "x4o/6/6/6/6/o4x": (16, 256, 5884, 131140),
    "x6o/8/8/8/8/8/8/o6x": (16, 256, 6496, 162628),
}


def rows_of(fen):
    return re.sub(r"\d", lambda run: "." * int(run[0]), fen.split()[0]).translate(str.maketrans("xo/", "RB "))


def perft(play, depth):
    moves = play.moves()
    if depth == 1:
        return len(moves)
    saved, total = play.snapshot(), 0
    for move in moves:
        play.run(move)
        total += perft(play, depth - 1)
        play.restore(saved)
    return total


@pytest.mark.parametrize("fen", slow_after(2, PERFT))
def test_the_move_tree_has_the_known_size(fen):
    play = blobs(rows_of(fen))
    assert tuple(perft(play, depth) for depth in (1, 2, 3)) == PERFT[fen][:3]


@pytest.mark.slow
@pytest.mark.parametrize("seed", slow_after(1, range(4)))
def test_random_games_agree_with_the_ataxx_package(seed):
    fen, random = list(PERFT)[seed], Random(seed)
    play, theirs = blobs(rows_of(fen)), ataxx.Board(f"{fen} x 0 1")
    while not theirs.gameover():
        assert sorted(play.moves()) == sorted(map(str, theirs.legal_moves()))
        move = random.choice(play.moves())
        play.run(move)
        theirs.makemove(ataxx.Move.from_san(move))
        assert board(play.state()) == rows_of(theirs.get_fen())
    assert play.state()["outcome"] == {"1-0": "win", "0-1": "loss", "1/2-1/2": "draw"}[theirs.result()]


@pytest.mark.parametrize("seed", slow_after(5, range(20)))
def test_the_searchs_generator_agrees_with_the_systems_on_any_shape_and_range(seed):
    random = Random(seed)
    width, height = random.choice([(1, 9), (9, 1), (2, 7), (26, 2), (5, 4), (3, 11)])
    tiles = ["R", "B", *random.choices("RB-.", (1, 1, 3, 10), k=width * height - 2)]
    random.shuffle(tiles)
    overrides = {
        "blob.GridMove.clone": random.randrange(3),
        "blob.GridMove.jump": random.randrange(6),
        "blob.GridMove.neighbourhood": random.choice(["square", "diamond"]),
        "blob.Infectious.range": random.randrange(3),
        "blob.Infectious.neighbourhood": random.choice(["square", "diamond"]),
    }
    play = blobs(" ".join(re.findall("." * width, "".join(tiles))), overrides=overrides)
    for _ in range(40):
        before = situation_of(play.world)
        moves = {move_word(move, height): move for move in legal_moves(before)}
        assert sorted(play.moves()) == sorted(moves)
        if not moves:
            break
        play.run(word := random.choice(play.moves()))
        if move := moves[word]:
            reached = {(move[1][0] + dx, move[1][1] + dy) for dx, dy in before.board.infect}
            assert situation_of(play.world).mine == before.theirs - reached
