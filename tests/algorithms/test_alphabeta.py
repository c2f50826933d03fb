from random import Random

import pytest

from ecs_games.algorithms.alphabeta import _Search, best_move
from ecs_games.algorithms.bitboard import Rules, legal_moves
from ecs_games.algorithms.slices import finish
from tests.algorithms.grids import after, drawn, naive_moves, opening, random_situation


def choose(situation, seed=0, *, nodes=2000, depth=32, slips=0.0):
    below = Random(seed).randrange
    return finish(best_move(situation, nodes=nodes, depth=depth, slips=slips, below=below))


def lead(situation):
    return len(situation.mine) - len(situation.theirs)


def greedy(situation, seed):
    moves = legal_moves(situation)
    Random(seed).shuffle(moves)
    return min(moves, key=lambda move: lead(after(situation, move)))


def play_out(situation, first, second, seed=0):
    """The first player's final lead, which is 0 if the quiet limit ended the game."""
    random = Random(seed)
    sign = 1
    while legal_moves(situation):
        situation = after(situation, (first if sign > 0 else second)(situation, random.random()))
        sign = -sign
    return 0 if situation.quiet >= situation.board.quiet_limit else sign * lead(situation)


def crowded(size):
    random = Random(size)
    return drawn(" ".join("".join(random.choices("..xo", k=size)) for _ in range(size)))


@pytest.fixture
def visited(monkeypatch):
    """Every position that the search came to, with the one at which it found its budget spent."""
    positions = []

    def counting(judge):
        def counted(search, *position):
            positions.append(position)
            return judge(search, *position)

        return counted

    for name in ("_score", "_evaluate"):
        monkeypatch.setattr(_Search, name, counting(getattr(_Search, name)))
    return positions


@pytest.mark.parametrize("nodes", [1, 7, 200])
def test_the_move_is_legal_on_any_board(nodes):
    random = Random(nodes)
    for seed in range(120):
        situation = random_situation(random)
        if moves := naive_moves(situation):
            assert choose(situation, seed, nodes=nodes, slips=0.3) in moves


def test_a_forced_pass_is_none():
    assert choose(drawn("xoo.")) is None


def test_a_finished_game_is_refused():
    with pytest.raises(ValueError, match="over"):
        choose(drawn("xxo"))


def test_it_wipes_out_when_it_can_even_if_it_always_slips():
    situation = drawn("x.... ...o. ...o. ..... x....")
    for seed in range(5):
        assert not after(situation, choose(situation, seed, slips=1)).mine


def test_it_fills_the_last_tile_only_when_that_wins():
    assert choose(drawn("xx.--oo")) == (None, (2, 0))
    assert choose(drawn("xx.--oooo")) == ((0, 0), (2, 0))


def test_it_declines_a_capture_that_loses_everything():
    def can_wipe_out(situation):
        return any(not after(situation, move).mine for move in legal_moves(situation))

    situation = drawn("..o.. ..... .x..o .oo.o .....")
    assert can_wipe_out(after(situation, greedy(situation, 0)))
    assert not can_wipe_out(after(situation, choose(situation)))


def test_the_leader_clones_rather_than_draw_by_the_quiet_limit():
    picture = "xxxxx xxxxx xxx.. ..... oo... oo..."
    assert choose(drawn(picture, quiet=99))[0] is None
    assert choose(drawn(picture, quiet=99, quiet_result="count"))[0] is not None


def test_the_loser_takes_the_quiet_draw():
    assert choose(drawn("ooooo ooooo ..... ..... ..... x....", quiet=99))[0] is not None


@pytest.mark.parametrize("depth", [1, 2, 32])
def test_it_finishes_a_won_game(depth):
    def player(situation, seed):
        return choose(situation, seed, nodes=300, depth=depth)

    assert play_out(drawn("xxxxxx xxxxxx xxxxxx xx.... ...... .....o"), player, player) > 0
    assert play_out(drawn("o--... ---... ---..x"), player, player) > 0


def test_a_small_search_beats_greed_with_both_colours():
    def player(situation, seed):
        return choose(situation, seed, nodes=500)

    for seed in range(2):
        assert play_out(opening(6), player, greedy, seed) > 0
        assert play_out(opening(6), greedy, player, seed) < 0


def test_a_seed_repeats_its_move_and_seeds_break_ties_differently():
    moves = [choose(opening(7), seed, nodes=300) for seed in range(12)]
    assert moves == [choose(opening(7), seed, nodes=300) for seed in range(12)]
    assert len(set(moves)) > 2


def test_a_slip_is_another_move_that_still_gains():
    situation = crowded(7)
    for seed in range(10):
        slip = choose(situation, seed, depth=1, slips=1)
        assert slip != choose(situation, seed, depth=1)
        assert -lead(after(situation, slip)) > lead(situation)


@pytest.mark.parametrize("nodes", [1, 1000])
def test_the_budget_holds_on_the_largest_board(visited, nodes):
    situation = crowded(26)
    assert choose(situation, nodes=nodes) in naive_moves(situation)
    assert len(visited) == 1 + nodes


def test_the_depth_cap_ends_the_search_before_the_budget(visited):
    choose(opening(7), nodes=10**9, depth=1)
    assert len(visited) == 16


@pytest.mark.parametrize(
    ("picture", "only_win"),
    [
        ("ooooooo xxoooxx xxxxxxx xoooxox x.ooxox xoooxox x.ooooo", ((0, 6), (1, 4))),
        ("ooxxooo oxxxoxo oooooxo xoooxxx xoooxxx xoooxxx ...xxxx", (None, (2, 6))),
        ("xxooxxx xoooxox xxxxxox oxxxooo oxxx.oo xoo.ooo xoooooo", ((6, 2), (4, 4))),
    ],
)
def test_the_win_it_goes_for_holds_against_jumps_that_gain_nothing(picture, only_win):
    assert choose(drawn(picture), nodes=20_000) == only_win


def test_a_slice_of_the_search_is_a_few_dozen_nodes(visited):
    search = best_move(opening(8), nodes=10**9, depth=32, slips=0, below=Random(0).randrange)
    for _ in range(10):
        next(search)
    assert 500 < len(visited) < 700


def test_a_crowded_board_does_not_list_its_thousands_of_moves_in_every_position(monkeypatch):
    listed = []
    landings = Rules.landings
    monkeypatch.setattr(Rules, "landings", lambda *arguments: listed.append(1) or landings(*arguments))
    choose(crowded(26), nodes=8000)
    assert len(listed) == 1
