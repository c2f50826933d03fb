"""Random steps of Minigrid, without Gymnasium's checking wrappers."""

from random import Random
from typing import Any

import gymnasium

from tools.bench.workload import Workload, require


def door_key() -> Workload:
    env: Any = gymnasium.make("minigrid:MiniGrid-DoorKey-16x16-v0").unwrapped
    env.reset(seed=0)
    random, actions, visited = Random(0), range(env.action_space.n), set()

    def step() -> None:
        _, _, ended, cut_short, _ = env.step(random.choice(actions))
        visited.add(tuple(env.agent_pos))
        if ended or cut_short:
            env.reset()

    return Workload(step, lambda steps: require(len(visited) > 1, "the agent did not move"), warm_up=100)
