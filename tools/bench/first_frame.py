"""Notes when a pyglet window first shows a frame. Both we and Arcade draw in one."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

from tools.bench.workload import Workload


class _Seen(BaseException):
    """Leaves the program's own loop."""


def start_up_workload(program: Callable[[Callable[[Any], None]], object]) -> Workload:
    """`program` must pass its window to the function that it is given, before it draws."""

    def watch(window: Any) -> None:
        import pyglet

        flip = window.flip

        def flip_and_note() -> None:
            if work.figures:  # the picture is of the second frame, so that reading it is not timed
                from PIL import Image

                buffer: Any = pyglet.image.get_buffer_manager().get_color_buffer()
                shot = buffer.get_image_data()
                image = Image.frombytes("RGBA", (shot.width, shot.height), bytes(shot.get_bytes("RGBA")))
                work.picture = lambda: image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
                work.renderer = pyglet.gl.gl_info.get_renderer()
                raise _Seen
            flip()
            pyglet.gl.glFinish()
            work.figures["shown_at"] = time.time()

        window.flip = flip_and_note

    def run() -> None:
        with contextlib.suppress(_Seen):
            program(watch)

    work = Workload(run, warm_up=0, least=1, most=1)
    return work
