"""Turns a scene and its overlay into a frame."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ecs_games.components.scenery import Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering import backdrops, camera, flat_map, flat_sprites, hitboxes, passes, sky
from ecs_games.systems.rendering.canvas import Caches, Canvas
from ecs_games.systems.rendering.frame import Command, DrawRectangle, Frame, PixelSize, Program, Sampling, State
from ecs_games.systems.rendering.gpu_cache import GpuCache, Uploads
from ecs_games.systems.rendering.hooks import LayerHook, Visuals
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.seams import seam_uniforms
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.rendering.terrain import SUN
from ecs_games.systems.rendering.view import View
from ecs_games.systems.rendering.widgets import DARK, OverlayItem, wash

_SPARE_CHUNKS, _SPARE_BITMAPS = 64, 8
_PAIN = rgb("#ff1030")
_SHINE = np.array((-0.4, 0.62, 0.675))
"""The normal that catches a highlight, in the lens's axes."""


class Composer:
    """Remembers what its earlier frames gave to the GPU."""

    def __init__(self) -> None:
        self._uploads = uploads = Uploads()
        self._caches = Caches(GpuCache(uploads), GpuCache(uploads), GpuCache(uploads))
        self._tilemap: TileMap | None = None

    def compose(self, scene: Scene, overlay: Sequence[OverlayItem], size: PixelSize) -> Frame:
        world, view, caches = scene.world, scene.view, self._caches
        if not _is_same_level(world.resource(TileMap), self._tilemap):
            self._tilemap = world.resource(TileMap)
            for cache in (caches.level, caches.chunks, caches.screen):
                cache.clear()
        scene.aim(size)
        assert view.lens is not None
        canvas = Canvas(world, view, caches)
        for draw in (_flat_layers if view.flat else _layers)(scene.visuals):
            draw(world, view, canvas)
        _spare_depth_tests(canvas.commands)
        canvas.commands += [overlay_command(item, caches.screen, size) for item in overlay]
        caches.chunks.sweep(_SPARE_CHUNKS)
        caches.screen.sweep(_SPARE_BITMAPS)
        scenery = passes.lit_scenery(world, view)
        pain = _pain(view)
        uniforms = _uniforms(scenery, view.lens) | seam_uniforms(world, view) | {"u_wash": (*_PAIN, pain)}
        red, green, blue = (far + (near - far) * pain for far, near in zip(rgb(scenery.sky[-1]), _PAIN, strict=True))
        return Frame(size, (red, green, blue), uniforms, canvas.commands, *self._uploads.take())


def overlay_command(item: OverlayItem, cache: GpuCache, size: PixelSize) -> DrawRectangle:
    """Filtering would change nothing in a bitmap that is one colour, or lies on the picture's own pixels."""
    bitmap, (width, height) = item.bitmap, size
    is_exact = bitmap.size == (1, 1) or (item.width, item.height, item.x % 1, item.y % 1) == (*bitmap.size, 0, 0)
    sampling = Sampling.NEAREST if is_exact else Sampling.LINEAR
    texture = cache.texture((bitmap, sampling), lambda: bitmap, sampling)
    shares = (item.x / width, item.y / height, item.width / width, item.height / height)
    return DrawRectangle(Program("flat"), State.BLEND, texture, shares, item.opacity)


def _is_same_level(tilemap: TileMap, other: TileMap | None) -> bool:
    """A map whose tiles have been changed keeps its size and its table of terrain."""
    if other is None or tilemap.tiles is not other.tiles:
        return False
    return (tilemap.grid.width, tilemap.grid.height) == (other.grid.width, other.grid.height)


def _layers(visuals: Visuals) -> tuple[LayerHook, ...]:
    return (
        passes.draw_terrain,
        sky.draw_sky,
        sky.draw_clouds,
        backdrops.draw_backdrops,
        *visuals.layers["floor"],
        *visuals.layers["above_floor"],
        passes.draw_shadows,
        passes.draw_halos,
        passes.draw_models,
        passes.draw_sprites,
        passes.draw_sparks,
        *visuals.layers["front"],
        hitboxes.draw_hitboxes,
    )


def _flat_layers(visuals: Visuals) -> tuple[LayerHook, ...]:
    """From the back to the front."""
    return (
        sky.draw_sky,
        sky.draw_clouds,
        backdrops.draw_backdrops,
        flat_map.draw_map_behind,
        passes.draw_terrain,
        *visuals.layers["floor"],
        *visuals.layers["above_floor"],
        passes.draw_shadows,
        passes.draw_halos,
        passes.draw_models,
        flat_sprites.draw_flat_sprites,
        flat_map.draw_map_in_front,
        passes.draw_sparks,
        *visuals.layers["front"],
        _hide_other_rooms,
        _hide_what_is_underground,
        hitboxes.draw_hitboxes,
    )


def _hide_other_rooms(world: World, view: View, canvas: Canvas) -> None:
    if not (camera.shows_one_room(world, view, canvas.lens.size) and view.focus and (grid := canvas.lens.grid)):
        return
    width, height = canvas.lens.size
    left, right = (round(grid.left + side * grid.across) / width for side in view.focus[::2])
    top, bottom = (round(grid.top + side * grid.down) / height for side in view.focus[1::2])
    black = canvas.caches.level.texture("black", lambda: wash("#000000"), Sampling.NEAREST)
    for bar in ((0, 0, left, 1), (right, 0, 1 - right, 1), (0, 0, 1, top), (0, bottom, 1, 1 - bottom)):
        if bar[2] > 0 and bar[3] > 0:
            canvas.rectangle(black, bar)


def _hide_what_is_underground(world: World, view: View, canvas: Canvas) -> None:
    """A pad or a bar lifts a side view's ground off the picture's edge, where the sky would show beneath it."""
    if view.space.side_view and view.insets[1] and (grid := canvas.lens.grid):
        top = round(grid.top + world.resource(TileMap).grid.height * grid.down) / canvas.lens.size[1]
        if top < 1:
            dark = canvas.caches.level.texture(DARK, lambda: wash(DARK), Sampling.NEAREST)
            canvas.rectangle(dark, (0, top, 1, 1 - top))


def _spare_depth_tests(commands: list[Command]) -> None:
    """Until something has written a depth, every test would pass."""
    for index, command in enumerate(commands):
        if State.DEPTH_WRITE in command.state:
            return
        if State.DEPTH_TEST in command.state:
            commands[index] = replace(command, state=command.state ^ State.DEPTH_TEST)


def _pain(view: View) -> float:
    """In first person there is no body to flash, so the whole scene does, by this much."""
    row = view.actors.row_of.get(view.wearer or 0)
    flash = 0.0 if row is None else float(view.stance.flash[row])
    return flash * 0.6 if flash > 0.02 else 0.0


def _uniforms(scenery: Scenery, lens: Lens) -> dict[str, tuple[float, ...]]:
    return {
        "u_matrix": tuple(lens.matrix.T.ravel().tolist()),
        "u_pixels": lens.size,
        "u_eye": tuple(lens.eye.tolist()),
        "u_to_sun": tuple(SUN.tolist()),
        "u_shine": tuple((_SHINE @ lens.axes).tolist()),
        "u_fog": (*rgb(scenery.sky[-1]), 1 / scenery.fog),
        "u_sun": rgb(scenery.sun),
        "u_ambient": rgb(scenery.ambient),
    }
