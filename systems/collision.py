"""Moves bodies by their velocity, stops them at obstacles, and works out what they stand on."""

from dataclasses import dataclass
from math import floor
from typing import Any

from ecs_games.algorithms.collider import Collider, X, Y
from ecs_games.algorithms.grid import EPSILON
from ecs_games.components.bumps import Pushes, Stop
from ecs_games.components.climbing import Caught
from ecs_games.components.contacts import Trail
from ecs_games.components.gravity import Footing, Landed
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position, Unsettled, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH, WALKING
from ecs_games.systems.making_room import make_room
from ecs_games.systems.shared.lanes import NO_LANE, lanes_of
from ecs_games.systems.shared.obstacles import collider_of, footing_at, is_a_raft, obstacles_of
from ecs_games.systems.shared.outlook import moves_a_landmark
from ecs_games.systems.shared.stops import are_stops_wanted, stop_of


def find_footing(world: World) -> None:
    """Puts bodies that are placed on a floor on the ground from the start."""
    side_view, obstacles = world.resource(TileMap).side_view, obstacles_of(world)
    for entity, at, _, footing in world.query(Position, Hitbox, Footing):
        if side_view and (held := footing_at(collider_of(world, entity, obstacles), at.x, at.y)) != "air":
            footing.state = held
        elif not side_view and at.z <= 0:
            footing.state = "ground"


def move_bodies(world: World) -> None:
    for _, trail, _ in world.query(Trail, Velocity):
        trail.dx = trail.dy = 0.0
    mover = _Mover(world)
    mover.move_the_weightless()
    if world.resource(TileMap).side_view:
        mover.move_seen_from_the_side()
    else:
        mover.move_seen_from_above()
    if mover.stops is not None:
        world.resource(Pushes).stops = tuple(mover.stops)


class _Mover:
    """Most bodies, in most ticks, take a short step far from any block. The grid's tables spare them the sweep."""

    def __init__(self, world: World) -> None:
        self._world, self._obstacles = world, obstacles_of(world)
        self.stops: list[Stop] | None = [] if are_stops_wanted(world) else None

    def move_the_weightless(self) -> None:
        if not (bodies := self._world.query(Position, Velocity, Hitbox, without=Footing)):
            return
        grid, busy = self._obstacles.grid, self._obstacles.near
        roomy, width, height = grid.roomy, float(grid.width), float(grid.height)
        for entity, at, velocity, hitbox in bodies:
            x, y, dx, dy, rx, ry = at.x, at.y, velocity.x * DT, velocity.y * DT, hitbox.rx, hitbox.ry
            if (
                -rx <= dx <= rx <= 0.5
                and -ry <= dy <= ry <= 0.5
                and 0.0 <= x < width
                and 0.0 <= y < height
                and roomy[floor(y)][floor(x)]
                and not (busy and (floor(x), floor(y)) in busy)
            ):
                at.x, at.y = x + dx, y + dy
            elif dx or dy:
                collider = collider_of(self._world, entity, self._obstacles)
                if self._world.has(entity, Platform):
                    collider.ignores = _GivingWay(self._world, entity, velocity)
                self._slide(entity, collider, at, velocity)
            if velocity.z:
                at.z = max(0.0, at.z + velocity.z * DT)

    def move_seen_from_the_side(self) -> None:
        world, obstacles, lanes = self._world, self._obstacles, lanes_of(self._world)
        known, busy = lanes.known, bool(obstacles.near)
        for entity, at, velocity, hitbox, footing in world.query(Position, Velocity, Hitbox, Footing):
            if footing.state == "ground" and not velocity.y:
                x, dx, rx = at.x, velocity.x * DT, hitbox.rx
                y, least, most = known.get(entity, NO_LANE)
                if at.y != y or x < least or x > most:
                    y, least, most = lanes.find(entity, at, hitbox)
                end = x + dx
                if (
                    least <= end
                    and end <= most
                    and dx * dx <= rx * rx
                    and not (busy and obstacles.any_near(x, y, rx + abs(dx), hitbox.ry))
                ):
                    at.x = end
                    continue
            if footing.state == "air":
                self._fall(entity, collider_of(world, entity, self._obstacles), at, velocity, footing)
            elif footing.state != "ladder":
                self._go_along(entity, collider_of(world, entity, self._obstacles), at, velocity, footing)

    def move_seen_from_above(self) -> None:
        """Walls are as high as any jump, so nothing lands on one."""
        for entity, at, velocity, _, footing in self._world.query(Position, Velocity, Hitbox, Footing):
            if velocity.x or velocity.y:
                self._slide(entity, collider_of(self._world, entity, self._obstacles), at, velocity)
            start, at.z = at.z, max(0.0, at.z + velocity.z * DT)
            footing.fallen += start - at.z
            if at.z > 0:
                footing.state = "air"
            elif footing.state == "air":
                velocity.z = 0.0
                self._land(entity, footing, start - at.z)

    def _fall(self, entity: int, collider: Collider, at: Position, velocity: Velocity, footing: Footing) -> None:
        start, falling = at.y, velocity.y >= 0
        self._slide(entity, collider, at, velocity)
        footing.fallen += at.y - start
        if falling and (held := footing_at(collider, at.x, at.y)) != "air":
            self._stop(entity, collider, at, velocity, Y)
            self._land(entity, footing, at.y - start, on_a_rope=held == "rope")

    def _land(self, entity: int, footing: Footing, last_drop: float, on_a_rope: bool = False) -> None:
        """A body that was put on the floor has not landed on it."""
        if max(footing.fallen, last_drop) > EPSILON:
            self._world.emit(Caught(entity) if on_a_rope else Landed(entity, max(0.0, round(footing.fallen, 6))))
        footing.state, footing.fallen = "rope" if on_a_rope else "ground", 0.0

    def _go_along(self, entity: int, collider: Collider, at: Position, velocity: Velocity, footing: Footing) -> None:
        start, dx = at.x, velocity.x * DT
        footing.state = "air" if velocity.y < 0 else footing_at(collider, start, at.y)
        if footing.state == "air":
            return
        velocity.y = 0.0
        if not dx:
            return
        end = collider.sweep(start, at.y, X, dx)
        # Stopping at the very edge is what lets a gap as wide as the body swallow it at any speed.
        ledge = collider.find_ledge(start, end, at.y)
        at.x = end if ledge is None else ledge
        if ledge is not None:
            footing.state = "air"
            if not any(getattr(part, "coasts", False) for part in self._world.components(entity)):
                velocity.x = 0.0
        elif abs(end - start - dx) > EPSILON:
            self._stop(entity, collider, at, velocity, X)
        self._leave_a_trail(entity, collider, at.x - start, 0.0)

    def _slide(self, entity: int, collider: Collider, at: Position, velocity: Velocity) -> None:
        x, y, dx, dy = at.x, at.y, velocity.x * DT, velocity.y * DT
        if dx:
            at.x = collider.sweep(x, y, X, dx)
            if abs(at.x - x - dx) > EPSILON and not (dy and abs(at.x - x) < EPSILON and _slip_in(collider, at, dx, dy)):
                self._stop(entity, collider, at, velocity, X)
        if dy and at.y == y:
            at.y = collider.sweep(at.x, y, Y, dy)
            if abs(at.y - y - dy) > EPSILON and not (abs(at.y - y) < EPSILON and _slip_back_in(collider, at, x, dy)):
                self._stop(entity, collider, at, velocity, Y)
        self._leave_a_trail(entity, collider, at.x - x, at.y - y)

    def _stop(self, entity: int, collider: Collider, at: Position, velocity: Velocity, axis: int) -> None:
        if self.stops is not None and (speed := velocity.y if axis == Y else velocity.x):
            self.stops.append(stop_of(entity, collider, at, axis, speed))
        velocity.x, velocity.y = (velocity.x, 0.0) if axis == Y else (0.0, velocity.y)

    def _leave_a_trail(self, entity: int, collider: Collider, dx: float, dy: float) -> None:
        """A body that outruns its own size would otherwise miss what lies between two ticks."""
        if abs(dx) > 2 * collider.rx or abs(dy) > 2 * collider.ry:
            self._world.add(entity, Trail(dx, dy, narrow=True))


