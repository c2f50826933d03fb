"""The picture of a map that was drawn in an editor."""

from array import array
from dataclasses import dataclass

PixelRect = tuple[int, int, int, int]
"""The left, top, width and height of a part of an image."""


@dataclass(frozen=True, slots=True)
class Stamp:
    """One tile of a tile set, as a layer shows it."""

    image: str
    """Its name among the `Assets`."""
    frames: tuple[tuple[PixelRect, float], ...]
    """Each with its seconds. Most have one."""
    size: tuple[float, float] = (1.0, 1.0)
    """In tiles, as it is shown."""
    offset: tuple[float, float] = (0.0, 0.0)
    """From the top left of its place to its own top left, in tiles."""
    transposed: bool = False
    """Whether its rows and columns are swapped. That comes before the two flips."""
    flip_x: bool = False
    flip_y: bool = False
    opacity: float = 1.0
    is_terrain: bool = False
    """Whether it is the picture of the terrain there. It then stands in for the template's look, until that changes."""
    frame_images: tuple[str, ...] = ()
    """In place of `image`, one for each frame, if they differ."""


@dataclass(frozen=True, slots=True)
class Decal:
    """A stamp at any place."""

    stamp: int
    """Its index among the layer's."""
    x: float
    y: float
    degrees: float = 0.0
    """Clockwise about its centre."""


@dataclass(frozen=True, eq=False)
class Layer:
    """One of the pictures that are stacked to make the map's."""

    stamps: tuple[Stamp, ...]
    cells: "array[int] | None" = None
    """Of type `I`, for each tile of the map in reading order: 0, or 1 more than the index of its stamp."""
    decals: tuple[Decal, ...] = ()
    """Drawn in this order, after the cells."""
    front: bool = False
    """Whether it covers the entities."""
    tint: tuple[float, float, float, float] = (1.0, 1.0, 1.0, 1.0)
    """Red, green, blue and opacity."""
    offset: tuple[float, float] = (0.0, 0.0)
    parallax: tuple[float, float] = (1.0, 1.0)
    anchor: tuple[float, float] = (0.0, 0.0)
    """Where the picture's centre is when parallax shifts the layer by nothing."""
    repeats: tuple[bool, bool] = (False, False)
    """Whether its decals repeat without end, across and down."""
    backwards: tuple[bool, bool] = (False, False)
    """Whether its cells are drawn from the right, and from the bottom. It shows where they overlap."""


@dataclass(frozen=True, eq=False)
class MapArt:
    """How the map looks, besides what its terrain says."""

    ground: str | None = None
    """The template of the game's `terrain`, which shows through whatever other terrain leaves bare."""
    tile: tuple[int, int] | None = None
    """A tile's width and height in pixels, if an editor has said."""
    layers: tuple[Layer, ...] = ()
    """The lowest first."""
    rows: tuple[str, ...] = ()
    """The map that those are a picture of."""
