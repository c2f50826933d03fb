"""The picture behind a title screen or a finale."""

import functools
import math

from ecs_games.components.scenery import Assets, Scenery
from ecs_games.frontend.menus import Look
from ecs_games.frontend.menus.menu import dimming
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.painting import Bitmap, painter
from ecs_games.systems.rendering.reels import bitmap_of
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, place


def lay_out_backdrop(scene: Scene, image: str | None, look: Look) -> list[OverlayItem]:
    """With no image, the scene shows through."""
    if image is None:
        return [dimming(look, 0.45)]
    pixelated = scene.world.resource(Scenery).pixelated
    hard = scene.view.flat if pixelated is None else pixelated
    picture = _covering(bitmap_of(scene.world.resource(Assets), image), look.size, hard)
    return [dimming(look, 1.0), place(picture, 0, 0)]


@functools.lru_cache(maxsize=2)
def _covering(picture: Bitmap, size: PixelSize, hard: bool) -> Bitmap:
    if hard:
        zoom = math.ceil(max(size[0] / picture.width, size[1] / picture.height))
        picture = Bitmap.of(picture.array().repeat(zoom, 0).repeat(zoom, 1))
    return painter().resize(picture, size, "linear" if hard else "cubic", crop=True)
