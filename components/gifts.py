"""Tags and components that last a while."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Gift:
    """A tag or a type of component, and the component that it replaced, if any."""

    what: str | type
    until: int
    """The last tick that it lasts."""
    replaced: Any = None
    brought: bool = False
    """Whether it only came along with another component."""


@dataclass(slots=True)
class Gifts:
    """What the entity has only for a while."""

    items: tuple[Gift, ...] = ()
