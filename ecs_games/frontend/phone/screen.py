"""Draws one browser's frames, as sharp as the machine has time for."""

import io
import math
import time
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from ecs_games.frontend.phone import limits
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.sharpness import Sharpness
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.gl.context import Context, is_software
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem

_DENSEST = 2.0
"""Frame pixels to a CSS pixel. Edges look smooth at this, for a third of what multisampling costs in software."""
_SCALES = (1.0, 0.75, 0.5)
_SECONDS_A_FRAME = 0.036
_QUALITY = 82


def frame_size(width: float, height: float, density: float) -> PixelSize:
    """For a viewport of this many CSS pixels."""
    width, height = max(1.0, width), max(1.0, height)
    fits = min(limits.LONGEST_SIDE / max(width, height), math.sqrt(limits.FRAME_PIXELS / (width * height)))
    scale = min(density, _DENSEST, fits)
    return max(limits.SHORTEST_SIDE, int(width * scale)), max(limits.SHORTEST_SIDE, int(height * scale))


def encode(picture: Image.Image) -> bytes:
    """Safe on any thread."""
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()


class Screen:
    """Call `release` when done with it."""

    def __init__(self, context: Context) -> None:
        with context:
            self.software = is_software(context)
            self._renderer = Renderer(context, samples=0 if self.software else 4)
        self._sharpness = Sharpness(_SCALES, _SECONDS_A_FRAME)

    def draw(self, scene: Scene, overlay: Sequence[OverlayItem], size: PixelSize, moving: bool) -> Image.Image:
        """Motion may come out smaller than `size`. A turn game's is brief, so it is never the smallest."""
        wanted = self._sharpness.scale
        scale = 1.0 if not moving else max(wanted, _SCALES[1]) if scene.view.turn_based else wanted
        began = time.perf_counter()
        with self._renderer.context:
            picture = self._draw_scaled(scene, overlay, size, scale)
        if moving or scale == wanted:
            self._sharpness.note(time.perf_counter() - began)
        return picture

    def release(self) -> None:
        with self._renderer.context:
            self._renderer.release()

    def _draw_scaled(self, scene: Scene, overlay: Sequence[OverlayItem], size: PixelSize, scale: float) -> Image.Image:
        """The layout and the picking stay at the full size, so that nothing shifts when the scale changes."""
        small = (round(size[0] * scale), round(size[1] * scale))
        shrunk = [
            replace(item, x=item.x * scale, y=item.y * scale, width=item.width * scale, height=item.height * scale)
            for item in overlay
        ]
        top, bottom = scene.view.insets
        scene.view.insets = (top * scale, bottom * scale)
        try:
            return self._renderer.picture(scene, shrunk, small)
        finally:
            scene.view.insets = (top, bottom)
            scene.aim(size)
