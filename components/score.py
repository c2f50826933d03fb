"""Keeping score of kills."""

from dataclasses import dataclass

from ecs_games.components.values import Count


@dataclass(slots=True)
class Score:
    """Counts the entity's kills."""

    frags: Count = 0
    """How many others it has killed."""