@dataclass(slots=True)
class _GivingWay:
    """The platforms that do not stop one which is a body: those that it lifts, and those that keep ahead of it."""

    world: World
    entity: int
    velocity: Velocity

    def __contains__(self, other: Any) -> bool:
        own, theirs = self.velocity, self.world.find(other, Velocity)
        if not self.world.has(other, Platform):
            return False
        if is_a_raft(self.world, self.entity):
            return True
        if theirs is None:
            return False
        lifted = own.y < 0 and self.world.has(other, Footing)
        pairs = ((own.x, theirs.x), (own.y, theirs.y))
        return other == self.entity or lifted or all((ahead - mine) * mine > -EPSILON for mine, ahead in pairs)


def _slip_in(collider: Collider, at: Position, dx: float, dy: float) -> bool:
    """A body that presses sideways on a wall enters a gap that it would pass between two ticks. Whether it did."""
    end = collider.sweep(at.x, at.y, Y, dy)
    opening = collider.find_opening(at.x, at.y, X, dx, end) if collider.against(at.x, end, X, dx) else None
    if opening is not None:
        at.x, at.y = collider.sweep(at.x, opening, X, dx), opening
    return opening is not None


def _slip_back_in(collider: Collider, at: Position, start: float, dy: float) -> bool:
    """Likewise for one that presses up or down, and has already come from `start` past the gap."""
    pressed = abs(at.x - start) > EPSILON and collider.against(start, at.y, Y, dy)
    opening = collider.find_opening(start, at.y, Y, dy, at.x) if pressed else None
    if opening is not None:
        at.x, at.y = opening, collider.sweep(opening, at.y, Y, dy)
    return opening is not None


def register(registry: Registry) -> None:
    registry.mechanic("collision", solver=(WALKING, SEARCH))
    registry.component(Velocity, unless={WALKING: moves_a_landmark})
    registry.component(Unsettled, internal=True, solver=EVERY_PLANNER)
    registry.system(find_footing, phase="start", needs=[Footing])
    registry.system(move_bodies, phase="move", needs=[Velocity], adds=[Trail])
    registry.system(make_room, phase="start", needs=[Unsettled])
    registry.system(make_room, phase="clean-up", needs=[Unsettled])
