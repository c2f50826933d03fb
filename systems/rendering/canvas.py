"""What the drawing systems write one frame's commands to."""

import functools
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np

from ecs_games.components.appearance import Appearance
from ecs_games.components.scenery import Assets, Scenery
from ecs_games.ecs import World
from ecs_games.systems.rendering.frame import (
    NO_TEXTURE,
    Command,
    DrawQuads,
    DrawRectangle,
    DrawSprites,
    Program,
    Sampling,
    State,
)
from ecs_games.systems.rendering.gpu_cache import GpuCache
from ecs_games.systems.rendering.lens import PixelGrid
from ecs_games.systems.rendering.models import Picture
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.quads import COLORING, TURN, UNCOLORED, Batch, joined
from ecs_games.systems.rendering.reels import Reels, bitmap_of
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View

SOLID = State.DEPTH_TEST | State.DEPTH_WRITE | State.CULL
SEE_THROUGH = State.DEPTH_TEST | State.BLEND
ON_THE_FLOOR = np.array([(1.0, 0.0, 0.0), (0.0, 0.0, -1.0)])
PIXEL_ART = 32
"""An image no larger than this keeps its hard pixels, unless the content says otherwise."""


class Caches(NamedTuple):
    level: GpuCache
    """What lasts as long as the map."""
    chunks: GpuCache
    """Terrain, which goes when it has long been out of sight."""
    screen: GpuCache
    """The overlay and the sky, which change with the picture's size."""


class ImageTexture(NamedTuple):
    key: int
    width: int
    height: int
    see_through: bool
    smooth: bool
    is_cut_out: bool
    """Whether it has holes, and no pixel of it is ever drawn half seen."""

    @property
    def options(self) -> tuple[str, ...]:
        """Those that a shader needs to read it."""
        return ("PREMULTIPLIED",) if self.see_through and self.smooth else ()


class Canvas:
    def __init__(self, world: World, view: View, caches: Caches) -> None:
        assert view.lens is not None
        self.lens, self.caches = view.lens, caches
        self.commands: list[Command] = []
        self._assets, self._reels = world.resource(Assets), view.state(Reels)
        self._fog = ("FOG",) if view.wearer is not None else ()
        pixelated = world.resource(Scenery).pixelated
        self._pixelated = view.flat or None if pixelated is None else pixelated

    def bitmap(self, name: str) -> Bitmap:
        """The image that content calls by this name."""
        return bitmap_of(self._assets, name)

    def image(self, name: str, pixelated: bool | None = None) -> ImageTexture:
        """Whole."""
        return self._texture(name, lambda: self.bitmap(name), pixelated, Sampling.MIPMAPS)

    def cell(self, look: Appearance, cell: int) -> ImageTexture:
        """One frame of a look, as an image of its own."""
        reel = self._reels.of(look, self._assets)
        if not reel.is_cut:
            return self.image(reel.image, look.pixelated)
        frame = reel.frames[cell % len(reel.frames)].tolist()

        def cut() -> Bitmap:
            return reel.cut(self.bitmap(reel.image), cell)

        pixelated = self._pixelated is not False if look.pixelated is None else look.pixelated
        return self._texture((reel.image, *frame), cut, pixelated, Sampling.MIPMAPS)

    def _texture(
        self, name: Hashable, paint: Callable[[], Bitmap], pixelated: bool | None, smoothly: Sampling
    ) -> ImageTexture:
        pixelated = self._pixelated if pixelated is None else pixelated

        def make() -> ImageTexture:
            bitmap = paint()
            see_through = not bitmap.is_opaque()
            smooth = max(bitmap.size) > PIXEL_ART if pixelated is None else not pixelated
            bitmap = bitmap.premultiplied() if smooth and see_through else bitmap
            key = self.caches.level.add_texture(bitmap, smoothly if smooth else Sampling.NEAREST, not see_through)
            is_cut_out = see_through and not smooth and bitmap.is_all_or_nothing()
            return ImageTexture(key, *bitmap.size, see_through, smooth, is_cut_out)

        return self.caches.level.get(("image", name, pixelated, pixelated or smoothly), make)

    def picture(self, picture: Picture) -> ImageTexture:
        return self.image(picture) if isinstance(picture, str) else self.cell(picture, picture.cell)

    def surface(self, shader: str, picture: Picture | None, *options: str) -> tuple[Program, int]:
        """The program and the texture for a solid surface, with an image or with none."""
        if picture is None:
            return Program(shader, (*self._fog, *options)), NO_TEXTURE
        texture = self.picture(picture)
        textured = ("TEXTURED", "CUT_OUT") if texture.see_through else ("TEXTURED",)
        return Program(shader, (*self._fog, *textured, *texture.options, *options)), texture.key

    def quads(self, batches: Iterable[Batch], grid: PixelGrid | None = None, behind_all: bool = False) -> None:
        """Draw parts of images flat on the map, or on a grid that slides against it."""
        grid = grid or self.lens.grid
        assert grid is not None
        for image, pixelated, rows, options in joined(batches):
            # Mipmaps would mix the cells of a sheet.
            texture = self._texture(image, functools.partial(self.bitmap, image), pixelated, Sampling.LINEAR)
            options += texture.options
            if tinted := np.count_nonzero(rows[:, COLORING] != UNCOLORED):
                options += ("TINTED",)
            elif texture.is_cut_out:  # in software, that takes two thirds of the time of blending
                options += ("CUT_OUT",)
            if texture.smooth or not grid.is_whole or np.count_nonzero(rows[:, TURN]):
                options += ("CLAMPED",)
            state = State.BLEND if tinted or (texture.see_through and not texture.is_cut_out) else State.NONE
            state = state | State.DEPTH_TEST if behind_all else state
            rows = np.ascontiguousarray(rows, "f4")
            self.commands.append(DrawQuads(Program("quad", options), state, texture.key, rows, grid[:4]))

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
        options: tuple[str, ...] = (),
    ) -> None:
        """Draw a texture over a rectangle: left, top, width and height, as shares of the picture."""
        program = Program("flat", (*self._fog, *options))
        self.commands.append(DrawRectangle(program, state, texture, rectangle, opacity, depth))


def sprite_rows(centres: Array, width: Any, height: Any, color: Any, opacity: Any) -> Array:
    rows = np.empty((len(centres), 9), "f4")
    rows[:, :3], rows[:, 3], rows[:, 4], rows[:, 5:8], rows[:, 8] = centres, width, height, color, opacity
    return rows
