import pytest

import ecs_games
from ecs_games.runtime.script import read_held, split_steps, write_held
from tests.loading.sample import write_game


def read(script):
    return [(read_held(step, ("left", "fire", "turn"), 2), step.count) for step in split_steps(script)]


def test_a_step_is_actions_seats_values_and_a_count():
    assert read(" left+fire*20\n\twait*3 p2.turn:-2.25+turn:+1 ") == [
        ({1: {"left": 1, "fire": 1}}, 20),
        ({}, 3),
        ({2: {"turn": -2.25}, 1: {"turn": 1}}, 1),
    ]


@pytest.mark.parametrize("word", ["wait", "left+fire", "turn:-2.25+p2.turn:10"])
def test_what_is_written_reads_back(word):
    assert write_held(read(word)[0][0]) == word


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("left lfet", 'step 2, "lfet".*\ndid you mean "left"'),
        ("left*", "whole number"),
        ("left*1.5", "whole number"),
        ("left*3+fire", "end the step"),
        ("left *3", "no space"),
        ("left + fire", "no spaces"),
        ("wait:30", r"wait\*30"),
        ("q2.left", "not a seat"),
        ("p3.left", "players set to 3"),
        ("turn:nan", "not a number"),
        ("turn:2,5", "not a number"),
        ("turn:1e99", "not a number"),
    ],
)
def test_a_wrong_step_is_named(script, words):
    with pytest.raises(ecs_games.ScriptError, match=words):
        read(script)


def test_a_wrong_script_is_refused_before_it_starts(tmp_path):
    play = ecs_games.load(write_game(tmp_path)).start()
    with pytest.raises(ecs_games.ScriptError):
        play.run("right*10 fly")
    assert play.state()["tick"] == 0
