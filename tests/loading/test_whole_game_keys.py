from dataclasses import dataclass

import pytest

from ecs_games.runtime.loaded_game import LoadedGame
from tests.loading.sample import GAME, LEVEL, assert_only, problems, write_game


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("unlisted: [cav]", ['there is no level "cav"', '"cave"']),
        ("unlisted: [a, cave]", ["every level is unlisted"]),
        ("best: {scor: most}", ['there is no counter "scor"', '"score"']),
        ("best: {time: lowest}", ["lowest", "least"]),
        ("title_screen: {image: gone.png}", ["gone.png"]),
        ("finale: {pages: [$the_end]}", ['there is no text "$the_end"']),
    ],
)
def test_an_unknown_name_is_an_error_at_its_place(tmp_path, line, words):
    assert_only(problems(tmp_path, {"levels/cave.yaml": LEVEL}, game=f"{line}\n{GAME}"), "game.yaml:1:", *words)


def test_play_never_begins_in_an_unlisted_level(tmp_path):
    game = LoadedGame(write_game(tmp_path, {"levels/b.yaml": LEVEL}, game=f"unlisted: a\n{GAME}"))
    assert (game.default_level(), game.catalog.listed, list(game.levels)) == ("b", ["b"], ["b", "a"])


@dataclass(frozen=True)
class Records:
    best: int = 0


def test_a_plug_in_that_had_such_a_key_first_keeps_it(tmp_path):
    game = LoadedGame(write_game(tmp_path, game=f"best: 7\n{GAME}"), [lambda registry: registry.settings(Records)])
    assert Records(7) in game.base.resources
    assert game.base.settings.best == {}
