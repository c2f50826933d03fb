"""The camera, the sky and the light."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from annotated_types import Ge, Le, MinLen

from ecs_games.components.map_art import MapArt
from ecs_games.components.sheets import Sheet
from ecs_games.components.values import Color, ImageFile, Number, Positive, Share
from ecs_games.ecs.fields import Mark

Tiles = Annotated[float, Ge(4), Le(1024)]
Factor = Annotated[float, Ge(0), Le(10)]
Parallax = Annotated[tuple[Factor, Factor], Mark.SPREAD]


@dataclass(frozen=True)
class Camera:
    """How the map is seen."""

    view: Literal["side", "top", "isometric", "first_person"] = "side"
    """This also sets which way is down: along +y in a side view, and otherwise along -z."""
    tiles: tuple[Tiles, Tiles] = (40.0, 24.0)
    """The largest map, in columns and rows, that is shown whole. On a larger one it follows the players."""
    yaw: Annotated[float, Ge(-180), Le(180)] | None = None
    """From above: how far it is turned, in degrees. By default 45 if isometric, and else 0."""
    pitch: Annotated[float, Ge(15), Le(90)] | None = None
    """From above: how steeply it looks down, in degrees. By default 42 if isometric, and else 62."""
    field_of_view: Annotated[float, Ge(30), Le(120)] = 70.0
    """First person: in degrees, across the picture's shorter side."""
    eye_height: Annotated[float, Ge(0.05), Le(100)] = 0.7
    """First person: above the player's feet, in tiles."""
    sensitivity: Annotated[float, Ge(0), Le(10)] = 0.12
    """The degrees that an action bound to `mouse.x` or `mouse.y` carries for each pixel."""
    invert: bool = False
    """Whether moving the mouse away looks down."""
    flat: bool | None = None
    """From the side or the top: a straight-on, unlit 2D picture. By default only for a map that an editor has drawn."""
    pixels: Annotated[int, Ge(1), Le(4096)] | None = None
    """How many pixels of an image make a tile. By default, as the editor's map or the terrain's images have it."""
    rooms: tuple[Tiles, Tiles] | None = None
    """Cuts the map into rooms of so many columns and rows, and frames the player's. A flat camera hides the rest."""
    closes_in: bool = True
    """Whether it shows less, and follows, on a phone or in an upright window where the players would be tiny."""

    def __post_init__(self) -> None:
        if self.flat and self.view not in ("side", "top"):
            raise ValueError(f'a flat camera needs the view "side" or "top", not "{self.view}"')

    def is_flat(self, art: MapArt) -> bool:
        return self.view in ("side", "top") and bool(art.layers if self.flat is None else self.flat)

    @property
    def angles(self) -> tuple[float, float]:
        yaw, pitch = (45.0, 42.0) if self.view == "isometric" else (0.0, 62.0)
        return yaw if self.yaw is None else self.yaw, self.pitch or pitch


@dataclass(frozen=True)
class Backdrop:
    """A picture that repeats across, behind a side view or a flat one."""

    image: ImageFile
    """Which."""
    parallax: Parallax = (0.5, 0.5)
    """The share of the map's movement that it has, across and down: 0 is far away."""
    raised: Number = 0.0
    """How many tiles above the map's bottom it stands, when the camera is down there."""
    height: Annotated[Positive, Ge(0.1)] | None = None
    """In tiles. By default its pixels are as large as a tile's."""
    drift: Number = 0.0
    """Tiles a second to the right, as for clouds."""
    pixelated: bool | None = None
    """Whether it keeps hard pixels. By default, as the `scenery` says."""

    bare = "image"


@dataclass(frozen=True)
class DrawnLayer:
    """A second map for a flat camera, which is only seen."""

    map: str
    """Rows of the legend's terrain, under `map: |`. A space, and the game's `terrain`, are nothing."""
    front: bool = False
    """Whether it covers the entities. If not, it is behind the map."""
    parallax: Parallax = (1.0, 1.0)
    """The share of the map's movement that it has, across and down."""
    opacity: Share = 1.0
    """How much it hides."""

    @property
    def rows(self) -> list[str]:
        return unicodedata.normalize("NFC", self.map).splitlines()


@dataclass(frozen=True)
class Scenery:
    """What surrounds the map."""

    sky: Annotated[tuple[Color, ...], MinLen(1)] = ("#27335c", "#5b7bb5")
    """The colours of a gradient, from the top down."""
    backdrop: ImageFile | None = None
    """A picture that covers the sky."""
    clouds: ImageFile | None = None
    """A picture of which a few copies drift across the sky."""
    fog: Annotated[float, Ge(2), Le(200)] = 16.0
    """First person: how far one can see, in tiles. Things fade into the sky's last colour."""
    ambient: Color = "#9a9eb0"
    """The light that reaches everything."""
    sun: Color = "#8c8270"
    """The light that comes from above, to one side."""
    backdrops: tuple[Backdrop, ...] = ()
    """Pictures with parallax, the farthest first."""
    layers: tuple[DrawnLayer, ...] = ()
    """More tiles, behind and in front of the map, the farthest first."""
    pixelated: bool | None = None
    """Whether images keep hard pixels. By default, sheets, those of up to 32 pixels, and all under a flat camera."""


@dataclass(frozen=True, eq=False)
class Assets:
    """The file of each sound and image, by the name that content uses."""

    paths: Mapping[str, Path] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    """For a name that is a sheet's description. Its path is then that of the sheet's image."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """For some images, the `#rrggbb` that stands for nothing."""
    sounds: tuple[Path, ...] = ()
    """Those of the files that are sounds."""
