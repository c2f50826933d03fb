"""Paints the icons of a HUD line."""

import functools
import math

import numpy as np

from ecs_games.components.appearance import Appearance
from ecs_games.components.scenery import Assets, Scenery
from ecs_games.systems.hud import Icons
from ecs_games.systems.rendering.canvas import PIXEL_ART
from ecs_games.systems.rendering.painting import Bitmap, Stamp, painter, rgba
from ecs_games.systems.rendering.reels import Reels, bitmap_of
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.space import Array

_EMPTY_TINT = (0.2, 0.22, 0.3, 0.7)
_WIDEST_ICON = 4
"""In heights."""


class IconPainter:
    """One view's. It keeps what it has painted, since a bitmap names its texture."""

    def __init__(self) -> None:
        self.paint = functools.lru_cache(maxsize=64)(_paint)


def _paint(scene: Scene, icons: Icons, height: int, widest: int) -> Bitmap:
    """About `height` tall each, from the left, in as many rows as it takes."""
    full = _picture(scene, icons.full, height)
    empty = _picture(scene, icons.empty, height) if icons.empty else full * _EMPTY_TINT
    full, empty, half = _aligned([full, empty, _picture(scene, icons.half, height) if icons.half else full])
    tall, wide = full.shape[:2]
    if not icons.half:
        half = np.hstack([full[:, : wide // 2], empty[:, wide // 2 :]])
    whole, begun, total = math.floor(icons.count), math.ceil(icons.count), math.ceil(icons.total)
    shown = [Bitmap.of(full)] * whole + [Bitmap.of(half)] * (begun - whole) + [Bitmap.of(empty)] * (total - begun)
    gap = max(1, height // 16)
    columns = max(1, min(len(shown), (widest + gap) // (wide + gap)))
    rows = max(1, math.ceil(len(shown) / columns))
    stamps = [
        Stamp(bitmap, (index % columns * (wide + gap), index // columns * (tall + gap)))
        for index, bitmap in enumerate(shown)
    ]
    return painter().paint((columns * (wide + gap) - gap, rows * (tall + gap) - gap), (0, 0, 0, 0), stamps)


def _picture(scene: Scene, look: Appearance, height: int) -> Array:
    assets = scene.world.resource(Assets)
    reel = scene.view.state(Reels).of(look, assets)
    cell = reel.cut(bitmap_of(assets, reel.image), look.cell)
    usual = reel.is_cut or scene.view.flat or max(cell.size) <= PIXEL_ART
    pixelated = next(
        choice for choice in (look.pixelated, scene.world.resource(Scenery).pixelated, usual) if choice is not None
    )
    scale = height / max(cell.height, cell.width / _WIDEST_ICON)
    if pixelated and (zoom := int(scale + 0.5)):
        pixels = cell.array().repeat(zoom, axis=0).repeat(zoom, axis=1)
    else:
        size = max(1, round(cell.width * scale)), max(1, round(cell.height * scale))
        pixels = painter().resize(cell, size, "lanczos").array()
    tinted: Array = pixels * np.array(rgba(look.color)) // 255
    return tinted


def _aligned(pictures: list[Array]) -> list[Array]:
    """Centred on one size, less the margin that is clear in them all."""
    tall, wide = np.max([picture.shape[:2] for picture in pictures], axis=0)
    stack = np.zeros((len(pictures), tall, wide, 4), "u1")
    for layer, picture in zip(stack, pictures, strict=True):
        height, width = picture.shape[:2]
        layer[(tall - height) // 2 :, (wide - width) // 2 :][:height, :width] = picture
    rows, columns = np.nonzero(stack[..., 3].any(axis=0))
    return list(stack[:, rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] if len(rows) else stack)
