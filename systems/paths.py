"""Takes entities round their paths."""

import math

from ecs_games.algorithms.angles import bearing
from ecs_games.algorithms.grid import EPSILON
from ecs_games.components.gravity import Footing
from ecs_games.components.paths import Path
from ecs_games.components.space import Heading, Position, Velocity
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.ecs import DT, Registry, World, ticks
from ecs_games.ecs.declarations import SEARCH
from ecs_games.systems.shared.cast import cast_of, is_changed_by_rules, may_have
from ecs_games.systems.shared.level import Level, does_nothing_as_terrain


def follow_paths(world: World) -> None:
    """A body is given the velocity that takes it there, so that walls stop it. One that falls keeps its own height."""
    side_view = world.resource(TileMap).side_view
    for entity, path, at in world.query(Path, Position):
        velocity, falls = world.find(entity, Velocity), side_view and world.has(entity, Footing)
        x, y = _advance(path, at.x, at.y, falls)
        if (heading := world.find(entity, Heading)) and (x, y) != (at.x, at.y):
            heading.degrees = bearing(x - at.x, y - at.y)
        if velocity is None:
            at.x, at.y = x, y
        else:
            velocity.x, velocity.y = (x - at.x) / DT, velocity.y if falls else (y - at.y) / DT


def _advance(path: Path, x: float, y: float, falls: bool) -> tuple[float, float]:
    path.start = path.start or (x, y)
    if path.waiting:
        path.waiting -= 1
        return x, y
    stops, reach = (*path.points, (0.0, 0.0)), path.speed * DT
    for _ in stops:
        right, down = stops[path.next % len(stops)]
        goal = path.start[0] + right, y if falls else path.start[1] + down
        if (left := math.hypot(goal[0] - x, goal[1] - y)) > reach + EPSILON:
            return x + (goal[0] - x) / left * reach, y + (goal[1] - y) / left * reach
        (x, y), reach, path.next = goal, max(0.0, reach - left), (path.next + 1) % len(stops)
        if (wait := ticks(path.pause)) or not reach:
            path.waiting = wait
            break
    return x, y


def _paths_keep_to_the_map(level: Level) -> None:
    grid = level.tilemap.grid
    for entity in level.entities:
        if (path := entity.find(Path)) and entity.tile:
            for right, down in path.points:
                if not grid.contains(entity.tile[0] + 0.5 + right, entity.tile[1] + 0.5 + down):
                    message = f'the point [{right:g}, {down:g}] takes "{entity.template}" off the map'
                    level.warn(entity, message, "points are counted from where it starts, right and down")


def _paths_can_be_followed(level: Level) -> None:
    for name, parts, culprit in cast_of(level) if may_have(level, Path) else ():
        if (path := parts.get(Path)) is None or Tile in parts:
            continue
        if not path.points and not is_changed_by_rules(level, Path):
            remedy = 'give it some, counted from where it starts: "points: [[4, 0]]"'
            level.warn(culprit, f'the Path of "{name}" has no points, so it stays where it is', remedy)
        if level.tilemap.side_view and Footing in parts and any(down for _, down in path.points):
            remedy = 'write "Gravity: null" to let it fly, or make each point [x, 0]'
            level.warn(culprit, f'"{name}" has Gravity, so its Path takes it only left and right', remedy)


def register(registry: Registry) -> None:
    registry.mechanic("paths", solver=SEARCH)
    registry.component(Path)
    registry.system(follow_paths, phase="move", needs=[Path])
    registry.check(_paths_keep_to_the_map)
    registry.check(does_nothing_as_terrain(Path, 'take its Tile away, and write "Platform: {}" if it is to be solid'))
    registry.check(_paths_can_be_followed)
