"""Draws the map for a flat camera: its terrain, and its layers behind and in front of the entities.

Only the tiles near the picture are laid out, and again only when those, or their frames, are others.
"""

import functools
import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ecs_games.components.appearance import Appearance
from ecs_games.components.identity import Blueprints, Template
from ecs_games.components.map_art import MapArt
from ecs_games.components.scenery import Assets, DrawnLayer, Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering.canvas import Canvas
from ecs_games.systems.rendering.lens import PixelGrid
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.quads import Batch
from ecs_games.systems.rendering.reels import WHOLE, Reels
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.stamping import Stamper
from ecs_games.systems.rendering.tiling import OFF_THE_MAP, Brush, Coat, Window, codes_in
from ecs_games.systems.rendering.view import View
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.selectors import names_of

_STRIDE = 4
"""A window's sides are multiples of this many tiles, so that scrolling seldom needs another."""
GROUND, BEHIND, AMONG, IN_FRONT = range(4)
"""Where terrain is drawn: under the layers, or else as against the entities."""
_Coats = tuple[list[Coat], list[Coat], list[Coat], list[Coat]]


class FlatMap:
    """It lasts as long as its level."""

    def __init__(self, world: World, view: View) -> None:
        self._art, tilemap = world.peek(MapArt), world.resource(TileMap)
        self._side_view, self._size = tilemap.side_view, (tilemap.grid.width, tilemap.grid.height)
        self._stampers = [Stamper(layer, tilemap.grid.width) for layer in self._art.layers]
        brushes = {char: _brush(world, view, parts) for char, parts in tilemap.tiles.items() if len(char) == 1}
        self._brushes = {ord(char): brush for char, brush in brushes.items() if brush}
        ground = by_type(world.resource(Blueprints).by_name.get(self._art.ground or "", ()))
        self._ground = _brush(world, view, ground)
        self._bare = [ord(char) for char in brushes if tilemap.tiles[char].get(Template) == ground.get(Template)]
        every = [*self._brushes.values(), *([self._ground] if self._ground else [])]
        self._reach = math.ceil(max((max(brush.size) - 1 + max(map(abs, brush.shift)) for brush in every), default=0))
        self._kept: dict[Hashable, tuple[Hashable, Any]] = {}

    def draw_layers(self, world: World, view: View, canvas: Canvas, front: bool) -> None:
        rows, lens = world.resource(TileMap).rows, canvas.lens
        assert lens.grid is not None
        for stamper in self._stampers:
            if (layer := stamper.layer).front == front:
                grid = lens.grid.shifted(layer.offset).with_parallax(layer.parallax, layer.anchor, lens.size)
                window, frames = _window(grid, lens.size, stamper.reach), stamper.frames_at(view.clock)
                lay_out = functools.partial(self._stamp, stamper, rows, window, frames)
                canvas.quads(self._keep(layer, (window, frames, _seen(rows, window)), lay_out), grid)
        for index, drawn in enumerate(world.resource(Scenery).layers):
            if drawn.front == front:
                grid = lens.grid.with_parallax(drawn.parallax, lens.grid.home(self._size, lens.size), lens.size)
                window = _window(grid, lens.size, self._reach)
                paint = functools.partial(self._paint_layer, drawn, window)
                canvas.quads([coat.at(view.clock) for coat in self._keep(index, window, paint)], grid)

    def terrain(self, world: World, view: View, canvas: Canvas, depth: int) -> list[Batch]:
        assert canvas.lens.grid is not None
        rows, window = world.resource(TileMap).rows, _window(canvas.lens.grid, canvas.lens.size, self._reach)
        lay_out = functools.partial(self._paint_terrain, rows, window)
        coats: _Coats = self._keep("terrain", (window, _seen(rows, window)), lay_out)
        return [coat.at(view.clock) for coat in coats[depth]]

    def _keep(self, name: Hashable, state: Hashable, lay_out: Callable[[], Any]) -> Any:
        if name not in self._kept or self._kept[name][0] != state:
            self._kept[name] = state, lay_out()
        return self._kept[name][1]

    def _stamp(self, stamper: Stamper, rows: tuple[str, ...], window: Window, frames: tuple[int, ...]) -> list[Batch]:
        unchanged = _seen(rows, window) == _seen(self._art.rows, window)
        return stamper.lay_out(window, frames, None if unchanged else self._changed(rows, self._on_map(window)))

    def _on_map(self, window: Window) -> Window:
        return Window(*(max(0, min(side, length)) for side, length in zip(window, self._size * 2, strict=True)))

    def _changed(self, rows: tuple[str, ...], window: Window) -> Array:
        changed: Array = (codes_in(rows, window) != codes_in(self._art.rows, window))[1:-1, 1:-1]
        return changed

    def covered(self, rows: tuple[str, ...], window: Window) -> Array:
        """The tiles, of a window within the map, whose terrain an editor's layer shows. It shows all of the ground."""
        covered = np.zeros((window.bottom - window.top, window.right - window.left), bool)
        for stamper in self._stampers:
            if stamper.cells.size:
                covered |= stamper.is_terrain[stamper.on_map(window)]
        if not self._art.layers:
            return covered
        is_ground = np.isin(codes_in(rows, window)[1:-1, 1:-1], self._bare)
        shown: Array = is_ground | covered & ~self._changed(rows, window)
        return shown

    def _paint_terrain(self, rows: tuple[str, ...], window: Window) -> _Coats:
        window = self._on_map(window)
        codes, shown = codes_in(rows, window), ~self.covered(rows, window)
        painted: _Coats = ([], [], [], [])
        if self._ground:  # on an editor's map, only where a rule has taken that map's own picture away
            bare = self._changed(rows, window) if self._art.layers else shown
            painted[GROUND].append(Coat(self._ground, bare, codes, window))
        for brush, where in self._brushes_in(codes):
            tall = brush.size[1] > 1 and not self._side_view
            depth = {"behind": BEHIND, "front": IN_FRONT, None: AMONG if tall else BEHIND}[brush.reel.look.layer]
            painted[depth].append(Coat(brush, where & shown, codes, window))
        return painted

    def _paint_layer(self, drawn: DrawnLayer, window: Window) -> list[Coat]:
        codes = codes_in([row.ljust(self._size[0]) for row in drawn.rows], window)
        return [Coat(brush, where, codes, window, drawn.opacity) for brush, where in self._brushes_in(codes)]

    def _brushes_in(self, codes: Array) -> list[tuple[Brush, Array]]:
        inner = codes[1:-1, 1:-1]
        present = set(inner.ravel().tolist()).difference(self._bare)
        return [(brush, inner == code) for code, brush in self._brushes.items() if code in present]


