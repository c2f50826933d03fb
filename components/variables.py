"""An entity's own numbers."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_games.components.values import Number
from ecs_games.ecs.fields import Mark, Names


@dataclass(slots=True)
class Vars:
    """The entity's own numbers, which expressions know as `self.ammo`: `Vars: {ammo: 3}`."""

    values: Annotated[dict[Annotated[str, Names("new variable")], Number], Mark.DECLARED_KEYS] = field(
        default_factory=dict
    )
    """What each starts at."""

    bare = "values"

    def __post_init__(self) -> None:
        self.values = {name: plain_number(value) for name, value in self.values.items()}


def plain_number(value: float) -> float:
    """A whole number is kept as one, so that it shows as 3 and not as 3.0."""
    return int(value) if value == int(value) else value
