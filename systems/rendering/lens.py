"""A camera as a matrix, for drawing and for picking."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ecs_games.systems.rendering.space import Array, Space, rotation

Rect = tuple[float, float, float, float]
"""Left, top, right and bottom."""
_FLAT_DEPTH = 100.0


class PixelGrid(NamedTuple):
    """Where the map's own plane lies in the picture, if it is seen straight on."""

    across: float
    """A tile's width in pixels."""
    down: float
    left: float
    """The pixel at which the map begins. It is whole, so that nothing shimmers as the map scrolls."""
    top: float
    is_whole: bool = False
    """Whether each pixel of an image is a whole number of the picture's."""

    def to_tiles(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.across, (y - self.top) / self.down

    def on_pixels(self, x: Array, y: Array) -> tuple[Array, Array]:
        """The nearest places, in tiles, that lie on the corners of pixels."""
        return np.floor(x * self.across + 0.5001) / self.across, np.floor(y * self.down + 0.5001) / self.down

    def shifted(self, tiles: tuple[float, float]) -> "PixelGrid":
        return self._replace(left=self.left + round(tiles[0] * self.across), top=self.top + round(tiles[1] * self.down))

    def with_parallax(
        self, shares: tuple[float, float], anchor: tuple[float, float], size: tuple[int, int]
    ) -> "PixelGrid":
        """That of a layer which moves by some shares of the map's way since the picture's centre was on `anchor`."""
        x, y = self.to_tiles(size[0] / 2, size[1] / 2)
        return self.shifted(((x - anchor[0]) * (1 - shares[0]), (y - anchor[1]) * (1 - shares[1])))

    def home(self, tiles: tuple[int, int], size: tuple[int, int]) -> tuple[float, float]:
        """The picture's centre when it shows the bottom left of a map of so many tiles."""
        return min(tiles[0], size[0] / self.across) / 2, tiles[1] - size[1] / self.down / 2


@dataclass(frozen=True)
class Lens:
    matrix: Array
    size: tuple[int, int]
    axes: Array
    """Its rows point to the screen's right, to its top, and at the viewer."""
    eye: Array

    focal: float = 1.0
    """In perspective, the picture's distance from the eye in halves of its height."""
    grid: PixelGrid | None = None

    @cached_property
    def _inverse(self) -> Array:
        return np.linalg.inv(self.matrix)

    def project(self, point: Any) -> tuple[float, float]:
        """The pixel, from the top left, at which a point of the scene shows."""
        x, y, _, w = self.matrix @ (*point, 1.0)
        return float((x / w + 1) / 2 * self.size[0]), float((1 - y / w) / 2 * self.size[1])

    def room_in_a_tile(self) -> float:
        """Seen from above, the pixels across the largest circle that fits in a tile of the floor."""
        origin = np.array(self.project((0, 0, 0)))
        across, down = (self.project(corner) - origin for corner in ((1, 0, 0), (0, 0, 1)))
        area = abs(across[0] * down[1] - across[1] * down[0])
        return float(area / max(math.hypot(*across), math.hypot(*down)))

    def ray(self, x: float, y: float) -> tuple[Array, Array]:
        """The start and the unit direction of what a pixel sees."""
        clip = (x / self.size[0] * 2 - 1, 1 - y / self.size[1] * 2)
        near, far = (point[:3] / point[3] for point in (self._inverse @ (*clip, z, 1.0) for z in (-1.0, 0.5)))
        return near, (far - near) / np.linalg.norm(far - near)

    def on_map(self, space: Space, x: float, y: float) -> tuple[float, float] | None:
        """The map's coordinates under a pixel."""
        start, direction = self.ray(x, y)
        slope = direction[space.normal_axis]
        if slope > -1e-6:
            return None
        point = space.to_map(start - direction * start[space.normal_axis] / slope)
        return float(point[0]), float(point[1])


def _perspective(aspect: float, near: float, far: float, focal: float) -> Array:
    depth = far - near
    return np.array(
        [
            (focal / aspect, 0, 0, 0),
            (0, focal, 0, 0),
            (0, 0, -(far + near) / depth, -2 * far * near / depth),
            (0, 0, -1, 0),
        ]
    )


def _orthographic(shown: Rect, near: float, far: float) -> Array:
    left, top, right, bottom = shown
    width, height, depth = right - left, top - bottom, far - near
    return np.array(
        [
            (2 / width, 0, 0, -(right + left) / width),
            (0, 2 / height, 0, -(top + bottom) / height),
            (0, 0, -2 / depth, -(far + near) / depth),
            (0, 0, 0, 1),
        ]
    )


def _view(axes: Array, eye: Array) -> Array:
    matrix = np.identity(4)
    matrix[:3, :3], matrix[:3, 3] = axes, -axes @ eye
    return matrix


def _fit(shown: Rect, size: tuple[int, int], insets: tuple[float, float]) -> Rect:
    """What the whole picture covers when this much is centred in it, clear of bars at its top and bottom."""
    left, top, right, bottom = shown
    free = max(size[1] * 0.4, size[1] - sum(insets))
    per_pixel = max((right - left) / size[0], (top - bottom) / free)
    x, y = (left + right) / 2, (top + bottom) / 2 + (insets[0] - insets[1]) / 2 * per_pixel
    half_width, half_height = size[0] / 2 * per_pixel, size[1] / 2 * per_pixel
    return x - half_width, y + half_height, x + half_width, y - half_height


def side_lens(focus: Rect, size: tuple[int, int], insets: tuple[float, float]) -> Lens:
    """In perspective from above, but sheared so that the map's own plane is not distorted."""
    left, top, right, bottom = _fit((focus[0], -focus[1], focus[2], -focus[3]), size, insets)
    # The ground meets the picture's lower edge, and any spare room is sky.
    spare = max(0.0, -focus[3] - bottom - insets[1] * (top - bottom) / size[1])
    top, bottom = top + spare, bottom + spare
    distance = max(right - left, top - bottom) * 1.6
    eye = np.array([(left + right) / 2, (top + bottom) / 2 + distance * 0.3, distance])
    matrix = _perspective(size[0] / size[1], distance / 2, distance * 2, 2 * distance / (top - bottom))
    matrix[1, 2] = -0.3 * matrix[1, 1]
    scale = size[1] / (top - bottom)
    grid = PixelGrid(scale, scale, round(-left * scale), round(top * scale))
    return Lens(matrix @ _view(np.identity(3), eye), size, np.identity(3), eye, grid=grid)


def flat_lens(grid: PixelGrid, size: tuple[int, int], space: Space) -> Lens:
    """Straight on, with no perspective."""
    axes = np.identity(3) if space.side_view else rotation((-90, 0, 0)).T.round()
    (left, top), (right, bottom) = grid.to_tiles(0, 0), grid.to_tiles(*size)
    matrix = _orthographic((left, -top, right, -bottom), 1.0, 2 * _FLAT_DEPTH) @ _view(axes, axes[2] * _FLAT_DEPTH)
    eye = space.to_scene(((left + right) / 2, (top + bottom) / 2, _FLAT_DEPTH))
    return Lens(matrix, size, axes, eye, grid=grid)


def overhead_lens(focus: Rect, size: tuple[int, int], insets: tuple[float, float], yaw: float, pitch: float) -> Lens:
    """Orthographic, with room for things a tile high and for the thickness of the floor."""
    axes = rotation((-pitch, yaw, 0)).T
    corners = np.array([(x, y, z) for x in focus[::2] for y in (-0.5, 1.0) for z in focus[1::2]])
    reach = float(np.ptp(corners, axis=0).sum()) * 4 + 20
    eye = corners.mean(axis=0) + axes[2] * reach
    seen = (corners - eye) @ axes.T
    low, high = seen.min(axis=0) - 0.12, seen.max(axis=0) + 0.12
    matrix = _orthographic(_fit((low[0], high[1], high[0], low[1]), size, insets), 1.0, reach * 2)
    return Lens(matrix @ _view(axes, eye), size, axes, eye)


def eye_lens(eye: Array, heading: float, pitch: float, field: float, far: float, size: tuple[int, int]) -> Lens:
    """The near plane is closer than any wall can come to the middle of a hitbox."""
    axes, aspect = rotation((pitch, -90 - heading, 0)).T, size[0] / size[1]
    focal = min(1.0, aspect) / math.tan(math.radians(field / 2))
    matrix = _perspective(aspect, 0.03, far, focal)
    return Lens(matrix @ _view(axes, eye), size, axes, eye, focal)
