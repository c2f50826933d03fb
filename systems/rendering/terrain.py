"""Builds the map's static meshes, a chunk at a time, with the light baked in and hidden faces left out."""

import dataclasses
import math
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.navigation import Graph, distances
from ecs_games.components.appearance import Appearance, Models, Part
from ecs_games.components.scenery import Scenery
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.systems.rendering.models import parts_of, placed_faces
from ecs_games.systems.rendering.shapes import Mesh, join_triangles
from ecs_games.systems.rendering.space import Array, Space, rgb, rotation

CHUNK = 16
VERTEX_FORMAT = (("in_position", 3), ("in_uv", 2), ("in_color", 3))
SUN = np.array((-0.42, 0.74, 0.53))
_SIDES = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
_AROUND = (((0, 1), 0), ((1, 0), 90), ((0, -1), 180), ((-1, 0), 270))
"""Each neighbour, and the turn that makes a model's front face it."""

Offset = tuple[int, int]


@dataclass(frozen=True)
class Piece:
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
        self, tilemap: TileMap, models: Models, scenery: Scenery, enclosed: bool, occupied: Iterable[Cell] = ()
    ) -> None:
        """With `enclosed`, the map is never seen from outside, so its outer faces are left out.

        Indoors is wherever one can walk to from the `occupied` tiles.
        """
        self._space, self._scenery = Space(tilemap.side_view), scenery
        chars = sorted(set().union(*tilemap.rows))
        codes = np.array([ord(char) for char in chars], dtype="u4")
        drawn = np.frombuffer("".join(tilemap.rows).encode("utf-32-le"), dtype="u4")
        kinds = np.searchsorted(codes, drawn).reshape(len(tilemap.rows), -1 if tilemap.rows else 0)
        indoor = [(tilemap.tiles[char].get(Appearance) or Appearance()).indoors for char in chars]
        if any(indoor):
            outside = np.array(indoor)[kinds]
            for column, row in distances(Graph(tilemap.grid).neighbours, occupied, math.inf):
                outside[row, column] = False
            kinds[outside] = len(chars)
        self._kinds = np.pad(kinds, 1, constant_values=len(chars))
        self._pieces: list[list[Piece]] = []
        covers = []
        for char in chars:
            terrain = tilemap.tiles[char]
            look = terrain.get(Appearance)
            parts = self._parts(look, terrain[Tile], models) if look else []
            self._pieces.append([piece for part in parts for piece in self._split(part, parts)])
            covers.append(self._cover(parts))
        self._pieces.append([])
        self._covers = np.array([*covers, (-np.inf, np.inf) if enclosed else (np.inf, -np.inf)])

    def chunk(self, column: int, row: int) -> dict[str | None, tuple[Array, Array]]:
        """For each texture, the vertices and triangles of one chunk, counted in chunks."""
        kinds = self._kinds[1:-1, 1:-1][row * CHUNK : (row + 1) * CHUNK, column * CHUNK : (column + 1) * CHUNK]
        found: dict[str | None, list[tuple[Array, Array]]] = {}
        for kind in np.unique(kinds):
            rows, columns = np.nonzero(kinds == kind)
            rows, columns = rows + row * CHUNK, columns + column * CHUNK
            origins = self._space.tile_origins(columns, rows)
            for piece in self._pieces[kind]:
                shifts = origins[self._shown(piece, columns, rows)]
                if len(shifts):
                    vertices = np.tile(piece.vertices, (len(shifts), 1, 1))
                    vertices[:, :, :3] += shifts[:, None, :]
                    triangles = piece.triangles + np.arange(len(shifts))[:, None, None] * len(piece.vertices)
                    found.setdefault(piece.part.image, []).append((vertices.reshape(-1, 8), triangles.reshape(-1, 3)))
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
                mesh = mesh.transformed(rotation((0, turn, 0)))
                if (mesh.normals[:, axis] < -0.99).all() and mesh.points[:, axis].max() <= 0:
                    continue
                hidden_by = [(bare, part.at[axis], part.at[axis])] if bare else []
                if neighbour := self._touching(mesh):
                    hidden_by.append((neighbour, mesh.points[:, axis].min(), mesh.points[:, axis].max()))
                vertices = np.hstack([mesh.points, mesh.uv, self._light(part, mesh)])
                yield Piece(part, vertices, mesh.triangles, hidden_by, _lottery(part, parts, turn))

    def _touching(self, mesh: Mesh) -> Offset | None:
        """The neighbour against which a flat face lies, if any."""
        centred = self._space.to_map(mesh.points - ((0, 0.5, 0) if self._space.side_view else (0, 0, 0)))
        facing = self._space.to_map(mesh.normals)
        for dx, dy in _SIDES.values():
            if np.allclose(centred[:, :2] @ (dx, dy), 0.5) and np.allclose(facing[:, :2] @ (dx, dy), 1):
                return dx, dy
        return None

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
