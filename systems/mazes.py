"""The maze generator, as a source of levels."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from annotated_types import Ge, Le

from ecs_games.algorithms.maze import carve
from ecs_games.components.space import Heading
from ecs_games.components.terrain import LONGEST_SIDE
from ecs_games.components.values import Count, Share, TemplateName
from ecs_games.ecs import Registry, Stream
from ecs_games.ecs.fields import Mark

Cells = Annotated[int, Ge(1), Le((LONGEST_SIDE - 1) // 2)]


@dataclass(frozen=True)
class Lock:
    """A door, and the key that lies somewhere before it."""

    key: TemplateName
    """The key's template."""
    door: TemplateName
    """The door's template."""


@dataclass(frozen=True)
class Maze:
    """A connected maze that can always be won, and in which every door matters."""

    size: Annotated[tuple[Cells, Cells], Mark.SPREAD] = (20, 20)
    """Width and height in cells. With its walls the map is twice that, plus one."""
    loops: Share = 0.08
    """The share of inner walls that are knocked through. No loop leads around a door."""
    wall: str = "#"
    """The legend's character for a wall."""
    floor: str = "."
    """The legend's character for a corridor."""
    start: TemplateName | None = None
    """What stands on tile [1, 1], facing a corridor."""
    goal: TemplateName | None = None
    """What stands behind all the doors."""
    locks: tuple[Lock, ...] = ()
    """In the order that they must be opened."""
    scatter: dict[TemplateName, Count] = field(default_factory=dict)
    """How many of each template to spread about."""
    clearance: Count = 8
    """Nothing scattered is within this many steps of the start."""

    def __post_init__(self) -> None:
        if len(self.wall) != 1 or len(self.floor) != 1 or self.wall == self.floor:
            raise ValueError('"wall" and "floor" must be one character each, and differ')

    def generate(self, random: Stream) -> tuple[list[str], list[tuple[Any, ...]]]:
        """Raises ValueError if the maze is too small for what it should hold."""
        counts = list(self.scatter.values())
        maze = carve(
            *self.size,
            loops=self.loops,
            locks=len(self.locks),
            scatter=counts,
            clearance=self.clearance,
            below=random.below,
        )
        placed: list[tuple[Any, ...]] = [(self.start, maze.start, Heading(float(maze.heading)))]
        placed += [(lock.key, tile) for lock, tile in zip(self.locks, maze.keys, strict=True)]
        placed += [(lock.door, tile) for lock, tile in zip(self.locks, maze.doors, strict=True)]
        placed += [(self.goal, maze.goal)]
        placed += [(name, tile) for name, tiles in zip(self.scatter, maze.scattered, strict=True) for tile in tiles]
        rows = [row.decode("ascii").translate({0: self.wall, 1: self.floor}) for row in maze.open]
        return rows, [item for item in placed if item[0]]


def register(registry: Registry) -> None:
    registry.mechanic("mazes")
    registry.generator(Maze)
