"""Random headless steps of crates, through the public interface."""

from pathlib import Path
from random import Random

import ecs_games
from tools.bench.workload import Workload, require

_EPISODE = 2560
"""The steps after which DoorKey-16x16 starts again."""


def crates() -> Workload:
    play = ecs_games.load("crates").start(Path(__file__).parents[1] / "warehouse.yaml", seed=0)
    start, random = play.snapshot(), Random(0)
    taken = moved = 0

    def step() -> None:
        nonlocal taken, moved
        moved += bool(play.run(random.choice(("up", "down", "left", "right"))))
        taken += 1
        if taken % _EPISODE == 0:
            play.restore(start)

    return Workload(step, lambda steps: require(moved > steps / 2, "the porter did not move"), warm_up=100)
