import pytest

import ecs_games
from ecs_games.components import Position
from ecs_games.testing import collect_scenarios, make_play, make_world
from tests.loading.sample import write_game

ROCK = """
    templates: {rock: {Hitbox: {}, Gravity: {}}}
    legend: {o: rock}
    map: |
      o
      .
      #
"""


def height_after_a_second(**options):
    play = make_play(ROCK, **options)
    play.run("wait*60")
    return play.state()["entities"][0]["Position"]["y"]


def test_a_level_of_a_few_lines_runs_all_systems_or_those_chosen():
    assert height_after_a_second() == pytest.approx(1.5, abs=0.2)
    assert height_after_a_second(systems=["rules"]) == 0.5


def test_a_function_of_ones_own_runs_as_a_system():
    def drift(world):
        for _, position in world.query(Position):
            position.x += 1

    world = make_world(ROCK, systems=[drift])
    world.tick()
    assert world.query(Position)[0][1].x == 1.5


def test_an_unknown_system_gets_the_nearest():
    with pytest.raises(ecs_games.ContentError, match='did you mean "gravity"'):
        make_world(ROCK, systems=["gravty"])


def test_a_mistake_is_placed_in_the_text():
    with pytest.raises(ecs_games.ContentError, match="<level>:3:13: "):
        make_world(ROCK.replace("o: rock", "o: rok"))


def test_collected_scenarios_pass_and_fail_as_tests(tmp_path):
    test = collect_scenarios(write_game(tmp_path, {"tests/a.yaml": "scenarios: [{outcome: null}, {outcome: win}]"}))
    passing, failing = test.pytestmark[0].args[1]
    test(passing)
    with pytest.raises(pytest.fail.Exception, match='expected "win", but got null'):
        test(failing)


def test_a_game_with_no_scenarios_cannot_pass_for_tested(tmp_path):
    with pytest.raises(ecs_games.ContentError, match="no scenarios"):
        collect_scenarios(write_game(tmp_path))
