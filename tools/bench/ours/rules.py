"""Ticks of entities that rules drive."""

import random

from ecs_games.components.variables import Vars
from tools.bench.ours.levels import compile_level
from tools.bench.workload import Workload, require

_HEIGHT = 64
_TILES_A_ROCK = 4
_TICKS_A_FALL = 9
_ASKERS = 100


def rocks(count: int) -> Workload:
    """They fill a quarter of the map, and keep falling."""
    width = count * _TILES_A_ROCK // _HEIGHT
    taken = set(random.Random(0).sample(range(width * _HEIGHT), count))
    rows = ["".join(".o"[row * width + column in taken] for column in range(width)) for row in range(_HEIGHT)]
    simulation = compile_level({"map": rows, "legend": {"o": "rock"}})()

    def check(steps: int) -> None:
        falls = [variables.values["falls"] for _, variables in simulation.world.query(Vars)]
        require(len(falls) == count, "the number of rocks changed")
        require(sum(falls) > 0.7 * count * (steps // _TICKS_A_FALL), "the rocks did not keep falling")

    return Workload(lambda: simulation.hold({}), check, warm_up=2 * _TICKS_A_FALL, least=10 * _TICKS_A_FALL)


def questions(crowd: int) -> Workload:
    rows = ["?" * _ASKERS, "," * _ASKERS, "." * _ASKERS, *["," * _ASKERS] * (crowd // _ASKERS - 1)]
    simulation = compile_level({"map": rows, "legend": {"?": "asker", ",": "pebble"}})()

    def check(steps: int) -> None:
        seen = [variables.values["seen"] for _, variables in simulation.world.query(Vars)]
        require(seen == [crowd] * _ASKERS, "the answers are wrong")

    return Workload(lambda: simulation.hold({}), check)
