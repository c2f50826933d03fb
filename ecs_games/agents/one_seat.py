"""Gymnasium's interface."""

from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from ecs_games.agents.episodes import Episodes
from ecs_games.agents.options import RENDER_MODES, read_options
from ecs_games.runtime.game import Play

SEEDS = 2**31


class GameEnv(gymnasium.Env[NDArray[np.uint8], Any], EzPickle):
    """One seat of a game. Bots play any others."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012

    def __init__(self, game: str | Path, seat: int = 1, **options: Any) -> None:
        EzPickle.__init__(self, game, seat, **options)
        self._seat, self._episodes = seat, Episodes(game, [seat], read_options(options))
        self.actions, self.planes = self._episodes.actions, self._episodes.planes.names
        """The script's step for each action, and the name of each plane."""
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = self._episodes.observation_space()
        self.render_mode = self._episodes.options.render_mode
        self.metadata = self.metadata | {"render_fps": self._episodes.frames_a_second}
        self._has_begun = False

    @property
    def play(self) -> Play:
        """The episode as it is now, for `state()`, `digest()` or `save()`."""
        return self._episodes.play

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """With a seed, the level starts as with `--seed`. Without one, the next is drawn from `np_random`."""
        super().reset(seed=seed)
        self._episodes.reset(int(self.np_random.integers(SEEDS)) if seed is None else seed)
        self._has_begun = True
        return self._episodes.observe(self._seat), self._episodes.info(self._seat)

    def step(self, action: Any) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("call reset() before the first step()")
        episodes, seat = self._episodes, self._seat
        reward = episodes.step({seat: action})[seat]
        return episodes.observe(seat), reward, episodes.is_over, episodes.is_cut_short, episodes.info(seat)

    def action_masks(self) -> NDArray[np.bool_]:
        """As `info["action_mask"]`, under the name that Stable-Baselines3's MaskablePPO looks for."""
        return self._episodes.mask(self._seat).astype(bool)

    def render(self) -> Any:
        return self._episodes.render(self._seat)

    def close(self) -> None:
        self._episodes.close()


def make_env(game: str | Path, level: str | Path | None = None, **options: Any) -> GameEnv:
    """A Gymnasium environment for one `seat`, by default the first. Raises ContentError."""
    env = GameEnv(game, level=level, **options)
    env.spec = EnvSpec("ecs_games/game-v0", f"{__name__}:GameEnv", kwargs={"game": game, "level": level, **options})
    return env
