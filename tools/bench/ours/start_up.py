"""`ecs-games run`, up to its first frame."""

from collections.abc import Callable
from typing import Any

from tools.bench.first_frame import start_up_workload
from tools.bench.workload import Workload


def run(game: str) -> Workload:
    def program(watch: Callable[[Any], None]) -> None:
        # Nothing else is imported here, so that the command imports it when and how it does for a player.
        from ecs_games.cli import main
        from ecs_games.cli import run as command

        play = command._run

        def watch_and_play(window: Any) -> bool:
            watch(window._window)
            return play(window)

        command._run = watch_and_play
        main(["run", game, "--seed", "1", "--mute"])

    return start_up_workload(program)
