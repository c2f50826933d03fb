"""A starter is a short game in YAML alone."""

import pytest

from ecs_games.loading.folder import is_starter, shipped_folder, shipped_games
from tests.helpers import shipped

STARTERS = list(filter(is_starter, shipped_games()))
MOST_LINES = 120
"""Of game.yaml and templates.yaml together. Comments count, and blank lines do not."""


def test_the_starters_are_found():
    assert "starters/dungeon" in STARTERS


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_is_short_and_has_scenarios_but_no_python(name):
    folder = shipped_folder(name)
    texts = [(folder / file).read_text("utf-8") for file in ("game.yaml", "templates.yaml")]
    assert sum(bool(line.strip()) for text in texts for line in text.splitlines()) <= MOST_LINES
    assert list(folder.glob("tests/*.yaml"))
    assert not list(folder.rglob("*.py"))


@pytest.mark.slow
def test_four_in_a_row_has_one_move_for_each_column_with_room():
    play = shipped("starters/four-in-a-row").start(seed=0, players=2)
    assert play.moves() == [f"tap:{column}6" for column in "abcdefg"]
    play.run("tap:c1*6")
    assert play.moves() == [f"tap:{column}6" for column in "abdefg"]


def test_the_seed_decides_the_dungeon():
    def start(seed):
        return shipped("starters/dungeon").start(seed=seed).state()["entities"]

    assert start(1) == start(1) != start(2)
