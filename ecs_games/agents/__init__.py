"""Any game as a Gymnasium or a PettingZoo environment. It needs the extra: pip install "ecs-games[agents]"."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    error.add_note('ecs_games.agents needs the extra "agents": pip install ".[agents]" in a clone')
    raise

from ecs_games.agents.many_seats import make_aec_env, make_parallel_env
from ecs_games.agents.one_seat import make_env
from ecs_games.loading.folder import shipped_folder, shipped_games

__all__ = ["make_aec_env", "make_env", "make_parallel_env"]

for _game in shipped_games():
    gymnasium.register(
        f"ecs_games/{_game.replace('/', '-')}-v0",
        "ecs_games.agents.one_seat:GameEnv",
        kwargs={"game": str(shipped_folder(_game))},
    )
