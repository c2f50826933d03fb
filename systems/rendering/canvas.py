"""What the drawing systems write one frame's commands to."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ecs_games.components.scenery import Assets
from ecs_games.ecs import World
from ecs_games.systems.rendering import painting
from ecs_games.systems.rendering.frame import NO_TEXTURE, Command, DrawRectangle, DrawSprites, Program, Sampling, State
from ecs_games.systems.rendering.gpu_cache import GpuCache
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.space import Array

SOLID = State.DEPTH_TEST | State.DEPTH_WRITE | State.CULL
SEE_THROUGH = State.DEPTH_TEST | State.BLEND
ON_THE_FLOOR = np.array([(1.0, 0.0, 0.0), (0.0, 0.0, -1.0)])
_FLAT = Program("flat")
_PIXEL_ART = 32
"""An image no larger than this keeps its hard pixels."""


@dataclass(frozen=True)
class Caches:
    level: GpuCache
    """What lasts as long as the map."""
    chunks: GpuCache
    """Terrain, which goes when it has long been out of sight."""
    screen: GpuCache
    """The overlay and the sky, which change with the picture's size."""


@dataclass(frozen=True)
class ImageTexture:
    key: int
    width: int
    height: int
    see_through: bool


class Canvas:
    def __init__(self, world: World, lens: Lens, caches: Caches, foggy: bool) -> None:
        self.lens, self.caches = lens, caches
        self.commands: list[Command] = []
        self._paths = world.resource(Assets).paths
        self._fog = ("FOG",) if foggy else ()

    def bitmap(self, name: str) -> Bitmap:
        """The image that content calls by this name."""
        return painting.painter().decode(self._paths[name])

    def image(self, name: str) -> ImageTexture:
        def make() -> ImageTexture:
            bitmap = self.bitmap(name)
            see_through = not bitmap.is_opaque()
            sampling = Sampling.NEAREST if max(bitmap.size) <= _PIXEL_ART else Sampling.MIPMAPS
            key = self.caches.level.add_texture(bitmap, sampling, repeats=not see_through)
            return ImageTexture(key, *bitmap.size, see_through)

        return self.caches.level.get(("image", name), make)

    def surface(self, shader: str, image: str | None, *options: str) -> tuple[Program, int]:
        """The program and the texture for a solid surface, with an image or with none."""
        if image is None:
            return Program(shader, (*self._fog, *options)), NO_TEXTURE
        texture = self.image(image)
        textured = ("TEXTURED", "CUT_OUT") if texture.see_through else ("TEXTURED",)
        return Program(shader, (*self._fog, *textured, *options)), texture.key

    def sprites(
        self, rows: Array, axes: Array, *options: str, texture: int = NO_TEXTURE, state: State = SEE_THROUGH
    ) -> None:
        """Draw a quad for each of `sprite_rows`, spanned by the first two axes. With no texture it is a dot."""
        if len(rows):
            program = Program("sprite", (*self._fog, *(("TEXTURED",) if texture else ()), *options))
            right, up = map(tuple, axes[:2].tolist())
            self.commands.append(DrawSprites(program, state, texture, np.ascontiguousarray(rows, "f4"), right, up))

    def rectangle(
        self,
        texture: int,
        rectangle: tuple[float, float, float, float],
        opacity: float = 1.0,
        state: State = State.BLEND,
        depth: float = 0.0,
    ) -> None:
        """Draw a texture over a rectangle: left, top, width and height, as shares of the picture."""
        self.commands.append(DrawRectangle(_FLAT, state, texture, rectangle, opacity, depth))


def sprite_rows(centres: Array, width: Any, height: Any, color: Any, opacity: Any) -> Array:
    rows = np.empty((len(centres), 9), "f4")
    rows[:, :3], rows[:, 3], rows[:, 4], rows[:, 5:8], rows[:, 8] = centres, width, height, color, opacity
    return rows
