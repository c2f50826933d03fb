from pathlib import Path

import pytest

from ecs_games.runtime.origin import Choice
from tests.solver.levels import answer, loaded, start
from tools.solve_rates import read_fewest_moves, solve_maps

DATA = Path(__file__).parents[2] / ".." / "shared" / "data"


@pytest.mark.slow
@pytest.mark.skipif(not (DATA / "microban.xsb").is_file(), reason="the Microban levels are not beside this checkout")
def test_microban_is_solved_in_the_fewest_moves():
    fewest = read_fewest_moves(DATA / "microban_moves.tsv")
    answers = solve_maps(DATA / "microban.xsb", range(1, 31))
    assert [(found.verdict, len(found.text.split())) for found, _ in answers] == [("won", n) for n in fewest.values()]


@pytest.mark.slow
def test_a_default_maze_is_won_among_hard_enemies():
    assert answer(loaded("maze").start(Choice(seed=1, difficulty="hard")), 60_000).verdict == "won"


@pytest.mark.slow
def test_a_large_generated_maze_is_won():
    maze = {"size": 60, "start": "player", "goal": "exit_portal", "locks": [{"key": "red_key", "door": "red_door"}]}
    simulation = start("maze", "", generate={"maze": maze}, overrides={"player.Walk.speed": 12})
    assert answer(simulation, 100_000).verdict == "won"


def test_many_keys_do_not_multiply_the_search():
    assert answer(start("maze", "rrrrrr rrPrrr rrrrrr rrrrrO"), 2000).verdict == "won"
    assert answer(start("maze", "rrrrrr rrPrrr rrrrr# rrrr#O"), 2000).verdict == "impossible"


def test_the_far_key_is_taken_before_a_drop_to_the_near_one():
    assert answer(start("outbreak", "r.....P. #######. O......b ########")).verdict == "won"


def test_a_slime_in_the_way_is_shot():
    found = answer(start("outbreak", "P.....S.O #########", overrides={"medic.Health.max": 1}))
    assert (found.verdict, "fire" in found.text) == ("won", True)


def test_an_enemy_in_a_corridor_is_jumped():
    found = answer(start("maze", "P....E....O", overrides={"player.Health.max": 1}))
    assert (found.verdict, "jump" in found.text) == ("won", True)


def test_what_a_rule_makes_deadly_is_walked_round():
    assert (
        answer(start("coins", "P.G.o .###. .....", templates={"ghost": {"Patrol": None, "Walk": None}})).verdict
        == "won"
    )


def test_a_player_whom_a_rule_removes_is_no_error():
    rules = [{"when": {"touched": ["hero", "plate"]}, "do": {"remove": "self"}}]
    assert answer(start("coins", "P_.o", rules=rules), 2000).verdict == "undecided"


def test_a_level_won_at_the_start_needs_no_moves():
    found = answer(start("crates", "@*"))
    assert (found.verdict, found.text) == ("won", "")


@pytest.mark.slow
def test_a_fall_that_hurts_is_taken_when_there_is_no_other_way():
    assert answer(start("outbreak", "P.. #.. #.. #.. #.. #.O ###")).verdict == "won"
