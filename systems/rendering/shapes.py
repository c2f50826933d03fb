"""Meshes of the simple solids, centred on the origin."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ecs_games.systems.rendering.space import Array, rotation

_FACE_TURNS = ((0, 0, 0), (0, 90, 0), (0, 180, 0), (0, -90, 0), (-90, 0, 0), (90, 0, 0))
_SIDEWAYS = rotation((90, 0, 0))


class Mesh(NamedTuple):
    points: Array
    normals: Array
    uv: Array
    triangles: Array

    def transformed(self, matrix: Array, shift: Sequence[float] = (0, 0, 0)) -> "Mesh":
        inverse, mirrors = _invert(tuple(matrix.flat))
        normals = self.normals @ inverse
        normals /= np.sqrt((normals * normals).sum(axis=1, keepdims=True))
        triangles = self.triangles[:, ::-1] if mirrors else self.triangles
        return Mesh(self.points @ matrix.T + np.asarray(shift), normals, self.uv, triangles)


@functools.lru_cache(maxsize=256)
def _invert(values: tuple[float, ...]) -> tuple[Array, bool]:
    matrix = np.reshape(values, (3, 3))
    return np.linalg.inv(matrix), bool(np.linalg.det(matrix) < 0)


def join_triangles(pieces: Sequence[tuple[int, Array]]) -> Array:
    """The triangles of several meshes, each given with its number of vertices, as those of one."""
    starts = np.cumsum([0, *(count for count, _ in pieces)])
    return np.concatenate([triangles + start for (_, triangles), start in zip(pieces, starts, strict=False)])


@functools.lru_cache(maxsize=1024)
def faces(shape: str, size: tuple[float, float, float], sides: int | None) -> tuple[Mesh, ...]:
    """A solid's surface. A box comes as six meshes, so that terrain can drop those that are hidden."""
    sides = sides or max(8, min(24, round(8 + 18 * max(size[0], size[2] if shape != "ring" else 0))))
    if shape == "rounded":
        return tuple(_rounded_face(turn, size) for turn in _FACE_TURNS)
    if shape in ("box", "slab"):
        unit = list(_cube())
    elif shape == "quad":
        unit = [_quad(0.0)]
    elif shape == "sphere":
        angles = np.linspace(0, math.pi, max(3, sides * 2 // 3 + 1))
        unit = [_lathe([(math.sin(a) / 2, math.cos(a) / 2, math.sin(a), math.cos(a)) for a in angles], sides)]
    elif shape == "ring":
        tube = min(0.24, size[2] / size[0] / 2)
        circle = [(math.sin(a), math.cos(a)) for a in np.linspace(0, math.tau, 9)]
        unit = [
            _lathe([(0.5 - tube + tube * x, y / 2, x, y * tube * 2) for x, y in circle], sides).transformed(_SIDEWAYS)
        ]
    else:
        top = [] if shape == "cone" else [[(0, 0.5, 0, 1), (0.5, 0.5, 0, 1)]]
        wall = [(0, 0.5, 1, 0.5), (0.5, -0.5, 1, 0.5)] if shape == "cone" else [(0.5, 0.5, 1, 0), (0.5, -0.5, 1, 0)]
        unit = [_lathe(profile, sides) for profile in (*top, wall, [(0.5, -0.5, 0, -1), (0, -0.5, 0, -1)])]
        unit = [mesh.transformed(_SIDEWAYS) for mesh in unit] if shape == "disc" else unit
    return tuple(mesh.transformed(np.diag(size)) for mesh in unit)


@functools.cache
def _lattice(rows: int, columns: int) -> Array:
    """Triangles over vertices that run left to right, then top to bottom."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return np.reshape(corner + np.array([0, columns, columns + 1, 0, columns + 1, 1]), (-1, 3))


@functools.cache
def _cube() -> tuple[Mesh, ...]:
    return tuple(_quad(0.5).transformed(rotation(turn).round()) for turn in _FACE_TURNS)


def _quad(z: float) -> Mesh:
    uv = np.array([(0.0, 0.0), (1, 0), (0, 1), (1, 1)])
    points = np.column_stack([uv[:, 0] - 0.5, 0.5 - uv[:, 1], np.full(4, z)])
    return Mesh(points, np.tile((0.0, 0.0, 1.0), (4, 1)), uv, _lattice(2, 2))


def _lathe(profile: Sequence[tuple[float, float, float, float]], sides: int) -> Mesh:
    """Turn a profile about y. Each point is a radius and a height, then its normal's."""
    radius, height, out, up = (column[:, None] for column in np.array(profile, dtype=np.float64).T)
    angle = np.linspace(-math.pi, math.pi, sides + 1)[None, :]
    ones = np.ones_like(radius * angle)
    points = np.stack([radius * np.sin(angle), height * ones, radius * np.cos(angle)], axis=-1)
    normals = np.stack([out * np.sin(angle), up * ones, out * np.cos(angle)], axis=-1)
    uv = np.stack([(angle / math.tau + 0.5) * ones, (0.5 - height) * ones], axis=-1)
    triangles = _lattice(len(profile), sides + 1)
    at_a_pole = (radius * ones < 1e-9).ravel()[triangles].sum(axis=1) > 1
    return Mesh(points.reshape(-1, 3), normals.reshape(-1, 3), uv.reshape(-1, 2), triangles[~at_a_pole])


def _rounded_face(turn: tuple[int, int, int], size: tuple[float, float, float]) -> Mesh:
    """One side of a box whose edges are rounded: a lattice, pulled onto a smaller box plus a radius."""
    matrix = rotation(turn).round()
    half = np.abs(matrix.T @ size) / 2
    radius = min(size) * 0.3
    xs, ys = ([-side, radius - side, side - radius, side] for side in half[:2])
    points = np.array([(x, -y, half[2]) for y in ys for x in xs])
    inner = np.clip(points, radius - half, half - radius)
    normals = (points - inner) / np.linalg.norm(points - inner, axis=1, keepdims=True)
    uv = points[:, :2] / half[:2] * (0.5, -0.5) + 0.5
    return Mesh(inner + normals * radius, normals, uv, _lattice(4, 4)).transformed(matrix)
