"""How things look. In a model, x is to the right, y is up and z is its front; the origin is at its feet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Ge, Gt, Le, Len, MinLen

from ecs_games.components.values import (
    Amount,
    Color,
    Count,
    EventName,
    ImageFile,
    ModelName,
    Number,
    Positive,
    Selector,
    Share,
    Size,
    Vector,
)
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Mark

Pixels = Annotated[int, Ge(1), Le(4096)]
Gap = Annotated[int, Ge(0), Le(4096)]
Shape = Literal["box", "rounded", "sphere", "cylinder", "cone", "ring", "disc", "slab", "quad"]


@dataclass(frozen=True, slots=True)
class Animation:
    """Cells of a sheet, shown in turn: `walk: [1, 2, 3]`."""

    cells: Annotated[tuple[Count, ...], MinLen(1)]
    """In order."""
    fps: Annotated[float, Gt(0), Le(120)] | None = None
    """How many a second. By default 8, or as an Aseprite file times them."""
    loop: bool = True
    """Whether it begins again, or stays on its last cell."""

    bare = "cells"


@dataclass(frozen=True, slots=True)
class Edges:
    """Lets terrain follow its neighbours. The 8 cells around its `cell` in the sheet are its edges and corners."""

    inner: Count | None = None
    """A cell that has all four inner corners."""
    only: Literal["across", "down"] | None = None
    """For a strip, such as a shelf or a ladder: only the two cells beside it, or above and below it, are ends."""
    sides: Annotated[tuple[Count, ...], Len(16, 16)] | None = None
    """In place of all that, a cell for each sum of the sides that go on: 1 up, 2 right, 4 down and 8 left."""
    joins: tuple[Selector, ...] = ()
    """Other terrain toward which it has no edge."""


@dataclass(frozen=True, slots=True)
class Appearance:
    """Draws the entity or tile as a shape, a picture or a model."""

    shape: Shape | None = None
    """A simple solid. By default a box, or a flat sprite if an entity has only an `image`."""
    model: ModelName | None = None
    """A model from `models.yaml`, in place of a shape."""
    image: ImageFile | None = None
    """A picture in `images/`, for the shape or sprite; or the JSON that Aseprite exports with a sheet."""
    color: Color = "#ffffff"
    """Tints the shape, or the model's parts that have no colour of their own."""
    seat_colors: tuple[Color, ...] = ()
    """In place of `color`, one for each seat."""
    size: Size | None = None
    """Width, height and depth: of a shape in tiles (by default the hitbox's), of a model as a factor."""
    offset: Vector = (0.0, 0.0, 0.0)
    """Shifts the drawing right, up and to the front, in tiles."""
    eyes: bool = False
    """Gives a shape two eyes."""
    glow: Share = 0.0
    """How much a shape shines by itself."""
    spin: Number = 0.0
    """In degrees per second."""
    bob: Amount = 0.0
    """How far it floats up and down, in tiles."""
    breathe: Share = 0.0
    """How much it squashes and stretches."""
    faces_camera: bool = False
    """Turns it to the viewer, wherever they stand."""
    indoors: bool = False
    """Terrain: drawn only where an entity could walk to, so that floor outside the walls is left out."""
    shadow: Amount = 0.0
    """The width of a soft shadow under it, in tiles."""
    halo: Amount = 0.0
    """The width of a soft light around it, in its colour, in tiles."""
    frame: Annotated[tuple[Pixels, Pixels], Mark.SPREAD] | None = None
    """Makes the image a sheet: the width and height of each cell, in pixels."""
    cell: Count = 0
    """Which one it shows when no animation plays, counted from 0 in reading order."""
    margin: Gap = 0
    """The pixels above and to the left of the first cell."""
    spacing: Gap = 0
    """The pixels between two cells."""
    animations: dict[str, Animation] = field(default_factory=dict, hash=False)
    """By name. `idle`, `walk`, `jump`, `fall`, `climb`, `hang`, `open` and those named for events need no rule."""
    edges: Edges | None = None
    """Terrain, under a flat camera: edges and corners where its neighbours differ."""
    variants: tuple[Count, ...] = ()
    """Terrain, under a flat camera: cells of which each tile takes one, in place of `cell`."""
    layer: Literal["behind", "front"] | None = None
    """Under a flat camera, draws it behind or in front of the other sprites."""
    rotates: bool = False
    """Under a flat camera, turns a sprite that is drawn facing right by its `Heading`, and does not mirror it."""
    pixelated: bool | None = None
    """Whether its image keeps hard pixels. By default, as the `scenery` says."""


