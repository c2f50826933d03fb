"""Draws a scene and its overlay into a framebuffer. The window and picture files both come through here."""

import warnings
from collections.abc import Sequence
from typing import Any

import moderngl
from PIL import Image

from ecs_games.components.scenery import Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.systems.rendering import hitboxes, passes, sky
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.gpu import Shelf
from ecs_games.systems.rendering.plates import Placed
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.space import rgb

LAYERS = (
    (passes.draw_terrain, True),
    (sky.draw_sky, False),
    (sky.draw_clouds, False),
    ("floor", False),
    ("above_floor", False),
    (passes.draw_shadows, False),
    (passes.draw_halos, False),
    (passes.draw_models, True),
    (passes.draw_sprites, True),
    (passes.draw_sparks, False),
    ("front", False),
    (hitboxes.draw_hitboxes, False),
)
"""The drawing systems in order, each with whether it hides what is drawn later behind it."""


class Renderer:
    """Call `release` when done with it."""

    def __init__(self, context: moderngl.Context, samples: int = 4) -> None:
        self.context = context
        self.samples = min(samples, context.max_samples)
        self._canvas = Canvas(context)
        self._targets = Shelf(context)
        self._tilemap: TileMap | None = None

    def draw(self, scene: Scene, overlay: Sequence[Placed], target: Any, size: tuple[int, int]) -> None:
        context, canvas, world, view = self.context, self._canvas, scene.world, scene.view
        if world.resource(TileMap) is not self._tilemap:
            self._tilemap = world.resource(TileMap)
            for shelf in (canvas.chunks, canvas.level, canvas.plates):
                shelf.release()
        scene.aim(size)
        assert view.lens is not None
        surface = self._framebuffer(size, self.samples) if self.samples else target
        _bind(surface, size)
        surface.depth_mask = True
        surface.clear(*rgb(world.resource(Scenery).sky[-1]), 1.0)
        canvas.begin(world, view.lens, foggy=view.wearer is not None)
        # The picture's own alpha stays 1, or a desktop that honours it would show through the window.
        context.blend_func = (moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, moderngl.ZERO, moderngl.ONE)  # type: ignore[assignment]
        for system, hides in LAYERS:
            surface.depth_mask = hides
            if isinstance(system, str):
                for layer in scene.visuals.layers[system]:
                    layer(world, view, canvas)
            else:
                system(world, view, view.lens, canvas)
        context.enable_only(moderngl.BLEND)
        for item in overlay:
            texture = canvas.plates.get(item.plate, lambda item=item: canvas.plates.texture(item.plate.image))  # type: ignore[misc]
            rect = (item.x / size[0], item.y / size[1], item.width / size[0], item.height / size[1])
            canvas.blit(texture, rect, item.opacity)
        canvas.plates.sweep(spare=8)
        if surface is not target:
            self._resolve(surface, target, size)
        self._targets.sweep(spare=1)
        if (error := context.error) != "GL_NO_ERROR":
            warnings.warn(f"OpenGL reported {error}, so the picture may be wrong", RuntimeWarning, stacklevel=1)

    def picture(self, scene: Scene, overlay: Sequence[Placed], size: tuple[int, int]) -> Image.Image:
        target = self._framebuffer(size, 0)
        self.draw(scene, overlay, target, size)
        return Image.frombuffer("RGBX", size, target.read(components=4), "raw", "RGBX", 0, -1).convert("RGB")

    def release(self) -> None:
        # ModernGL goes back to the last framebuffer used whenever it makes one, even if that has been released.
        self.context.detect_framebuffer(0).use()
        self._canvas.release()
        self._targets.release()

    def _resolve(self, samples: moderngl.Framebuffer, target: Any, size: tuple[int, int]) -> None:
        """By way of a texture, since OpenGL copies samples only between equal formats, and a window's can be any."""
        context, own = self.context, self._targets.own

        def make() -> tuple[moderngl.Texture, moderngl.Framebuffer]:
            texture = own(context.texture(size, 4))
            texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
            return texture, own(context.framebuffer(texture))

        texture, resolved = self._targets.get(("resolved", size), make)
        _bind(resolved, size)
        context.copy_framebuffer(resolved, samples)
        _bind(target, size)
        context.enable_only(moderngl.NOTHING)
        self._canvas.blit(texture, (0, 1, 1, -1))

    def _framebuffer(self, size: tuple[int, int], samples: int) -> moderngl.Framebuffer:
        context, own = self.context, self._targets.own

        def make() -> moderngl.Framebuffer:
            color = own(context.renderbuffer(size, samples=samples))
            return own(context.framebuffer(color, own(context.depth_renderbuffer(size, samples=samples))))

        return self._targets.get((size, samples), make)


def _bind(framebuffer: Any, size: tuple[int, int]) -> None:
    """A window's own viewport and scissor go stale when it is resized."""
    framebuffer.viewport = framebuffer.scissor = (0, 0, *size)
    framebuffer.use()