def flat_map(world: World, view: View, canvas: Canvas) -> FlatMap:
    return canvas.caches.level.get("flat map", lambda: FlatMap(world, view))


def draw_map_behind(world: World, view: View, canvas: Canvas) -> None:
    drawn = flat_map(world, view, canvas)
    canvas.quads(drawn.terrain(world, view, canvas, GROUND))
    drawn.draw_layers(world, view, canvas, front=False)
    canvas.quads(drawn.terrain(world, view, canvas, BEHIND))


def draw_map_in_front(world: World, view: View, canvas: Canvas) -> None:
    canvas.quads(flat_map(world, view, canvas).terrain(world, view, canvas, IN_FRONT))
    flat_map(world, view, canvas).draw_layers(world, view, canvas, front=True)


def _brush(world: World, view: View, parts: Mapping[type, Any]) -> Brush | None:
    look: Appearance | None = parts.get(Appearance)
    if look is None or look.image is None or look.model:
        return None
    reel = view.state(Reels).of(look if is_sprite(look) else replace(look, shape=None), world.resource(Assets))
    natural = reel.frames[0, WHOLE] / view.tile_pixels if is_sprite(look) else (1, 1)
    width, height = look.size[:2] if look.size else natural
    wanted = {parts[Template].name, *(look.edges.joins if look.edges else ())}
    tiles = world.resource(TileMap).tiles
    joins = [char for char, other in tiles.items() if len(char) == 1 and wanted.intersection(names_of(world, other))]
    right, up, front = look.offset
    shift = right, -up if view.space.side_view else front - up
    return Brush(reel, (width, height), np.array([*map(ord, joins), ord(OFF_THE_MAP)]), shift)


def _window(grid: PixelGrid, size: tuple[int, int], reach: int) -> Window:
    (left, top), (right, bottom) = grid.to_tiles(0, 0), grid.to_tiles(*size)
    low = (math.floor((side - reach) / _STRIDE) * _STRIDE for side in (left, top))
    return Window(*low, *(math.ceil((side + reach) / _STRIDE) * _STRIDE for side in (right, bottom)))


def _seen(rows: Sequence[str], window: Window) -> Sequence[str]:
    """The rows on which a window depends. Those that no rule has changed are the same objects, and compare at once."""
    return rows[max(0, window.top - 1) : max(0, window.bottom + 1)]
