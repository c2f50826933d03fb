import pytest

import ecs_games
from tests.loading.sample import LEVEL, assert_only, places, problems, write_game


def test_a_counter_that_a_level_removes_is_unknown_to_its_rules(tmp_path):
    assert places(problems(tmp_path, level=LEVEL + "counters: {score: null}")) == ["game.yaml:6:14", "game.yaml:9:34"]


def test_an_entity_off_the_map_is_reported_beside_a_wrong_legend(tmp_path):
    level = LEVEL + "legend: {o: con}\nentities: [{template: coin, at: [9, 9]}]"
    assert places(problems(tmp_path, level=level)) == ["levels/a.yaml:5:13", "levels/a.yaml:6:12"]


def test_a_blank_generate_is_one_mistake(tmp_path):
    assert_only(problems(tmp_path, level="generate:\n"), "levels/a.yaml:1:", "generator")


def test_a_level_in_an_unknown_users_home_is_a_plain_error(tmp_path):
    with pytest.raises(ecs_games.ContentError, match="no level file"):
        ecs_games.load(write_game(tmp_path)).start("~no_such_user/a")


def test_a_level_saved_with_separate_accents_is_found_by_its_name(tmp_path):
    assert "łąka" in ecs_games.load(write_game(tmp_path, {"levels/ła\u0328ka.yaml": LEVEL})).levels
