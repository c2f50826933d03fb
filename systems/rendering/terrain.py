"""Builds the map's static meshes, a chunk at a time, with the light baked in and hidden faces left out."""

import dataclasses
import math
import zlib
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.navigation import Graph, distances
from ecs_games.components.appearance import Appearance, Models, Part
from ecs_games.components.scenery import Scenery
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.systems.rendering.models import Picture, parts_of, picture_of, placed_faces
from ecs_games.systems.rendering.shapes import Mesh, join_triangles
from ecs_games.systems.rendering.space import Array, Space, rgb, rotation

CHUNK = 16
VERTEX_FORMAT = (("in_position", 3), ("in_uv", 2), ("in_color", 3))
SUN = np.array((-0.42, 0.74, 0.53))
_NOTHING = 0
_SIDES = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
_AROUND = (((0, 1), 0), ((1, 0), 90), ((0, -1), 180), ((-1, 0), 270))
"""Each neighbour, and the turn that makes a model's front face it."""

Offset = tuple[int, int]
Meshes = dict[Picture | None, tuple[Array, Array]]
"""For each texture, vertices and triangles."""


class Tiles(NamedTuple):
    columns: Array
    rows: Array


class Piece(NamedTuple):
    """Some triangles of one kind of terrain, and what decides whether a tile has them."""

    part: Part
    vertices: Array
    triangles: Array
    hidden_by: list[tuple[Offset, float, float]]
    """A neighbour hides it if that fills its whole tile between these two distances from the map."""
    lottery: tuple[int, float, float]
    """A salt, and the range in which a tile's draw must fall."""


