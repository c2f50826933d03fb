"""A minimal Arcade program, up to its first frame."""

from collections.abc import Callable
from typing import Any

from tools.bench import swarm
from tools.bench.first_frame import start_up_workload
from tools.bench.workload import Workload


def run() -> Workload:
    def program(watch: Callable[[Any], None]) -> None:
        import arcade

        window = arcade.Window(*swarm.PICTURE, antialiasing=False)
        sprites = arcade.SpriteList()
        sprites.append(arcade.Sprite(swarm.IMAGE, scale=16, center_x=window.center_x, center_y=window.center_y))

        def on_draw() -> None:
            window.clear()
            sprites.draw()

        window.on_draw = on_draw
        watch(window)
        arcade.run()

    return start_up_workload(program)
