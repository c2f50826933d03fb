"""What is hidden is not drawn."""

from ecs_games.components.hidden import Hidden
from ecs_games.systems.rendering.hooks import Visuals


def add_visuals(visuals: Visuals) -> None:
    visuals.hide(Hidden)
