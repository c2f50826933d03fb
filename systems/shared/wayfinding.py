"""Leads a body along the navigation graph by its actions. Bots and the solver share this."""

import math
from dataclasses import dataclass
from math import floor

from ecs_games.algorithms.angles import bearing, direction
from ecs_games.algorithms.grid import Cell, Grid, is_wall
from ecs_games.algorithms.navigation import Graph
from ecs_games.components.climbing import Climb
from ecs_games.components.fall_damage import FallDamage
from ecs_games.components.gravity import Footing
from ecs_games.components.keys import Inventory
from ecs_games.components.looking import Look
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, World
from ecs_games.systems.shared.obstacles import torus_of
from ecs_games.systems.shared.terrain import key_to, walled_tiles

_NEAR = 0.16
"""How near a tile's middle counts as being there, in tiles."""


@dataclass
class Traveller:
    """One body's view of the map."""

    world: World
    entity: int
    runs: bool = False
    turn_limit: float = 7.5
    """In degrees a tick."""

    def __post_init__(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Look its components up again, since a tick may replace them."""
        self.position = self.world.get(self.entity, Position)
        self.hitbox = self.world.get(self.entity, Hitbox)
        self.footing = self.world.find(self.entity, Footing)
        self.falls = self.footing is not None and self.world.resource(TileMap).side_view
        self.torus = torus_of(self.world, self.entity)

    @property
    def keys(self) -> frozenset[str]:
        inventory = self.world.find(self.entity, Inventory)
        return frozenset(inventory.keys if inventory else ())

    def passable(self) -> Grid:
        """The map with a wall for each solid entity that it has no key to."""
        keys = self.keys
        return self.world.resource(TileMap).grid.blocked_at(
            cell for entity, cell in walled_tiles(self.world) if not keys or key_to(self.world, entity) not in keys
        )

    def graph(self, grid: Grid) -> Graph:
        limit, arms = self.world.find(self.entity, FallDamage), self.world.find(self.entity, Climb)
        safe_drop = limit.safe_height if limit else math.inf
        return Graph(grid, self.falls, arms is not None, safe_drop, arms.grips if arms else 0, self.torus)

    @property
    def airborne(self) -> bool:
        return self.footing is not None and self.footing.state == "air"

    def cell(self, grid: Grid) -> Cell:
        """The tile that it counts as being on. Over a ledge, that is the one which still holds it up."""
        x = self.position.x
        if not self.falls:
            return floor(x), floor(self.position.y)
        row = max(0, round(self.position.y + self.hitbox.ry) - 1)
        if self.footing and self.footing.state in ("ground", "rope"):
            holds = self.graph(grid).holds
            for column in (floor(x), floor(x - self.hitbox.rx), floor(x + self.hitbox.rx)):
                if holds(cell := self.torus.wrap(column, row)):
                    return cell
        return floor(x), row

    def offset_to(self, cell: Cell) -> tuple[float, float]:
        y = self.position.y + self.hitbox.ry - 0.5 if self.falls else self.position.y
        return self.torus.shortest(cell[0] + 0.5 - self.position.x, cell[1] + 0.5 - y)

    def advance(self, way: tuple[Cell, ...]) -> tuple[Cell, ...]:
        """The way without its first tile, if the body has reached the second."""
        if len(way) > 1 and max(map(abs, self.offset_to(way[1]))) < _NEAR and not (self.falls and self.airborne):
            return way[1:]
        return way

    def actions_along(self, way: tuple[Cell, ...]) -> dict[str, float]:
        """What to hold in this tick to get from the way's first tile to its second."""
        if len(way) < 2:
            return {}
        dx, dy = self.offset_to(way[1])
        legs = self.world.get(self.entity, Walk)
        pace = legs.speed * DT * (legs.run if self.runs else 1.0)
        if (distance := math.hypot(dx, dy * (not self.falls))) and legs.coasts and not (self.falls and dy > 0.5):
            pace = max(pace, distance / (legs.share_to_stop_within(distance) or 1.0))
        return self._steps(way, dx, dy, pace) | ({"run": 1.0} if self.runs else {})

    def _steps(self, way: tuple[Cell, ...], dx: float, dy: float, pace: float) -> dict[str, float]:
        if self.world.has(self.entity, Look):
            # It turns to face along the corridor, and meanwhile strafes so as to keep to its line.
            corridor = bearing(*self.torus.shortest(way[1][0] - way[0][0], way[1][1] - way[0][1]))
            heading = self.world.get(self.entity, Heading).degrees
            turn = round(max(-self.turn_limit, min(self.turn_limit, (corridor - heading + 180) % 360 - 180)), 2)
            cos, sin = direction(heading + turn)
            scale = max(pace, math.hypot(dx, dy))
            ahead, aside = dx * cos + dy * sin, dy * cos - dx * sin
            moves = _press("back", "forward", ahead, scale) | _press(
                "left", "right", aside if abs(aside) > _NEAR * 0.9 else 0, scale
            )
            return ({"turn": turn} if turn else {}) | {
                name: 1.0 if value > 0.9 else value for name, value in moves.items()
            }
        if not self.falls:
            return _press("left", "right", dx, pace) | _press("up", "down", dy, pace)
        arms = self.world.find(self.entity, Climb)
        climb_pace = arms.speed * DT if arms else 0.0
        # A ladder centres whoever takes it, but a drop from a rope goes straight down.
        on_a_rope = self.footing is not None and self.footing.state == "rope"
        if way[0][0] == way[1][0] and abs(dx) < (0.002 if on_a_rope and dy > 0 else 0.3):
            return _press("up", "down", dy, climb_pace)
        rise = self.offset_to(way[0])[1]
        if self.footing and self.footing.state == "ladder":
            if is_wall(self.world.resource(TileMap).grid.at(way[0][0], way[0][1] + 1)):
                return {"down": 1.0}  # there is no stepping off onto plain floor, however near
            if abs(rise) > 0.001 and (held := _press("up", "down", rise, climb_pace)):
                return held
        # Off a ledge it must keep going, or it would stop a hair short of falling.
        off_a_ledge = dy > 0.5 and not (on_a_rope and way[0][0] == way[1][0])
        return _press("left", "right", math.copysign(max(abs(dx), pace), dx) if off_a_ledge else dx, pace)


def _press(less: str, more: str, distance: float, pace: float) -> dict[str, float]:
    """One of two opposite actions, held only as hard as it takes not to overshoot."""
    value = round(min(1.0, abs(distance) / pace), 2) if pace else 0.0
    return {more if distance > 0 else less: value} if value else {}
