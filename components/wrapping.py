"""A map with no edges."""

from dataclasses import dataclass

from ecs_games.algorithms.grid import Grid
from ecs_games.algorithms.torus import Torus


@dataclass(frozen=True, slots=True)
class Wrap:
    """Leaves the map at one edge and enters at the other, where there is no wall."""

    x: bool = True
    """Whether it does at the left and the right."""
    y: bool = True
    """Whether it does at the top and the bottom."""

    def torus(self, grid: Grid) -> Torus:
        return Torus(grid.width * self.x, grid.height * self.y)
