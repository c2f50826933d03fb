"""Runs the scenarios of every shipped game that has some."""

from pathlib import Path

import ecs_games.content
from ecs_games.testing import collect_scenarios

GAMES = sorted(folder.parent.name for folder in Path(ecs_games.content.__file__).parent.glob("*/tests"))

globals().update({f"test_{game.replace('-', '_')}": collect_scenarios(game) for game in GAMES})


def test_the_shipped_games_are_found():
    assert "ladders" in GAMES
