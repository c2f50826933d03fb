"""PettingZoo's two interfaces. The agents are called p1, p2, and so on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gymnasium import spaces
from gymnasium.utils import EzPickle, seeding
from pettingzoo import AECEnv, ParallelEnv

from ecs_games.agents.episodes import Episodes
from ecs_games.agents.one_seat import SEEDS
from ecs_games.agents.options import RENDER_MODES, read_options
from ecs_games.errors import unknown_in_call
from ecs_games.runtime.game import Play


class _Seats(EzPickle):
    """What the two have in common."""

    def __init__(self, game: str | Path, seats: Sequence[int] | None = None, **options: Any) -> None:
        EzPickle.__init__(self, game, seats, **options)
        self._episodes = episodes = Episodes(game, seats, read_options(options))
        self._seats = {f"p{seat}": seat for seat in sorted(episodes.seats)}
        self.possible_agents, self.agents = list(self._seats), list[str]()
        self.actions, self.planes = episodes.actions, episodes.planes.names
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {agent: episodes.observation_space() for agent in self._seats}
        self.render_mode = episodes.options.render_mode
        self.metadata = {"name": episodes.name, "render_modes": RENDER_MODES, "render_fps": episodes.frames_a_second}
        self._random = seeding.np_random()[0]

    @property
    def play(self) -> Play:
        return self._episodes.play

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def observe(self, agent: str) -> Any:
        return self._episodes.observe(self._seats[agent])

    def render(self) -> Any:
        return self._episodes.render(None)

    def close(self) -> None:
        self._episodes.close()

    def _begin(self, seed: int | None) -> None:
        if seed is not None:
            self._random = seeding.np_random(seed)[0]
        self._episodes.reset(int(self._random.integers(SEEDS)) if seed is None else seed)
        self.agents = list(self._seats)

    def _act(self, actions: dict[str, Any]) -> dict[str, float]:
        for agent in actions.keys() - self._seats.keys():
            raise unknown_in_call("agent", str(agent), self._seats)
        rewards = self._episodes.step({self._seats[agent]: action for agent, action in actions.items()})
        return {agent: rewards[seat] for agent, seat in self._seats.items()}

    def _infos(self) -> dict[str, dict[str, Any]]:
        return {agent: self._episodes.info(seat) for agent, seat in self._seats.items()}

    def _endings(self) -> tuple[dict[str, bool], dict[str, bool]]:
        return dict.fromkeys(self._seats, self._episodes.is_over), dict.fromkeys(
            self._seats, self._episodes.is_cut_short
        )


class GameParallelEnv(_Seats, ParallelEnv):  # type: ignore[misc]
    """All agents act at once. In a turn game, only the action of the one to move counts."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Any]:
        self._begin(seed)
        return {agent: self.observe(agent) for agent in self.agents}, self._infos()

    def step(self, actions: dict[str, Any]) -> tuple[Any, Any, Any, Any, Any]:
        if not self.agents:
            return {}, {}, {}, {}, {}
        rewards, observations = self._act(actions), {agent: self.observe(agent) for agent in self.agents}
        if self._episodes.is_over or self._episodes.is_cut_short:
            self.agents = []
        return observations, rewards, *self._endings(), self._infos()


class GameAecEnv(_Seats, AECEnv):  # type: ignore[misc]
    """Agents act one by one. In real time, the ticks run once each has chosen."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self._chosen: dict[str, Any] = {}
        self._skip_agent_selection = None
        if self._episodes.is_over:
            self.rewards = self._act({})
            self._accumulate_rewards()
        self._look()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[agent], self._chosen[agent] = 0.0, action
        if self._episodes.seat_to_act is None and len(self._chosen) < len(self.agents):
            self._clear_rewards()
            self.agent_selection: str = self.agents[len(self._chosen)]
            return
        chosen, self._chosen = self._chosen, {}
        self.rewards = self._act(chosen)
        self._accumulate_rewards()
        self._look()

    def _look(self) -> None:
        (self.terminations, self.truncations), self.infos = self._endings(), self._infos()
        to_act = f"p{self._episodes.seat_to_act}"
        self.agent_selection = to_act if to_act in self.agents else self.agents[0]


def make_parallel_env(game: str | Path, level: str | Path | None = None, **options: Any) -> GameParallelEnv:
    """A PettingZoo environment for the `seats`, by default all. Raises ContentError."""
    return GameParallelEnv(game, level=level, **options)


def make_aec_env(game: str | Path, level: str | Path | None = None, **options: Any) -> GameAecEnv:
    """As `make_parallel_env`, with the agents taking turns."""
    return GameAecEnv(game, level=level, **options)
