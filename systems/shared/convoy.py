"""Brings the platforms' boxes to where their entities have gone, with all that they shove and carry.

Whatever moves a platform only changes its `Position`, and need know nothing of this.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import copysign, floor

from ecs_games.algorithms.collider import X, Y
from ecs_games.algorithms.grid import EPSILON
from ecs_games.algorithms.spatial_hash import Box, overlapping
from ecs_games.algorithms.torus import Torus
from ecs_games.components.bouncing import Bounce
from ecs_games.components.bumps import Stop
from ecs_games.components.gravity import Footing
from ecs_games.components.hidden import Hidden
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import DT, World
from ecs_games.systems.shared.obstacles import (
    blocks_the_way,
    carrier_of,
    collider_of,
    is_a_raft,
    move_box,
    obstacles_of,
    torus_of,
)
from ecs_games.systems.shared.stops import stop_of
from ecs_games.systems.shared.unsettling import unsettle

_LONGEST_ROW = 64
"""How many platforms one can shove ahead of it. The next is as a wall."""


class Convoy:
    """With `shoves`, platforms travel, and a squeezed body holds one back. Without, they are simply there."""

    def __init__(self, world: World, shoves: bool) -> None:
        self._world, self._shoves = world, shoves
        self.stops: list[Stop] = []
        self.squeezes: set[tuple[int, int]] = set()
        self._goals: dict[int, tuple[float, float]] = {}
        self._intruders: set[int] = set()
        """Those that may come to lie over a body: the new, the resized, and any that does not shove."""
        self._gone: dict[int, float] = {}
        """How far each has gone along the axis in hand."""
        self._platforms = world.query(Platform, Position, Hitbox, without=Hidden)

    def run(self) -> None:
        self._take_platforms_back()
        if not (self._goals or self._intruders):
            return
        world, self._obstacles = self._world, obstacles_of(self._world)
        self._movable = {entity for entity, *_ in self._platforms if world.has(entity, Velocity)}
        self._near = self._bodies_near()
        riders = self._riders()
        for axis in (X, Y):
            self._move_along(axis, riders)
        for entity, platform, at, hitbox in self._platforms:
            if entity in self._intruders:
                platform.box = at.x, at.y, hitbox.rx, hitbox.ry
                for body in self._near[entity]:
                    if max(self._gaps(entity, body, X, 0)) < -EPSILON and not platform.one_way:
                        unsettle(world, body)

    def _take_platforms_back(self) -> None:
        """Each starts from its box, and its position becomes its goal."""
        for entity, platform, at, hitbox in self._platforms:
            if platform.box is None or platform.box[2:] != (hitbox.rx, hitbox.ry):
                platform.box = platform.box or (at.x, at.y, hitbox.rx, hitbox.ry)
                self._intruders.add(entity)
            x, y, rx, ry = platform.box
            if x != at.x or y != at.y:
                dx, dy = torus_of(self._world, entity).shortest(at.x - x, at.y - y)
                # Across an edge, the box goes over to the goal's side.
                x, y = (x if dx == at.x - x else at.x - dx), (y if dy == at.y - y else at.y - dy)
                self._goals[entity], at.x, at.y, platform.box = (at.x, at.y), x, y, (x, y, rx, ry)
        if not self._shoves:
            self._intruders.update(self._goals)

    def _bodies_near(self) -> dict[int, list[int]]:
        """For each solid platform that may move, those that it could meet in this tick, in id order."""
        world, near = self._world, defaultdict[int, list[int]](list)
        active = self._goals.keys() | self._movable | self._intruders
        if not (solid := [row for row in self._platforms if row[0] in active and blocks_the_way(world, row[0])]):
            return near
        trips = [abs(x - (at := world.get(item, Position)).x) + abs(y - at.y) for item, (x, y) in self._goals.items()]
        margin = 0.1 + 2 * sum(sorted(trips)[-2:])
        platforms = [box for entity, _, at, hitbox in solid for box in self._boxes(entity, at, hitbox, margin)]
        bodies = [row for row in world.query(Position, Velocity, Hitbox) if not is_a_raft(world, row[0])]
        boxes = (box for entity, at, _, hitbox in bodies for box in self._boxes(entity, at, hitbox, 0))
        for platform, body in sorted(set(overlapping(platforms, boxes))):
            near[platform].append(body)
        return near

    def _riders(self) -> list[tuple[int, int]]:
        """Each with its carrier, the lowest first."""
        world, found = self._world, []
        for body, at, _, hitbox in world.query(Position, Velocity, Hitbox):
            by_a_block = (floor(at.x), floor(at.y)) in self._obstacles.near or max(hitbox.rx, hitbox.ry) > 0.5
            if (by_a_block or world.has(body, Wrap)) and (carrier := carrier_of(world, body, self._obstacles)):
                found.append((-at.y - hitbox.ry, body, carrier))
        return [(body, carrier) for _, body, carrier in sorted(found)]

    def _boxes(self, entity: int, at: Position, hitbox: Hitbox, margin: float) -> Iterator[Box]:
        rx, ry = hitbox.rx + margin, hitbox.ry + margin
        for dx, dy in torus_of(self._world, entity).images(at.x - rx, at.y - ry, at.x + rx, at.y + ry, 1):
            yield entity, at.x - rx + dx, at.y - ry + dy, at.x + rx + dx, at.y + ry + dy

    def _move_along(self, axis: int, riders: list[tuple[int, int]]) -> None:
        """Riders follow once every platform has moved, the lowest first, so that none trips on a neighbour."""
        world, self._gone = self._world, defaultdict(float)
        trips = {entity: goal[axis] - _along(world.get(entity, Position), axis) for entity, goal in self._goals.items()}
        own: dict[int, float] = {}
        # The foremost goes first, so that what keeps pace with it is not held up.
        for entity in sorted(trips, key=lambda item: -copysign(1, trips[item]) * self._goals[item][axis]):
            if trips[entity]:
                own[entity] = self._drive(entity, axis, trips[entity])
        for rider, carrier in riders:
            wanted = self._gone[carrier]
            left = wanted - (self._gone[rider] - own.get(rider, 0.0))
            if wanted and left * wanted > 0:
                self._carry(rider, carrier, axis, copysign(min(abs(left), abs(wanted)), wanted))

    def _drive(self, entity: int, axis: int, trip: float) -> float:
        """Returns how far it got."""
        travels = self._shoves and blocks_the_way(self._world, entity)
        made = self._advance(entity, axis, trip, 0) if travels else self._shift(entity, axis, trip)
        if abs(trip - made) > EPSILON and self._world.has(entity, Footing, Velocity) and axis == Y:
            self._world.get(entity, Velocity).y = 0.0  # or gravity would wind it up while it is held
        return made

    def _carry(self, rider: int, carrier: int, axis: int, distance: float) -> None:
        if abs(self._advance(rider, axis, distance, carrier) - distance) > EPSILON:
            self._note_stop(rider, axis, distance)
        if rider in self._movable and not self._shoves:
            self._intruders.add(rider)

    def _advance(self, entity: int, axis: int, distance: float, through: int) -> float:
        """Move it as far as it and all ahead of it can go. Returns how far that was."""
        leeway: dict[int, float] = {}
        made = copysign(self._leeway(entity, axis, distance, leeway, through), distance)
        self._shove(entity, axis, made, set())
        if abs(distance - made) > EPSILON:
            self._note_squeezes(entity, axis, distance, leeway)
        return made

    def _leeway(
        self, entity: int, axis: int, most: float, known: dict[int, float], through: int, row: int = 0
    ) -> float:
        """How far it could go the way that `most` points, up to that much."""
        if entity not in known:
            known[entity], room = abs(most), abs(most)  # which a ring of them round a map that wraps will meet
            if self._world.has(entity, Velocity):
                at, collider = self._world.get(entity, Position), collider_of(self._world, entity, self._obstacles)
                shoved = self._movable if self._can_shove(entity, axis, most) and row < _LONGEST_ROW else ()
                collider.ignores = {entity, through, *(item for item in self._near[entity] if item in shoved)}
                room = max(0.0, (collider.sweep(at.x, at.y, axis, most) - _along(at, axis)) * copysign(1, most))
                room = abs(most) if room > abs(most) - EPSILON else room
            for body, gap in self._ahead(entity, axis, most) if row < _LONGEST_ROW else ():
                room = min(room, gap + self._leeway(body, axis, most, known, 0, row + 1))
            known[entity] = max(0.0, room)
        return known[entity]

    def _shove(self, entity: int, axis: int, distance: float, behind: set[int]) -> None:
        if not distance or entity in behind:
            return
        for body, gap in self._ahead(entity, axis, distance):
            if self._world.has(body, Bounce):
                self._note_a_blow(body, axis, distance, gap)
            self._shove(body, axis, copysign(abs(distance) - gap, distance), behind | {entity})
            if (footing := self._world.find(body, Footing)) and footing.state == "ladder":
                footing.state = "air"
        self._shift(entity, axis, distance)

    def _shift(self, entity: int, axis: int, distance: float) -> float:
        at = self._world.get(entity, Position)
        at.x, at.y = (at.x + distance, at.y) if axis == X else (at.x, at.y + distance)
        self._gone[entity] += distance
        if (platform := self._world.find(entity, Platform)) and platform.box:
            move_box(self._world, entity, *platform.box[2:])
        return distance

    def _note_squeezes(self, entity: int, axis: int, way: float, leeway: dict[int, float]) -> None:
        for body, _ in self._ahead(entity, axis, copysign(EPSILON, way)):
            if leeway.pop(body, None) is not None and self._leeway(body, axis, way, {}, 0) < EPSILON:
                self.squeezes.add((body, entity))
                self._note_stop(body, axis, way)
                self._note_squeezes(body, axis, way, leeway)

    def _note_stop(self, body: int, axis: int, way: float) -> None:
        collider = collider_of(self._world, body, self._obstacles)
        self.stops.append(replace(stop_of(body, collider, self._world.get(body, Position), axis, way), speed=0.0))

    def _note_a_blow(self, body: int, axis: int, distance: float, gap: float) -> None:
        """Before it is shoved."""
        at, velocity = self._world.get(body, Position), self._world.get(body, Velocity)
        stop = stop_of(body, collider_of(self._world, body, self._obstacles), at, axis, -distance, gap + EPSILON)
        toward = (velocity.y if axis == Y else velocity.x) * copysign(1, -distance)
        self.stops.append(replace(stop, speed=toward, blow=abs(distance) / DT))

    def _can_shove(self, entity: int, axis: int, way: float) -> bool:
        platform = self._world.find(entity, Platform)
        if not (platform and platform.box and blocks_the_way(self._world, entity)):
            return False
        return not platform.one_way or (axis == Y and way < 0)

    def _ahead(self, entity: int, axis: int, distance: float) -> Iterator[tuple[int, float]]:
        """The bodies that it would shove within a distance, each with the gap to it as it is by then."""
        for body in self._near[entity] if self._can_shove(entity, axis, distance) else ():
            gap, aside = self._gaps(entity, body, axis, distance)
            if aside < -EPSILON and -EPSILON < gap < abs(distance):
                yield body, gap

    def _gaps(self, entity: int, body: int, axis: int, way: float) -> tuple[float, float]:
        """Between the two boxes: that way along the axis, or with no way on either side; and then across it."""
        world = self._world
        here, there, hitbox = world.get(entity, Position), world.get(body, Position), world.get(body, Hitbox)
        _, _, rx, ry = world.get(entity, Platform).box or (0, 0, 0, 0)
        torus = Torus(*map(max, torus_of(world, entity), torus_of(world, body)))
        offset, reach = torus.shortest(there.x - here.x, there.y - here.y), (rx + hitbox.rx, ry + hitbox.ry)
        along = offset[axis] * copysign(1, way) if way else abs(offset[axis])
        if torus[axis] and way and along < 0:
            along += torus[axis]
        return along - reach[axis], abs(offset[1 - axis]) - reach[1 - axis]


def _along(at: Position, axis: int) -> float:
    return at.y if axis == Y else at.x
