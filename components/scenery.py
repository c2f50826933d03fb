"""The camera, the sky and the light."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from annotated_types import Ge, Le, MinLen

from ecs_games.components.values import Color, ImageFile


@dataclass(frozen=True)
class Camera:
    """How the map is seen."""

    view: Literal["side", "top", "isometric", "first_person"] = "side"
    """This also sets which way is down: along +y in a side view, and otherwise along -z."""
    tiles: tuple[Annotated[float, Ge(4), Le(1024)], Annotated[float, Ge(4), Le(1024)]] = (40.0, 24.0)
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

    @property
    def angles(self) -> tuple[float, float]:
        yaw, pitch = (45.0, 42.0) if self.view == "isometric" else (0.0, 62.0)
        return yaw if self.yaw is None else self.yaw, self.pitch or pitch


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


@dataclass(frozen=True, eq=False)
class Assets:
    """The file of each sound and image, by the name that content uses."""

    paths: Mapping[str, Path] = field(default_factory=dict)
