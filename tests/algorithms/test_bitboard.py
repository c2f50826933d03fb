from collections import Counter
from random import Random

import ataxx
import pytest

from ecs_games.algorithms.bitboard import legal_moves, rules_of
from tests.algorithms.grids import after, drawn, naive_moves, opening, random_situation, ring, shifted
from tests.slow import slow_rows_after
from tools.match import package_move, situation_of


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "counts"),
    slow_rows_after(1, [(6, [16, 256, 5884, 131140]), (7, [16, 256, 6460, 155888]), (8, [16, 256, 6496, 162628])]),
)
def test_move_trees_have_the_known_sizes(size, counts):
    level = [opening(size)]
    for count in counts[:-1]:
        level = [after(situation, move) for situation in level for move in legal_moves(situation)]
        assert len(level) == count
    assert sum(len(legal_moves(situation)) for situation in level) == counts[-1]


@pytest.mark.parametrize("fen", [ataxx.FEN_STARTPOS, ataxx.FEN_4CORNERS, ataxx.FEN_4SIDES])
def test_random_games_agree_with_an_independent_engine(fen):
    random = Random(fen)
    game = ataxx.Board(fen)
    situation = situation_of(game)
    while moves := legal_moves(situation):
        assert Counter(map(package_move, moves)) == Counter(game.legal_moves())
        move = random.choice(moves)
        game.makemove(package_move(move))
        situation = after(situation, move)
        assert situation == situation_of(game)
    assert game.gameover()


def test_any_shape_and_range_agrees_with_the_naive_rules():
    random = Random(0)
    for _ in range(300):
        situation = random_situation(random)
        rules = rules_of(situation.board)
        for _ in range(8):
            moves = legal_moves(situation)
            assert Counter(moves) == Counter(naive_moves(situation))
            if not moves:
                break
            for target, _, _, infected in rules.landings(rules.pack(situation.mine), rules.pack(situation.theirs)):
                _, cell = rules.unpack(0, target)
                assert infected == rules.pack(situation.theirs & shifted(cell, situation.board.infect))
            situation = after(situation, random.choice(moves))


def test_a_long_reach_does_not_wrap_round_an_edge():
    assert legal_moves(drawn("...x o...", clone=frozenset(), jump=ring(3))) == [((3, 0), (0, 0))]


def test_a_side_with_no_move_passes():
    assert legal_moves(drawn("xoo.")) == [None]


@pytest.mark.parametrize(
    ("situation", "lead"),
    [
        pytest.param(drawn("xxo"), 1, id="full"),
        pytest.param(drawn("oo.."), -2, id="mover wiped out"),
        pytest.param(drawn("x..."), 1, id="other wiped out"),
        pytest.param(drawn("xoo--."), -1, id="neither can move"),
        pytest.param(drawn("xx.o", quiet=100), 0, id="quiet draw"),
        pytest.param(drawn("xx.o", quiet=100, quiet_result="count"), 1, id="quiet count"),
        pytest.param(drawn("xx..", quiet=100), 2, id="another ending comes before the quiet draw"),
    ],
)
def test_a_finished_game_has_a_result_and_no_moves(situation, lead):
    rules = rules_of(situation.board)
    assert rules.final_lead(rules.pack(situation.mine), rules.pack(situation.theirs), situation.quiet) == lead
    assert legal_moves(situation) == []


def test_a_quiet_limit_of_zero_is_no_limit():
    assert legal_moves(drawn("x.-o", quiet=500, quiet_limit=0)) == [(None, (1, 0))]
