import math
from typing import get_args

import numpy as np
import pytest

from ecs_games.components.appearance import Shape
from ecs_games.systems.rendering.shapes import faces, join_triangles

SIZE = (2.0, 1.0, 0.5)


def corners(meshes):
    return np.concatenate([mesh.points[mesh.triangles] for mesh in meshes]).transpose(1, 0, 2)


@pytest.mark.parametrize("shape", get_args(Shape))
def test_a_shape_fills_its_size(shape):
    points = np.concatenate([mesh.points for mesh in faces(shape, SIZE, 24)])
    half = np.array(SIZE) / 2 * (1, 1, shape != "quad")
    assert points.max(axis=0) == pytest.approx(half)
    assert points.min(axis=0) == pytest.approx(-half)


@pytest.mark.parametrize("mirror", [1.0, -1.0])
@pytest.mark.parametrize("shape", get_args(Shape))
def test_triangles_face_the_way_of_their_normals(shape, mirror):
    for mesh in faces(shape, SIZE, None):
        mesh = mesh.transformed(np.diag((mirror, 1.0, 1.0)))
        a, b, c = corners([mesh])
        agreement = (np.cross(b - a, c - a) * mesh.normals[mesh.triangles].mean(axis=1)).sum(axis=1)
        assert agreement.min() > -1e-9
        assert agreement.max() > 1e-4
        assert np.linalg.norm(mesh.normals, axis=1) == pytest.approx(1)


@pytest.mark.parametrize(
    ("shape", "share"),
    [("box", 1), ("sphere", math.pi / 6), ("cylinder", math.pi / 4), ("disc", math.pi / 4), ("cone", math.pi / 12)],
)
def test_a_solid_encloses_its_volume(shape, share):
    a, b, c = (corner + 5 for corner in corners(faces(shape, SIZE, 64)))
    assert (a * np.cross(b, c)).sum() / 6 == pytest.approx(share * math.prod(SIZE), rel=0.01)


def test_joined_triangles_point_at_their_own_vertices():
    triangle = np.array([[0, 1, 2]])
    assert join_triangles([(4, triangle), (3, triangle)]).tolist() == [[0, 1, 2], [4, 5, 6]]
