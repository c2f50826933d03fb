"""What an editor's file holds, in a form that knows neither the editor nor the game."""

from array import array
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ecs_games.components.map_art import Layer, Stamp
from ecs_games.components.terrain import LONGEST_SIDE
from ecs_games.errors import Place, Problem, error_at
from ecs_games.loading.importers.links import LinkedImage
from ecs_games.loading.nodes import Node

MOST_CELLS = 16 * LONGEST_SIDE * LONGEST_SIDE
"""In all the layers of a map together."""
MOST_OBJECTS = 100_000


@dataclass(frozen=True, eq=False)
class Meaning:
    """What a tile or an object says that it is."""

    label: str
    """For messages: `the object "Door 2" in the layer "Things"`."""
    place: Place
    name: str = ""
    """Its class or identifier, which should name a template or a key of the legend."""
    aliases: tuple[str, ...] = ()
    """What else a key of the legend may call it, the closest first: its number, its layer's name."""
    properties: Mapping[str, Node] = field(default_factory=dict)
    """Values for fields and variables. A scalar is text, as in YAML."""
    seems_solid: tuple[str, Place] | None = None
    """The label and place of a tile that has what makes one solid in other engines, such as a collision shape."""


@dataclass(frozen=True, eq=False)
class Marks:
    """What the tiles of a layer mean."""

    meanings: tuple[Meaning, ...]
    cells: "array[int]"
    """Of type `I`, for each tile of the map in reading order: 0, or 1 more than the index of its meaning."""


@dataclass(frozen=True, eq=False)
class Thing:
    """An object. All its measures are in tiles."""

    meaning: Meaning
    x: float
    y: float
    """Its centre; or for a line, its first point."""
    size: tuple[float, float] = (0.0, 0.0)
    """Before it is turned. A point or a line has none."""
    degrees: float = 0.0
    """Clockwise about its centre."""
    is_resized: bool = False
    """Whether its author chose that size, so that a platform or a zone should take it."""
    stamp: Stamp | None = None
    """Its picture, as large as it is shown."""
    points: tuple[tuple[float, float], ...] = ()
    """The further points of a line, from `x` and `y`."""
    is_visible: bool = True


@dataclass(frozen=True, eq=False)
class Swatch:
    """A tile that has a class, whether or not the map uses it."""

    meaning: Meaning
    stamp: Callable[[], Stamp]
    """Only this looks for its image, and adds that to the level's. Raises ContentError."""


@dataclass(frozen=True, eq=False)
class ImportedLayer:
    art: Layer = field(default_factory=lambda: Layer(()))
    """Whether it is in `front`, and which stamps are terrain, is settled once the game is known."""
    marks: Marks | None = None
    """Where one names terrain, the stamp in the cell is its picture. Where one names an entity, that takes it."""
    things: tuple[Thing, ...] = ()
    front: bool | None = None
    """By default, whether it lies above the first layer whose things make entities."""
    is_visible: bool = True
    """A hidden layer still gives terrain and entities, which have their templates' looks."""


@dataclass(frozen=True, eq=False)
class Imported:
    """One level."""

    place: Place
    size: tuple[int, int]
    """Columns and rows."""
    tile: tuple[int, int]
    """A tile's width and height in pixels."""
    layers: tuple[ImportedLayer, ...]
    """The lowest first."""
    images: Mapping[str, LinkedImage] = field(default_factory=dict)
    """By the name that stamps use."""
    background: str | None = None
    """As `#rrggbb`."""
    properties: Mapping[str, Node] = field(default_factory=dict)
    """Values for the keys of a level, such as `title`."""
    warnings: tuple[Problem, ...] = ()
    swatches: tuple[Swatch, ...] = ()


def check_size(columns: int, rows: int, layers: int, place: Place) -> None:
    """Call this before making room for the cells. Raises ContentError."""
    if not (0 < columns <= LONGEST_SIDE and 0 < rows <= LONGEST_SIDE):
        message = f"the map is {columns} by {rows} tiles, outside the limit of {LONGEST_SIDE} by {LONGEST_SIDE}"
        raise error_at(place, message, "resize it, or split it into several levels")
    if columns * rows * layers > MOST_CELLS:
        message = f"{layers} layers of {columns} by {rows} tiles pass the limit of {MOST_CELLS:,} tiles in all"
        raise error_at(place, message, "merge some layers")
