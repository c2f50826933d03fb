"""The generator of rooms and corridors, as a source of levels."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from annotated_types import Ge, Le

from ecs_games.algorithms.rooms import dig_rooms
from ecs_games.components.values import Count, Share, TemplateName
from ecs_games.ecs import Registry, Stream
from ecs_games.ecs.fields import Mark

RoomCount = Annotated[int, Ge(1), Le(20)]
RoomSide = Annotated[int, Ge(2), Le(20)]


@dataclass(frozen=True)
class Rooms:
    """Rooms joined by corridors. Every floor tile can be reached from every other."""

    size: Annotated[tuple[RoomCount, RoomCount], Mark.SPREAD] = (3, 2)
    """How many rooms there are across and down."""
    smallest: RoomSide = 3
    """The shortest side that a room may have, in tiles."""
    largest: RoomSide = 6
    """The longest."""
    loops: Share = 0.25
    """The chance of a corridor between neighbours that need none."""
    wall: str = "#"
    """The legend's character for a wall."""
    floor: str = "."
    """The legend's character for the floor."""
    start: TemplateName | None = None
    """What stands in the middle of the top left room."""
    goal: TemplateName | None = None
    """What stands in the middle of the bottom right room."""
    scatter: dict[TemplateName, Count] = field(default_factory=dict)
    """How many of each template to spread over the rooms, leaving out the top left one."""

    def __post_init__(self) -> None:
        if len(self.wall) != 1 or len(self.floor) != 1 or self.wall == self.floor:
            raise ValueError('"wall" and "floor" must be one character each, and differ')
        if self.smallest > self.largest:
            raise ValueError('"smallest" must not be more than "largest"')
        if self.size == (1, 1):
            raise ValueError('"size" must make at least two rooms')

    def generate(self, random: Stream) -> tuple[list[str], list[tuple[Any, ...]]]:
        """Raises ValueError if the rooms might be too small for what they should hold."""
        space, wanted = (self.size[0] * self.size[1] - 1) * self.smallest**2 - 1, sum(self.scatter.values())
        if wanted > space:
            raise ValueError(f"there may be room to scatter only {space} things, not {wanted}")
        plan = dig_rooms(*self.size, self.smallest, self.largest, self.loops, random.below)
        goal = plan.rooms[-1].middle
        vacant = [tile for room in plan.rooms[1:] for tile in room.tiles if tile != goal]
        placed: list[tuple[Any, ...]] = [(self.start, plan.rooms[0].middle), (self.goal, goal)]
        for name, count in self.scatter.items():
            placed += [(name, vacant.pop(random.below(len(vacant)))) for _ in range(count)]
        rows = [
            "".join(self.floor if (column, row) in plan.floor else self.wall for column in range(plan.width))
            for row in range(plan.height)
        ]
        return rows, [item for item in placed if item[0]]


def register(registry: Registry) -> None:
    registry.mechanic("rooms")
    registry.generator(Rooms)
