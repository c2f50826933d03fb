"""Joins the two halves of drawing. The window, picture files and the phone all come through here."""

from collections.abc import Sequence
from typing import Any

from PIL import Image

from ecs_games.components.scenery import Scenery
from ecs_games.systems.rendering.composer import Composer, overlay_command
from ecs_games.systems.rendering.frame import Command, Frame, PixelSize
from ecs_games.systems.rendering.gl.context import Context
from ecs_games.systems.rendering.gl.output import Output
from ecs_games.systems.rendering.gpu_cache import GpuCache, Uploads
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.rendering.widgets import OverlayItem

_SPARE_BITMAPS = 8
_GRAINS = (1, 2, 3)
"""In software, smoothing any size but whole squares costs what it saves."""


def grains_for(scene: Scene) -> tuple[int, ...]:
    """Those that suit a scene as it was last aimed, from the finest. Each pixel of flat art must be whole squares."""
    view = scene.view
    if not (view.flat and view.lens and view.lens.grid) or scene.world.resource(Scenery).pixelated is False:
        return _GRAINS
    zoom = view.lens.grid.across / view.tile_pixels[0]
    return (1, *[grain for grain in range(2, int(zoom) + 1) if zoom % grain == 0][: len(_GRAINS) - 1])


class Renderer:
    """Call `release` when done with it."""

    def __init__(self, context: Context, samples: int = 4) -> None:
        self.context = context
        self._composer, self._output = Composer(), Output(context, samples)

    def draw(self, scene: Scene, overlay: Sequence[OverlayItem], target: Any, size: PixelSize, grain: int = 1) -> None:
        """The scene is drawn in squares of `grain` pixels. The overlay and picking keep `size`."""
        self._output.show(self._composer.compose(scene, overlay, size), target, grain, sharp=len(overlay))

    def picture(self, scene: Scene, overlay: Sequence[OverlayItem], size: PixelSize) -> Image.Image:
        pixels = self._output.read(self._composer.compose(scene, overlay, size))
        return Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, -1).convert("RGB")

    def release(self) -> None:
        self._output.release()
        self._composer = Composer()


class OverlayRenderer:
    """Draws an overlay on a plain colour, where there is no scene. Call `release` when done with it."""

    def __init__(self, context: Context) -> None:
        self._uploads = Uploads()
        self._cache, self._output = GpuCache(self._uploads), Output(context, samples=0)

    def draw(self, color: str, overlay: Sequence[OverlayItem], target: Any, size: PixelSize) -> None:
        commands: list[Command] = [overlay_command(item, self._cache, size) for item in overlay]
        self._cache.sweep(_SPARE_BITMAPS)
        self._output.show(Frame(size, rgb(color), {}, commands, *self._uploads.take()), target)

    def release(self) -> None:
        self._output.release()
