"""From the map's axes to the scene's."""

import functools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Space(NamedTuple):
    """Seen from the side the map is a wall that faces +z. Otherwise it is the floor, with its rows along +z."""

    side_view: bool

    @property
    def normal_axis(self) -> int:
        """The scene's axis that points out of the map."""
        return 2 if self.side_view else 1

    def to_scene(self, points: Any) -> Array:
        given = np.asarray(points, dtype=np.float64)
        return given * (1, -1, 1) if self.side_view else given[..., (0, 2, 1)]

    def to_map(self, points: Any) -> Array:
        return self.to_scene(points)

    def tile_origins(self, columns: Array, rows: Array) -> Array:
        """Where the models of these tiles have their feet."""
        return self.to_scene(np.stack([columns + 0.5, rows + (1.0 if self.side_view else 0.5), 0.0 * rows], axis=-1))

    def scene_size(self, size: tuple[float, float, float]) -> tuple[float, float, float]:
        return size if self.side_view else (size[0], size[2], size[1])


@functools.lru_cache(maxsize=1024)
def rgb(color: str) -> tuple[float, float, float]:
    red, green, blue = (int(color[index : index + 2], 16) / 255 for index in (1, 3, 5))
    return red, green, blue


@functools.lru_cache(maxsize=256)
def rotation(degrees: tuple[float, float, float]) -> Array:
    """The matrix that turns about x, then y, then z. It is shared, and must not be changed."""
    (sx, sy, sz), (cx, cy, cz) = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    turned: Array = about_z @ about_y @ about_x
    return turned
