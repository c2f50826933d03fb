"""Random steps of Griddly's own Sokoban, on our warehouse, with its vector observation. Its core is C++."""

from pathlib import Path
from random import Random

import yaml
from griddly import GymWrapper, gd

from tools.bench.workload import Workload, require

_EPISODE = 2560
_LEGEND = str.maketrans("#@$. ", "wAbh.")


def sokoban() -> Workload:
    rows = yaml.safe_load((Path(__file__).parents[1] / "warehouse.yaml").read_text("utf-8"))["map"]
    env = GymWrapper(
        "Single-Player/GVGAI/sokoban2_partially_observable.yaml",
        player_observer_type=gd.ObserverType.VECTOR,
        global_observer_type=gd.ObserverType.NONE,
        max_steps=_EPISODE,
    )
    env.reset(level_string=rows.translate(_LEGEND))
    random, actions, seen = Random(0), range(1, 5), set[bytes]()

    def step() -> None:
        planes, _, ended, _ = env.step(random.choice(actions))
        if len(seen) < 10:
            seen.add(planes.tobytes())
        if ended:
            env.reset()

    return Workload(step, lambda steps: require(len(seen) == 10, "the avatar did not move"), warm_up=100)
