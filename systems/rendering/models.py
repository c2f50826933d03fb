"""Turns an `Appearance` into parts, and parts into one mesh for each texture."""

from typing import NamedTuple

import numpy as np

from ecs_games.components.appearance import Angles, Appearance, Models, Part
from ecs_games.systems.rendering.shapes import Mesh, faces, join_triangles
from ecs_games.systems.rendering.space import Array, rgb, rotation

Dimensions = tuple[float, float, float]
"""Width, height and depth."""
Picture = str | Appearance
"""A whole image by its name, or a look's own cell."""
VERTEX_FORMAT = (
    *(("in_position", 3), ("in_normal", 3), ("in_uv", 2), ("in_color", 4)),
    *(("in_finish", 2), ("in_joint", 4), ("in_swing", 4), ("in_pose", 4)),
)


class Baked(NamedTuple):
    """All the parts of a model that share a texture, with what its shader must be able to do."""

    image: Picture | None
    vertices: Array
    triangles: Array
    jointed: bool
    glossy: bool


def is_sprite(look: Appearance) -> bool:
    return look.image is not None and look.shape is None and look.model is None


def picture_of(part: Part) -> Picture | None:
    return part.image and (part.look or part.image)


def parts_of(look: Appearance, models: Models, body: Dimensions) -> tuple[Part, ...]:
    """`body` is the size of a shape that gives none: its hitbox's, or a tile's."""
    if look.model:
        return models.by_name.get(look.model, ())
    shape = look.shape or "box"
    width, height, depth = look.size or body
    if look.size is None:
        height = 0.1 if shape == "slab" else height
        depth = width / 5 if shape in ("disc", "ring") else depth
    gloss = 0.3 if shape in ("sphere", "disc", "ring") else 0.0
    parts = [
        Part(
            shape, (width, height, depth), (0, height / 2, 0), image=look.image, glow=look.glow, gloss=gloss, look=look
        )
    ]
    if look.eyes:
        size = min(width, height) * 0.34
        socket = (width * 0.19, height * 0.72, depth * (0.32 if shape in ("sphere", "cone") else 0.46))
        white = Part("sphere", (size,) * 3, socket, color="#ffffff", glow=0.5, mirror=True, eye="white")
        pupil_at = (socket[0], socket[1], socket[2] + size * 0.33)
        pupil = Part("sphere", (size / 2,) * 3, pupil_at, color="#14141e", mirror=True, pivot=socket, eye="pupil")
        parts += [white, pupil]
    return tuple(parts)


def placed_faces(part: Part) -> list[tuple[Mesh, float]]:
    """A part's surface in the model's axes, each mesh with -1 if it is the mirrored twin and else 1."""
    meshes = [mesh.transformed(rotation(part.turn), part.at) for mesh in faces(part.shape, part.size, part.detail)]
    meshes = [Mesh(mesh.points, mesh.normals, mesh.uv * part.repeat, mesh.triangles) for mesh in meshes]
    twins = [mesh.transformed(np.diag((-1.0, 1.0, 1.0))) for mesh in meshes] if part.mirror else []
    return [(mesh, 1.0) for mesh in meshes] + [(mesh, -1.0) for mesh in twins]


def bake(parts: tuple[Part, ...]) -> list[Baked]:
    baked = []
    for image in dict.fromkeys(picture_of(part) for part in parts):
        group = [part for part in parts if picture_of(part) == image]
        pieces = [(_vertices(part, mesh, sign), mesh.triangles) for part in group for mesh, sign in placed_faces(part)]
        vertices = np.concatenate([points for points, _ in pieces]).astype("f4")
        triangles = join_triangles([(len(points), triangles) for points, triangles in pieces]).astype("u4")
        jointed = any(part.eye or part.swing != Angles() or part.pose != Angles() for part in group)
        baked.append(Baked(image, vertices, triangles, jointed, any(part.gloss for part in group)))
    return baked


def _in_order(angles: Angles) -> tuple[float, ...]:
    return angles.idle, angles.walk, angles.climb, angles.air


def _vertices(part: Part, mesh: Mesh, sign: float) -> Array:
    pivot = part.pivot or part.at
    constant = [
        *(channel * part.shade for channel in rgb(part.color or "#ffffff")),
        part.color is None,
        *(part.glow, part.gloss),
        *(pivot[0] * sign, pivot[1], pivot[2], {None: 0, "white": 1, "pupil": 2}[part.eye]),
        *np.radians(_in_order(part.swing)) * sign,
        *np.radians(_in_order(part.pose)),
    ]
    return np.hstack([mesh.points, mesh.normals, mesh.uv, np.tile(constant, (len(mesh.points), 1))])
