"""Opens OpenGL."""

import functools
from typing import Any

import moderngl

from ecs_games.errors import MachineError

Context = moderngl.Context
NO_OPENGL = (
    "drawing needs OpenGL 3.3, which this machine does not offer ({reason})\n"
    "on Debian or Ubuntu: sudo apt-get install libgl1 libegl1 libgl1-mesa-dri libxrender1\n"
    "elsewhere, update the graphics driver"
)


@functools.cache
def headless_context() -> Context:
    """A context that needs no window, one for the whole process. Raises MachineError."""
    reasons = []
    attempts: list[dict[str, Any]] = [{"backend": "egl"}, {}]  # EGL needs no display, but only Linux has it
    for options in attempts:
        try:
            return moderngl.create_context(require=330, standalone=True, **options)
        except Exception as error:  # glcontext raises nothing more exact
            reasons.append(str(error))
    raise MachineError(NO_OPENGL.format(reason="; ".join(reasons)))


def window_context() -> Context:
    """That of the window that is current."""
    return moderngl.create_context(require=330)


def is_software(context: Context) -> bool:
    name = context.info["GL_RENDERER"].lower()
    return any(word in name for word in ("llvmpipe", "softpipe", "swiftshader", "software", "basic render"))
