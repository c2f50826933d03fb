"""Runs both in Pyodide and here, so that the two can be compared."""

import json
import random
from pathlib import Path

import ecs_games
from ecs_games.frontend.web.media import NotedMedia
from ecs_games.loading.media import using_media
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.scenarios.cases import read_cases, scenario_files


def in_noted_media(name, game):
    with using_media(NotedMedia(json.loads(Path("/all.json").read_bytes()))):
        return json.dumps(globals()[name](game))


def scenarios(game):
    """Each one's name, and what went wrong."""
    loaded = LoadedGame(game)
    return [[case.name, case.run()] for path in scenario_files(loaded) for case in read_cases(loaded, path)]


def digests(game):
    """Along a long run in which every action is pressed only part of the way, as by a stick or a mouse."""
    dice, found = random.Random(5), []
    play = ecs_games.load(game).start(seed=5)
    actions = [name for name in play._simulation.actions if name not in ("tap", "undo")]
    for _ in range(40):
        state = play.state()
        if "dialogue" in state:
            play.run("/choose:1" if state["dialogue"]["choices"] else "/continue")
        elif state["outcome"]:
            play.run("/restart")
        elif moves := play.moves():
            play.step(moves[int(dice.random() * len(moves))])
        else:
            held = [
                f"{name}:{dice.random() * (5 if name == 'turn' else 1):.3f}" for name in actions if dice.random() < 0.4
            ]
            play.run(f"{'+'.join(held) or 'wait'}*45")
        found.append(play.digest())
    return found
