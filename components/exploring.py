"""What a player has seen of the map."""

from dataclasses import dataclass

from ecs_games.algorithms.grid import Cell
from ecs_games.components.values import Count, ImageFile
from ecs_games.ecs import Internal


@dataclass(slots=True)
class Explorer:
    """Remembers the tiles that it has seen along rows and columns, for the HUD's `minimap`."""

    sight: Count = 8
    """In tiles."""
    seen: Internal[tuple[int, ...]] = ()
    """For each row, a bit for each column."""
    last_look: Internal[tuple[Cell, tuple[int, ...]] | None] = None
    """From which tile, and which solid entities there were."""


@dataclass(frozen=True, slots=True)
class Icon:
    """Stands for the entity on the minimap and in an inventory."""

    image: ImageFile
    """A PNG in `images/`."""
    tinted: bool = False
    """Whether it is drawn on a plate of the entity's colour."""
    always: bool = False
    """Whether the minimap shows it on a tile that is not yet seen."""

    bare = "image"
