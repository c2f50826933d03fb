"""Every full game's level for one player can be won, no starter's is called impossible, and every contest ends."""

import pytest

from ecs_games.components import SearchBot
from ecs_games.loading.folder import is_starter, shipped_games
from ecs_games.runtime.origin import Choice
from tests.solver.levels import answer, loaded

LEVELS = [(game, level) for game in shipped_games() for level in loaded(game).levels]


def test_the_levels_are_found():
    assert {("coins", "vault"), ("ladders", "treasure"), ("maze", "random")} <= set(LEVELS)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_the_solver_wins_a_level_or_bots_play_it_to_an_end(game, level):
    simulation = loaded(game).start(Choice(level, seed=0))
    if simulation.seats < 2 and is_starter(game):
        found = answer(simulation, 500)
        assert found.verdict in ("won", "undecided"), found.text
    elif simulation.seats < 2:
        found = answer(simulation, 60_000)
        assert found.verdict == "won", found.text
    else:
        contest = loaded(game).start(Choice(level, seed=0, players=0))
        for entity, _ in contest.world.query(SearchBot):
            contest.world.add(entity, SearchBot(nodes=20))
        contest.run("wait*20000")
        assert contest.over