class TerrainMesher:
    def __init__(
        self,
        tilemap: TileMap,
        models: Models,
        scenery: Scenery,
        enclosed: bool,
        occupied: Iterable[Cell] = (),
        flat: bool = False,
    ) -> None:
        """With `enclosed`, the map is never seen from outside, so its outer faces are left out.

        Indoors is wherever one can walk to from the `occupied` tiles. With `flat`, terrain with an image is left out.
        """
        self._space, self._scenery = Space(tilemap.side_view), scenery
        self._models, self._enclosed, self._flat = models, enclosed, flat
        self.tilemap = tilemap
        self.wall_height = 0.01 - 1e-4
        """Terrain that fills its tile to this height hides all terrain behind it from anyone lower."""
        self._kind_of: dict[str, int] = {}
        """Each character that the map has had. The next three hold an item for each kind, and first for `_NOTHING`."""
        self._pieces: list[list[Piece]] = [[]]
        self._indoors = [False]
        self._covers = np.array([(-np.inf, np.inf) if enclosed else (np.inf, -np.inf)])
        self._written = self._read(tilemap.rows)
        self._reached: Array | None = None
        self._kinds = self._kinds_shown(occupied)

    @property
    def has_pieces(self) -> bool:
        return any(self._pieces)

    def change_to(self, tilemap: TileMap, occupied: Iterable[Cell]) -> Array:
        """Take a map that differs in some tiles. Returns, by row and column, which tiles' meshes no longer hold."""
        old, old_kinds, old_height = self.tilemap, self._kinds, self.wall_height
        self.tilemap = tilemap
        if rows := [row for row, text in enumerate(tilemap.rows) if text != old.rows[row]]:
            self._written[rows] = self._read([tilemap.rows[row] for row in rows])
        if tilemap.grid.rows != old.grid.rows:
            self._reached = None
        self._kinds = self._kinds_shown(occupied)
        changed = self._kinds != old_kinds
        # A new tallest terrain may show over walls, from anywhere.
        changed |= self._enclosed and self.wall_height != old_height
        # A tile decides which faces its neighbours have.
        stale: Array = changed[1:-1, 1:-1] | changed[:-2, 1:-1] | changed[2:, 1:-1] | changed[1:-1, :-2]
        stale |= changed[1:-1, 2:]
        return stale

    def _read(self, rows: Sequence[str]) -> Array:
        """The kind of each tile."""
        chars = sorted(set().union(*rows))
        for char in chars:
            if char not in self._kind_of:
                self._add_kind(char)
        codes = np.array([ord(char) for char in chars], dtype="u4")
        drawn = np.frombuffer("".join(rows).encode("utf-32-le"), dtype="u4")
        kinds = np.array([self._kind_of[char] for char in chars], dtype="i4")
        return kinds[np.searchsorted(codes, drawn)].reshape(len(rows), -1 if rows else 0)

    def _add_kind(self, char: str) -> None:
        terrain = self.tilemap.tiles[char]
        look = terrain.get(Appearance)
        meshed = look and not (self._flat and look.image and not look.model)
        parts = self._parts(look, terrain[Tile], self._models) if look and meshed else []
        pieces = [piece for part in parts for piece in self._split(part, parts)]
        self._kind_of[char] = len(self._pieces)
        self._pieces.append(pieces)
        self._indoors.append(bool(look and look.indoors))
        self._covers = np.vstack([self._covers, self._cover(parts)])
        self.wall_height = max([self.wall_height, *(float(piece.vertices[:, 1].max()) - 1e-4 for piece in pieces)])

    def _kinds_shown(self, occupied: Iterable[Cell]) -> Array:
        """With a border of nothing, and nothing in place of indoor terrain that is outside."""
        kinds = self._written
        if any(self._indoors):
            if self._reached is None:
                self._reached = np.zeros(kinds.shape, dtype=bool)
                for column, row in distances(Graph(self.tilemap.grid).neighbours, occupied, math.inf):
                    self._reached[row, column] = True
            kinds = np.where(np.array(self._indoors)[kinds] & ~self._reached, _NOTHING, kinds)
        return np.pad(kinds, 1, constant_values=_NOTHING)

    def chunk(self, column: int, row: int) -> Tiles:
        """One square of the map, counted in chunks."""
        rows, columns = np.indices(self._kinds[1:-1, 1:-1][row * CHUNK :, column * CHUNK :][:CHUNK, :CHUNK].shape)
        return Tiles(columns.ravel() + column * CHUNK, rows.ravel() + row * CHUNK)

    def surroundings(self, cell: Cell, reach: float, over_walls: bool) -> Tiles:
        """The tiles that can be seen from anywhere on one tile, nearest first, so that few pixels are drawn twice."""
        height, width = self._kinds.shape
        eyes = np.array([(0.02, 0.02), (0.98, 0.02), (0.5, 0.5), (0.02, 0.98), (0.98, 0.98)]) + cell + 1
        angles = np.linspace(0, math.tau, round(reach * 9), endpoint=False)
        steps = np.outer(np.exp(1j * angles), np.arange(0, reach, 0.4))
        xs = np.clip(eyes[:, 0, None, None] + steps.real, 0, width - 1).astype(int)
        ys = np.clip(eyes[:, 1, None, None] + steps.imag, 0, height - 1).astype(int)
        blocked = (self._covers[:, 1] >= self.wall_height)[self._kinds[ys, xs]] & (not over_walls)
        open_air = np.unique((ys * width + xs)[~np.logical_or.accumulate(blocked, axis=2)])
        # What borders on the air that a ray crossed is seen too, which also covers the slivers between rays.
        around = np.add.outer((-width, 0, width), (-1, 0, 1)).ravel()
        rows, columns = np.divmod(np.unique(np.add.outer(open_air, around)), width)
        inside = (rows > 0) & (rows < height - 1) & (columns > 0) & (columns < width - 1)
        columns, rows = columns[inside] - 1, rows[inside] - 1
        order = np.argsort(np.hypot(columns - cell[0], rows - cell[1]))
        return Tiles(columns[order], rows[order])

    def mesh(self, tiles: Tiles) -> Meshes:
        kinds = self._kinds[tiles.rows + 1, tiles.columns + 1]
        found: dict[Picture | None, list[tuple[Array, Array]]] = {}
        for kind in np.flatnonzero(np.bincount(kinds)):
            columns, rows = tiles.columns[kinds == kind], tiles.rows[kinds == kind]
            chosen: dict[Hashable, Array] = {}
            origins = self._space.tile_origins(columns, rows)
            for piece in self._pieces[kind]:
                if (test := (*piece.hidden_by, piece.part.every, piece.lottery)) not in chosen:
                    chosen[test] = origins[self._shown(piece, columns, rows)]
                shifts = chosen[test]
                if len(shifts):
                    vertices = np.tile(piece.vertices, (len(shifts), 1, 1))
                    vertices[:, :, :3] += shifts[:, None, :]
                    triangles = piece.triangles + np.arange(len(shifts))[:, None, None] * len(piece.vertices)
                    found.setdefault(picture_of(piece.part), []).append(
                        (vertices.reshape(-1, 8), triangles.reshape(-1, 3))
                    )
        return {
            image: (
                np.concatenate([vertices for vertices, _ in pieces]).astype("f4"),
                join_triangles([(len(vertices), triangles) for vertices, triangles in pieces]).astype("u4"),
            )
            for image, pieces in found.items()
        }

    def _shown(self, piece: Piece, columns: Array, rows: Array) -> Array:
        shown = np.ones(len(rows), dtype=bool)
        for (dx, dy), low, high in piece.hidden_by:
            cover = self._covers[self._kinds[rows + 1 + dy, columns + 1 + dx]]
            shown &= (cover[:, 0] > low + 1e-4) | (cover[:, 1] < high - 1e-4)
        if piece.part.every:
            shown &= (columns + rows) % 2 == (piece.part.every == "odd")
        salt, low, high = piece.lottery
        if high - low < 1:
            draw = np.sin(columns * 12.9898 + rows * 78.233 + salt % 997) * 43758.5453 % 1
            shown &= (low <= draw) & (draw < high)
        return shown

    def _parts(self, look: Appearance, tile: Tile, models: Models) -> list[Part]:
        """With the look's tint, size and offset applied. A plain shape that is not solid is a floor, or a backing."""
        size, offset = (1.0, 1.0, 1.0), np.array(look.offset)
        if not (tile.solid or look.model or look.size):
            size = self._space.scene_size((1.0, 1.0, 0.1))
            offset += (0, 0, -0.55) if self._space.side_view else (0, -0.1, 0)
        scale = np.array(look.size if look.model and look.size else (1.0, 1.0, 1.0))
        return [
            dataclasses.replace(
                part,
                color=part.color or look.color,
                size=tuple(scale * part.size),
                at=tuple(scale * part.at + offset),
            )
            for part in parts_of(look, models, size)
        ]

    def _cover(self, parts: list[Part]) -> tuple[float, float]:
        """Between which distances from the map the terrain fills its whole tile."""
        axis = self._space.normal_axis
        lots = sum(part.chance for part in parts if part.lot and part.shape == "box")
        for part in parts:
            fills = all(part.size[other] >= 1 for other in range(3) if other != axis)
            if part.shape in ("box", "slab") and fills and not part.side and (part.chance == 1 or lots >= 0.999):
                return part.at[axis] - part.size[axis] / 2, part.at[axis] + part.size[axis] / 2
        return np.inf, -np.inf

    def _split(self, part: Part, parts: list[Part]) -> Iterator[Piece]:
        axis = self._space.normal_axis
        turns: tuple[tuple[Offset | None, int], ...] = ((_SIDES.get(part.side or ""), 0),)
        for bare, turn in _AROUND if part.side == "around" else turns:
            for mesh, _ in placed_faces(part):
                mesh = mesh.transformed(rotation((0, turn, 0))) if turn else mesh
                if (mesh.normals[:, axis] < -0.99).all() and mesh.points[:, axis].max() <= 0:
                    continue
                hidden_by = [(bare, part.at[axis], part.at[axis])] if bare else []
                if neighbour := self._touching(mesh):
                    hidden_by.append((neighbour, mesh.points[:, axis].min(), mesh.points[:, axis].max()))
                vertices = np.hstack([mesh.points, mesh.uv, self._light(part, mesh)])
                yield Piece(part, vertices, mesh.triangles, hidden_by, _lottery(part, parts, turn))

    def _touching(self, mesh: Mesh) -> Offset | None:
        """The neighbour against which a flat face lies, if any."""
        if len(mesh.points) != 4:
            return None
        x, y, _ = self._space.to_map(mesh.points.mean(axis=0) - ((0, 0.5, 0) if self._space.side_view else (0, 0, 0)))
        across, down, _ = self._space.to_map(mesh.normals[0])
        dx, dy = round(across), round(down)
        return (dx, dy) if across * dx + down * dy > 0.9999 and abs(x * dx + y * dy - 0.5) < 1e-5 else None

    def _light(self, part: Part, mesh: Mesh) -> Array:
        sunlit = np.clip(mesh.normals @ SUN * 0.75 + 0.25, 0, 1)[:, None]
        light = np.array(rgb(self._scenery.ambient)) + sunlit * rgb(self._scenery.sun)
        if not self._space.side_view:
            # Upright faces darken toward their foot, which stands in for ambient occlusion.
            below_top = np.clip((part.at[1] - mesh.points[:, 1]) / part.size[1] + 0.5, 0, 1)
            light *= 1 - (0.3 * below_top * (1 - np.abs(mesh.normals[:, 1])))[:, None]
        lit: Array = (light + (1 - light) * part.glow) * rgb(part.color or "#ffffff") * part.shade
        return lit


def _lottery(part: Part, parts: list[Part], turn: int) -> tuple[int, float, float]:
    """Named lots with the same `side` divide one draw between them. Any other part has a draw of its own."""
    if part.lot is None:
        return parts.index(part) * 31 + turn, 0.0, part.chance
    shares = {other.lot: other.chance for other in parts if other.lot and other.side == part.side}
    start = sum(list(shares.values())[: list(shares).index(part.lot)])
    return zlib.crc32(str(part.side).encode()) + turn, start, start + part.chance
