"""Makes a texture's smaller levels for a software renderer.

Left to itself, that compiles a shader for each kind of size, which takes a tenth of a second and is in no cache.
"""

import ctypes
from collections.abc import Iterator
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from ecs_games.systems.rendering.frame import TextureData

_TEXTURE_2D, _RGBA8, _RGBA, _UNSIGNED_BYTE = 0x0DE1, 0x8058, 0x1908, 0x1401
_TEX_IMAGE_2D = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)(None, *[ctypes.c_int] * 8, ctypes.c_char_p)
_MOST_PIXELS = 2**21
"""Beyond this, the shader wins back that time."""


def add_mipmaps(texture: moderngl.Texture, data: TextureData) -> None:
    """ModernGL has no call that adds a level, so this asks its loader for OpenGL's."""
    if texture.width * texture.height > _MOST_PIXELS:
        texture.build_mipmaps()
        return
    context: Any = texture.ctx
    set_level = _TEX_IMAGE_2D(context.mglo._context.load_opengl_function("glTexImage2D"))
    texture.use(context.default_texture_unit)
    for level, pixels in enumerate(_smaller_levels(data), 1):
        height, width, _ = pixels.shape
        set_level(_TEXTURE_2D, level, _RGBA8, width, height, 0, _RGBA, _UNSIGNED_BYTE, pixels.tobytes())


def _smaller_levels(data: TextureData) -> Iterator[NDArray[Any]]:
    """By row and column, down to one pixel."""
    pixels = np.frombuffer(data.pixels, "u1").reshape(data.size[1], data.size[0], 4)
    while pixels.shape[:2] != (1, 1):
        for _ in range(2):
            pixels = _halved(pixels).swapaxes(0, 1)
        yield pixels


def _halved(rows: NDArray[Any]) -> NDArray[Any]:
    """As OpenGL's linear filter would: each new row mixes the two that are nearest to its middle."""
    count = len(rows) // 2
    if not count:
        return rows
    above, share = np.divmod((np.arange(count) + 0.5) * len(rows) / count - 0.5, 1)
    first, weight = above.astype(int), (share * 256).round().astype("u2")[:, None, None]
    mixed: NDArray[Any] = (rows[first] * (256 - weight) + rows[first + 1] * weight + 128) >> 8
    return mixed.astype("u1")
