"""Joins the two halves of drawing. The window, picture files and the phone all come through here."""

from collections.abc import Sequence
from typing import Any

from PIL import Image

from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.gl.context import Context
from ecs_games.systems.rendering.gl.output import Output
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem


class Renderer:
    """Call `release` when done with it."""

    def __init__(self, context: Context, samples: int = 4) -> None:
        self.context = context
        self._composer, self._output = Composer(), Output(context, samples)

    def draw(self, scene: Scene, overlay: Sequence[OverlayItem], target: Any, size: PixelSize) -> None:
        self._output.show(self._composer.compose(scene, overlay, size), target)

    def picture(self, scene: Scene, overlay: Sequence[OverlayItem], size: PixelSize) -> Image.Image:
        pixels = self._output.read(self._composer.compose(scene, overlay, size))
        return Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, -1).convert("RGB")

    def release(self) -> None:
        self._output.release()
        self._composer = Composer()
