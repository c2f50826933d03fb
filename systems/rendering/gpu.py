"""Makes OpenGL objects, and owns them until they are released."""

import functools
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import moderngl
from PIL import Image

from ecs_games.errors import MachineError

T = TypeVar("T")
Format = Sequence[tuple[str, int]]
NO_OPENGL = (
    "drawing needs OpenGL 3.3, which this machine does not offer ({reason})\n"
    "on Debian or Ubuntu: sudo apt-get install libgl1 libegl1 libgl1-mesa-dri libxrender1\n"
    "elsewhere, update the graphics driver"
)
_SHADERS = Path(__file__).parent / "shaders"


@functools.cache
def headless_context() -> moderngl.Context:
    """A context that needs no window, one for the whole process. Raises MachineError."""
    reasons = []
    attempts: list[dict[str, Any]] = [{"backend": "egl"}, {}]  # EGL needs no display, but only Linux has it
    for options in attempts:
        try:
            return moderngl.create_context(require=330, standalone=True, **options)
        except Exception as error:  # glcontext raises nothing more exact
            reasons.append(str(error))
    raise MachineError(NO_OPENGL.format(reason="; ".join(reasons)))


def is_software(context: moderngl.Context) -> bool:
    name = context.info["GL_RENDERER"].lower()
    return any(word in name for word in ("llvmpipe", "softpipe", "swiftshader", "software", "basic render"))


class Shelf:
    """OpenGL objects by key. ModernGL frees nothing by itself, so everything is made through one of these."""

    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self._items: dict[Hashable, tuple[Any, list[Any]]] = {}
        self._used: set[Hashable] = set()
        self._making: list[list[Any]] = []

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` returned for this key. All that it made through this shelf goes when the key does."""
        if key not in self._items:
            made: list[Any] = []
            self._making.append(made)
            try:
                self._items[key] = (make(), made)
            finally:
                self._making.pop()
        self._used.add(key)
        found: T = self._items[key][0]
        return found

    def own(self, item: T) -> T:
        self._making[-1].append(item)
        return item

    def sweep(self, spare: int = 0) -> None:
        """If more than `spare` keys were not asked for since the last sweep, release them."""
        if len(self._items) - len(self._used) > spare:
            for key in [key for key in self._items if key not in self._used]:
                for item in self._items.pop(key)[1]:
                    item.release()
        self._used = set()

    def release(self) -> None:
        self._used = set()
        self.sweep()

    def program(self, name: str, *options: str) -> Any:
        """Both stages of a shader are in one file, and `options` are defined for it."""

        def make() -> moderngl.Program:
            source = (_SHADERS / "common.glsl").read_text("utf-8") + (_SHADERS / f"{name}.glsl").read_text("utf-8")
            head = "#version 330 core\n" + "".join(f"#define {option}\n" for option in options)
            return self.own(self.context.program(f"{head}#define VERTEX\n{source}", head + source))

        return self.get((name, options), make)

    def texture(self, image: Image.Image, mipmaps: bool = False) -> moderngl.Texture:
        texture = self.own(self.context.texture(image.size, 4, image.convert("RGBA").tobytes()))
        texture.repeat_x = texture.repeat_y = False
        if mipmaps:
            texture.build_mipmaps()
            if is_software(self.context):
                texture.filter = (moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR)
            else:
                texture.anisotropy = 8.0
        return texture

    def buffer(self, data: Any = None) -> moderngl.Buffer:
        return self.own(self.context.buffer(reserve=64, dynamic=True) if data is None else self.context.buffer(data))

    def array(
        self,
        program: Any,
        vertices: tuple[Any, Format],
        triangles: Any,
        instances: tuple[Any, Format] | None = None,
    ) -> moderngl.VertexArray:
        """A mesh, as data or in a buffer, bound to a program, with a buffer of per-instance values if given."""
        buffer = vertices[0] if isinstance(vertices[0], moderngl.Buffer) else self.buffer(vertices[0])
        content = [_bind(program, buffer, vertices[1], "")]
        content += [_bind(program, *instances, " /i")] if instances else []
        return self.own(self.context.vertex_array(program, content, self.buffer(triangles)))


def _bind(program: Any, buffer: moderngl.Buffer, layout: Format, suffix: str) -> tuple[Any, ...]:
    """Attributes that this variant of the shader does not use are skipped as padding."""
    used = [name for name, _ in layout if program.get(name, None) is not None]
    return (
        buffer,
        " ".join(f"{size}f" if name in used else f"{size}x4" for name, size in layout) + suffix,
        *used,
    )
