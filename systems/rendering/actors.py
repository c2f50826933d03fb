"""The view's picture of every drawn entity: columns of numbers, sorted so that each look is one slice."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ecs_games.components.appearance import Appearance
from ecs_games.components.space import Hitbox, Position
from ecs_games.ecs import World
from ecs_games.systems.hud import color_of
from ecs_games.systems.rendering.models import Dimensions
from ecs_games.systems.rendering.space import Array, Space, rgb

IDLE, WALK, CLIMB, AIR = range(4)
"""The gaits that a model has angles for."""
_CARRIED = ("before", "now", "yaw", "aim", "gait", "stride", "color", "flash", "age", "wobble", "hold")
"""The columns that an actor keeps when the rows are sorted anew."""


class Group(NamedTuple):
    """Entities that look alike, and so are drawn in one call."""

    look: Appearance
    body: Dimensions
    rows: slice


@dataclass(frozen=True, eq=False)
class Column:
    """Names some numbers that a mechanic keeps for each actor. They start at 0."""

    width: int


class Actors:
    def __init__(self, space: Space, hiding: tuple[type, ...]) -> None:
        """An entity that has a component of `hiding` is not drawn."""
        self.space, self._hiding = space, hiding
        self._columns: dict[Column, Array] = {}
        self.groups: list[Group] = []
        self.row_of: dict[int, int] = {}
        self._listed: list[Any] | None = None
        self._positions: list[Position] = []
        self._having: dict[type, tuple[list[Any], Array, list[Any]]] = {}
        self._allocate(0)

    def _allocate(self, count: int) -> None:
        self.ids = np.zeros(count, dtype=int)
        self.before = np.zeros((count, 3))
        """Where its feet were in the scene, a tick ago."""
        self.now = np.zeros((count, 3))
        self.carried = np.zeros((count, 3))
        """The part of the way between them that was none of its own doing."""
        self.centre = np.zeros((count, 3))
        """From its feet to its middle."""
        self.yaw = np.zeros(count)
        self.aim = np.zeros(count)
        """The yaw that it is turning to."""
        self.gait = np.zeros((count, 2, 4))
        """Its blend of idle, walk, climb and air, and the blend that it is easing to."""
        self.posture = np.zeros(count, dtype=int)
        """The gait that a mechanic gives it for this tick. With IDLE, it walks if it moves."""
        self.stride = np.zeros(count)
        self.color = np.zeros((count, 2, 3))
        """Its colour, and the colour that it is fading to."""
        self.flash = np.zeros(count)
        self.age = np.zeros(count)
        self.wobble = np.full(count, 9.0)
        """Seconds since it was set wobbling; negative before then."""
        self.hold = np.zeros(count)
        """Seconds until its colour starts to change."""
        self.fresh = np.ones(count, dtype=bool)
        """Whether it first appeared at the last capture."""

    def capture(self, world: World) -> None:
        """Take in where everything is after a tick."""
        listed = world.query(Position, Appearance, without=self._hiding)
        if listed is self._listed:
            self.fresh[:], self.posture[:], self.carried[:] = False, IDLE, 0
        else:
            self._regroup(world, listed)
        places = self._positions
        values = [at.x for at in places] + [at.y for at in places] + [at.z for at in places]
        feet = self.space.to_scene(np.fromiter(values, float, len(values)).reshape(3, -1).T)
        self.before, self.now = self.now, feet - self.centre if self.space.side_view else feet
        self.before[self.fresh] = self.now[self.fresh]

    def column(self, column: Column) -> Array:
        """A row for each actor. The rows follow their actors, so ask for the array again after each tick."""
        if column not in self._columns:
            self._columns[column] = np.zeros((len(self.ids), column.width))
        return self._columns[column]

    def moved(self) -> Array:
        """How far each went by itself in the last tick, along the axes. A product is far quicker than a row's sum."""
        distances: Array = np.abs(self.now - self.before - self.carried) @ np.ones(3)
        return distances

    def having(self, world: World, kind: type) -> tuple[Array, list[Any]]:
        """The rows of the actors that have a component, and those components."""
        listed: list[Any] = world.query(kind, Appearance)
        if kind not in self._having or self._having[kind][0] is not listed:
            found = [(self.row_of[entity], part) for entity, part, _ in listed if entity in self.row_of]
            self._having[kind] = (
                listed,
                np.array([row for row, _ in found], dtype=int),
                [part for _, part in found],
            )
        return self._having[kind][1:]

    def _regroup(self, world: World, listed: list[tuple[int, Position, Appearance]]) -> None:
        sizes = {entity: hitbox.size for entity, hitbox, _ in world.query(Hitbox, Appearance)}
        alike: dict[tuple[int, Dimensions], list[tuple[int, Position, Appearance]]] = {}
        for item in listed:
            alike.setdefault((id(item[2]), sizes.get(item[0], (1.0, 1.0, 1.0))), []).append(item)
        old_rows, old = self.row_of, {name: getattr(self, name) for name in _CARRIED}
        ordered = [item for items in alike.values() for item in items]
        self._allocate(len(ordered))
        self.ids[:] = [item[0] for item in ordered]
        self.row_of = {item[0]: row for row, item in enumerate(ordered)}
        self._listed, self._positions, self._having = listed, [item[1] for item in ordered], {}
        sources = np.array([old_rows.get(item[0], -1) for item in ordered], dtype=int)
        self.fresh = sources < 0
        for name, column in old.items():
            getattr(self, name)[~self.fresh] = column[sources[~self.fresh]]
        old_columns, self._columns = self._columns, {}
        for own, values in old_columns.items():
            self.column(own)[~self.fresh] = values[sources[~self.fresh]]
        self.groups, start = [], 0
        for (_, size), items in alike.items():
            group = Group(items[0][2], self.space.scene_size(size), slice(start, start := start + len(items)))
            self.groups.append(group)
            self.centre[group.rows, 1] = group.body[1] / 2
            colored = items if group.look.seat_colors else items[:1]
            self.color[group.rows, 1] = [rgb(color_of(world, item[0]) or "#ffffff") for item in colored]
        self.color[self.fresh, 0] = self.color[self.fresh, 1]
        self.gait[self.fresh, :, IDLE] = 1
