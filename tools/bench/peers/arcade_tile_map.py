"""A Tiled map in Arcade, with each layer cut into square SpriteLists, of which only those in sight are drawn."""

import gc
import itertools
from collections import defaultdict

import arcade

from tools.bench.scrolling import PICTURE, SHOWN, TILE, ZOOM, Landscape
from tools.bench.workload import Workload

_CHUNK = 32
"""A SpriteList's side in tiles."""


def scroll(columns: int, rows: int) -> Workload:
    window, landscape = arcade.Window(*PICTURE, antialiasing=False), Landscape(columns, rows)
    gc.disable()  # a sprite for each tile makes every collection slow
    with landscape.saved() as path:
        loaded = arcade.load_tilemap(path, hit_box_algorithm=arcade.hitbox.algo_bounding_box, lazy=True)
    layers = [_cut_up(sprites, rows) for sprites in loaded.sprite_lists.values()]
    for sprites in layers[0].values():
        sprites.blend = False  # the lowest layer is opaque
    camera, side = arcade.Camera2D(zoom=ZOOM), _CHUNK * SHOWN

    def frame(left: int, top: int) -> None:
        camera.position = ((left + PICTURE[0] / 2) / ZOOM, rows * TILE - (top + PICTURE[1] / 2) / ZOOM)
        camera.use()
        window.clear()
        across, down = (
            range(start // side, (start + length - 1) // side + 1)
            for start, length in zip((left, top), PICTURE, strict=True)
        )
        for chunks, place in itertools.product(layers, itertools.product(across, down)):
            if place in chunks:
                chunks[place].draw(pixelated=True)
        window.ctx.finish()

    for chunks in layers:  # or each would be sent to the GPU in the frame that first shows it
        for sprites in chunks.values():
            sprites.write_sprite_buffers_to_gpu()
    gc.freeze()
    gc.enable()
    return landscape.workload(frame, arcade.get_image, window.ctx.info.RENDERER)


def _cut_up(sprites: arcade.SpriteList, rows: int) -> dict[tuple[int, int], arcade.SpriteList]:
    chunks: dict[tuple[int, int], arcade.SpriteList] = defaultdict(arcade.SpriteList)
    for sprite in sprites:
        column, row = int(sprite.center_x / TILE), int(rows - sprite.center_y / TILE)
        chunks[column // _CHUNK, row // _CHUNK].append(sprite)
    return chunks
