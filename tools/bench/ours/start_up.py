"""`ecs-games run`, up to its first frame."""

from collections.abc import Callable
from typing import Any

from tools.bench.first_frame import start_up_workload
from tools.bench.workload import Workload


def run(game: str) -> Workload:
    def program(watch: Callable[[Any], None]) -> None:
        from ecs_games.cli import main
        from ecs_games.frontend import window

        open_window = window.open_window

        def open_and_watch(title: str, size: tuple[int, int], fullscreen: bool) -> Any:
            opened = open_window(title, size, fullscreen)
            watch(opened[0])
            return opened

        window.open_window = open_and_watch
        main(["run", game, "--seed", "1", "--mute"])

    return start_up_workload(program)
