"""Draws as the window does on a software renderer, but into a framebuffer."""

from collections.abc import Sequence

from PIL import Image

from ecs_games.frontend.renderer import Renderer
from ecs_games.systems.rendering.gl.context import headless_context
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem


class Screen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size, self._context = size, headless_context()
        self.name: str = self._context.info["GL_RENDERER"]
        self._renderer = Renderer(self._context, samples=0)
        self._target = self._context.simple_framebuffer(size)

    def draw(self, scene: Scene, overlay: Sequence[OverlayItem]) -> None:
        self._renderer.draw(scene, overlay, self._target, self.size)
        self._context.finish()

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", self.size, self._target.read()).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
