"""Starts small levels of the shipped games, and asks the solver about them."""

import functools
import json
import tempfile
from pathlib import Path

from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.solver import solve
from ecs_games.solver.answers import Budget

loaded = functools.cache(LoadedGame)


def start(game, rows, plugins=(), overrides=None, **level):
    """`rows` are separated by white space, and the other keywords are the level's."""
    level |= {"map": rows.split()} if rows else {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "level.yaml"
        path.write_text(json.dumps(level))
        return loaded(game, plugins).start(Choice(path, seed=0, overrides=overrides or {}))


def wins(simulation, script):
    """Leaves the simulation as it was."""
    saved = simulation.snapshot()
    Playthrough(simulation).run(script)
    won = simulation.state()["outcome"] == "win"
    simulation.restore(saved)
    return won


def answer(simulation, budget=20_000):
    """Leaves the simulation as it was, and checks any script on it."""
    saved = simulation.snapshot()
    found = solve(simulation, Budget(budget))
    simulation.restore(saved)
    assert found.verdict != "won" or wins(simulation, found.text)
    return found
