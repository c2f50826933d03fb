"""Every shipped level for one player can be won."""

from pathlib import Path

import pytest

import ecs_games.content
from ecs_games.runtime.origin import Choice
from tests.solver.levels import answer, loaded

GAMES = sorted(path.parent.name for path in Path(ecs_games.content.__file__).parent.glob("*/game.yaml"))
LEVELS = [(game, level) for game in GAMES for level in loaded(game).levels]


def test_the_levels_are_found():
    assert {("coins", "vault"), ("ladders", "treasure"), ("maze", "random")} <= set(LEVELS)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_a_level_is_a_contest_or_the_solver_wins_it(game, level):
    simulation = loaded(game).start(Choice(level, seed=0))
    if simulation.seats < 2:
        found = answer(simulation, 60_000)
        assert found.verdict == "won", found.text
