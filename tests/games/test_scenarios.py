"""Runs the scenarios of every shipped game that has some."""

import re

from ecs_games.loading.folder import SHIPPED, shipped_games
from ecs_games.testing import collect_scenarios

GAMES = [game for game in shipped_games(playable=False) if (SHIPPED / game / "tests").is_dir()]

# Those that play a whole level to its win are in wins.yaml or whole_game.yaml. conftest.py marks them as slow.
globals().update({f"test_{re.sub('[-/]', '_', game)}": collect_scenarios(game) for game in GAMES})


def test_the_shipped_games_are_found():
    assert "ladders" in GAMES
