"""One picture as plain draw data: numbers, arrays of numbers, and the names of shaders and their inputs.

Meshes and textures come once, in the first frame that needs them, under a key above 0. So whatever executes
frames must be given every frame of one composer, in order.
"""

import enum
from dataclasses import dataclass
from typing import Any, NamedTuple

from numpy.typing import NDArray

Floats = NDArray[Any]
"""Contiguous float32, a row for each vertex, instance or sprite."""
PixelSize = tuple[int, int]
VertexFormat = tuple[tuple[str, int], ...]
"""The shader's inputs that a row holds, each with its count of numbers."""

NO_TEXTURE = 0
INSTANCE_FORMAT = (("i_place", 4), ("i_scale", 4), ("i_color", 4), ("i_gait", 4), ("i_eyes", 4))
SPRITE_FORMAT = (("in_centre", 3), ("in_size", 2), ("in_color", 4))
QUAD_FORMAT = (("in_box", 4), ("in_cut", 4), ("in_color", 4), ("in_more", 3))
LINE_FORMAT = (("in_position", 3), ("in_color", 3))


class State(enum.IntFlag):
    NONE = 0
    DEPTH_TEST = 1
    DEPTH_WRITE = 2
    CULL = 4
    """Faces whose corners run clockwise are not drawn."""
    BLEND = 8
    """By the source's alpha. The picture's own alpha stays 1."""


class Sampling(enum.IntEnum):
    NEAREST = 0
    LINEAR = 1
    MIPMAPS = 2


class Program(NamedTuple):
    """A file in `shaders`, and the macros that are defined for it."""

    name: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class MeshData:
    format: VertexFormat
    vertices: Floats
    triangles: NDArray[Any]
    """Contiguous uint32."""


@dataclass(frozen=True, slots=True, eq=False)
class TextureData:
    size: PixelSize
    pixels: bytes
    """RGBA, from the top left."""
    sampling: Sampling
    repeats: bool = False


@dataclass(slots=True, eq=False)
class DrawMesh:
    program: Program
    state: State
    texture: int
    mesh: int
    instances: Floats | None = None
    """Rows of INSTANCE_FORMAT. Without them the mesh is drawn once, as it is."""
    enlarged_within: float = 0.0
    """For terrain with mipmaps, seen from within: nearer to the eye than this, the largest of them will do."""


@dataclass(slots=True, eq=False)
class DrawSprites:
    """A quad for each row of SPRITE_FORMAT, spanned by two directions."""

    program: Program
    state: State
    texture: int
    rows: Floats
    right: tuple[float, ...]
    up: tuple[float, ...]


@dataclass(slots=True, eq=False)
class DrawQuads:
    """A part of the texture for each row of QUAD_FORMAT, flat on the map."""

    program: Program
    state: State
    texture: int
    rows: Floats
    grid: tuple[float, float, float, float]
    """A tile's width and height in pixels, and the pixel at which the map begins."""


@dataclass(slots=True, eq=False)
class DrawLines:
    """A line for each two rows of LINE_FORMAT."""

    program: Program
    state: State
    rows: Floats


@dataclass(slots=True, eq=False)
class DrawRectangle:
    program: Program
    state: State
    texture: int
    rectangle: tuple[float, float, float, float]
    """Left, top, width and height, as shares of the picture."""
    opacity: float = 1.0
    depth: float = 0.0


Command = DrawMesh | DrawSprites | DrawQuads | DrawLines | DrawRectangle


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """To execute it: drop what is in `forget`, take in the meshes and textures, clear, and run the commands."""

    size: PixelSize
    clear_color: tuple[float, float, float]
    uniforms: dict[str, tuple[float, ...]]
    """For every program that has a uniform of that name."""
    commands: list[Command]
    meshes: dict[int, MeshData]
    textures: dict[int, TextureData]
    forget: list[int]
