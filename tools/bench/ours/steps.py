"""Random headless steps of a game as a Gymnasium environment, each with its observation."""

from pathlib import Path
from random import Random

from ecs_games.agents import make_env
from ecs_games.agents.one_seat import GameEnv
from tools.bench.workload import Workload, require

_EPISODE = 2560
"""The steps after which DoorKey-16x16 starts again."""


def _warehouse(mask: bool = False) -> GameEnv:
    """Minigrid's agent sees 7 by 7 tiles too. The level is given by its path, and with an override."""
    level = Path(__file__).parents[1] / "warehouse.yaml"
    return make_env("crates", level, radius=3, mask=mask, max_steps=_EPISODE, overrides={"camera.pitch": 60})


def _wander(env: GameEnv, actions: range, anew: bool = False) -> Workload:
    """With `anew`, a reset follows every step."""
    random, seen = Random(0), set[bytes]()
    env.reset(seed=0)

    def step() -> None:
        planes, _, ended, cut_short, _ = env.step(random.choice(actions))
        if len(seen) < 10:
            seen.add(planes.tobytes())
        if anew or ended or cut_short:
            env.reset()

    return Workload(step, lambda steps: require(len(seen) == 10, "the player did not move"), warm_up=100)


def crates(mask: bool = False) -> Workload:
    env = _warehouse(mask)
    return _wander(env, range(1, len(env.actions)))


def maze(anew: bool = False) -> Workload:
    """Each reset carves another maze."""
    env = make_env("maze", radius=3, mask=False)
    return _wander(env, range(len(env.actions)), anew)


def reset() -> Workload:
    """Each follows a step, so that there is something to put back."""
    env, random = _warehouse(), Random(0)
    start = env.reset(seed=0)[0]

    def step_and_reset() -> None:
        env.step(random.randrange(1, len(env.actions)))
        env.reset(seed=random.randrange(1000))

    return Workload(step_and_reset, lambda steps: require((env.reset()[0] == start).all(), "it did not start anew"))