@dataclass(frozen=True, slots=True)
class Angles:
    """Degrees about the part's pivot, positive to the front, by what the body is doing."""

    idle: Number = 0.0
    """At rest."""
    walk: Number = 0.0
    """While it walks."""
    climb: Number = 0.0
    """On a ladder or a rope."""
    air: Number = 0.0
    """While it falls."""


@dataclass(frozen=True, slots=True)
class Part:
    """One solid of a model."""

    shape: Shape = "box"
    """`cylinder` and `cone` stand upright; `ring`, `disc` and `quad` face the front."""
    size: Size = (1.0, 1.0, 1.0)
    """Width, height and depth, in tiles."""
    at: Vector = (0.0, 0.5, 0.0)
    """Its centre."""
    turn: Vector = (0.0, 0.0, 0.0)
    """Degrees about x, then y, then z."""
    color: Color | None = None
    """By default, the entity's."""
    shade: Amount = 1.0
    """Makes the colour darker (under 1) or lighter."""
    image: ImageFile | None = None
    """A PNG on each face. Where it is transparent, so is the part."""
    repeat: tuple[Positive, Positive] = (1.0, 1.0)
    """How many times the image fits across and down a face."""
    glow: Share = 0.0
    """How much it shines by itself."""
    gloss: Share = 0.0
    """How wet it looks: a highlight, and from 0.5 up the rim light of a jelly."""
    detail: Annotated[int, Ge(3), Le(64)] | None = None
    """The sides of a round shape. By default they follow from its size."""
    mirror: bool = False
    """Adds a twin across x, which swings the other way."""
    pivot: Vector | None = None
    """The joint that it turns about. By default, its centre."""
    swing: Angles = Angles()
    """How far it swings to and fro."""
    pose: Angles = Angles()
    """The angle that it swings about."""
    eye: Literal["white", "pupil"] | None = None
    """An eye blinks about its pivot, and a pupil also turns about it to watch the action."""
    side: Literal["top", "bottom", "left", "right", "around"] | None = None
    """Terrain: only where the tile on that side leaves it bare. `around` turns a copy to each bare side."""
    every: Literal["even", "odd"] | None = None
    """Terrain: only on those squares of a checkerboard."""
    chance: Share = 1.0
    """Terrain: the share of tiles that have it."""
    lot: str | None = None
    """Terrain: parts of the same lot win their chance together, and different lots never share a tile."""
    look: Internal[Appearance | None] = None
    """The look that it was made from, which says how to cut and filter its image."""


@dataclass(frozen=True, eq=False)
class Models:
    """The parts of every model, by name."""

    by_name: Mapping[str, tuple[Part, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Burst:
    """A puff of sparks."""

    count: Annotated[int, Ge(1), Le(1000)] = 12
    """How many."""
    color: Color | None = None
    """By default, the entity's."""
    speed: Amount = 3.0
    """In tiles per second."""
    size: Positive = 0.16
    """In tiles."""
    seconds: Positive = 0.5
    """How long they last."""
    weight: Number = 6.0
    """How they fall, in tiles per second squared."""
    shake: Share = 0.0
    """How hard the camera shakes if the entity is a player's."""


@dataclass(frozen=True, slots=True)
class Particles:
    """Shows sparks when an event is about this entity: `Particles: {died: {count: 30}}`."""

    by_event: dict[EventName, Burst] = field(default_factory=dict)
    """Each event's burst."""

    bare = "by_event"


@dataclass(frozen=True, slots=True)
class Profile:
    """Seen from the side, its `Heading` turns its model this far left or right, and not the usual part way."""

    degrees: Annotated[float, Ge(0), Le(180)] = 90.0
    """At 0 it always faces the viewer."""


@dataclass(slots=True)
class Animated:
    """A rule has had the entity play an animation."""

    entity: int
    name: str
    seconds: float | None = None


@dataclass(slots=True)
class Shaken:
    """A rule has shaken the camera."""

    strength: float
