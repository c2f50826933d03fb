"""What a learning agent is paid for."""

from dataclasses import dataclass
from typing import Annotated

from ecs_games.components.expressions import NUMBER, Expression
from ecs_games.ecs.fields import Means


@dataclass(frozen=True)
class RewardSettings:
    """The keys of a game or a level."""

    reward: Annotated[Expression, Means(NUMBER)] | None = None
    """For an agent: how well the seat `self` is doing. Each step pays the change in it, besides 1 for a win."""
