"""Events of the content's own."""

from dataclasses import dataclass
from typing import Annotated

from ecs_games.ecs.fields import Names


@dataclass(slots=True)
class Signal:
    """A rule has sent the signal `name`, to `entity` if to anyone. `other` is that rule's `self`."""

    name: Annotated[str, Names("heard signal")]
    entity: int | None = None
    other: int | None = None

    chosen_by = "name"
