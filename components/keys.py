"""Keys, and those who carry them."""

from dataclasses import dataclass

from ecs_games.components.contacts import Sensor
from ecs_games.components.space import Hitbox
from ecs_games.components.values import ImageFile
from ecs_games.ecs import Internal


@dataclass(frozen=True, slots=True)
class KeyItem:
    """Is collected by whoever touches it with an inventory."""

    key_color: str
    """The doors that it opens. Any word."""

    brings = (Hitbox,)


@dataclass(slots=True)
class Inventory:
    """Collects keys, and opens their doors by touch."""

    keys: tuple[str, ...] = ()
    """The colour of each key held."""
    icons: Internal[tuple[ImageFile, ...]] = ()

    brings = (Sensor,)
    wants = (Hitbox,)


@dataclass(slots=True)
class Collected:
    """The key `entity` has been picked up by `other`."""

    entity: int
    other: int
