"""Moves bodies by their velocity, stops them at solid tiles, and works out what they stand on."""

from math import floor

from ecs_games.algorithms.grid import EPSILON, Grid
from ecs_games.algorithms.sweep import find_ledge, is_supported, sweep_x, sweep_y
from ecs_games.components.gravity import Footing, Landed
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.outlook import moves_a_landmark
from ecs_games.systems.shared.terrain import current_grid


def find_footing(world: World) -> None:
    """Puts bodies that are placed on a floor on the ground from the start."""
    side_view, grid = world.resource(TileMap).side_view, current_grid(world)
    for _, position, hitbox, footing in world.query(Position, Hitbox, Footing):
        if is_supported(grid, position.x, hitbox.rx, position.y + hitbox.ry) if side_view else position.z <= 0:
            footing.state = "ground"


def move_bodies(world: World) -> None:
    grid = current_grid(world)
    _move_the_weightless(world, grid)
    if world.resource(TileMap).side_view:
        _move_seen_from_the_side(world, grid)
    else:
        _move_seen_from_above(world, grid)


def _move_the_weightless(world: World, grid: Grid) -> None:
    bodies = world.query(Position, Velocity, Hitbox, without=Footing)
    roomy, width, height = grid.roomy if bodies else (), float(grid.width), float(grid.height)
    for _, position, velocity, hitbox in bodies:
        x, y, dx, dy = position.x, position.y, velocity.x * DT, velocity.y * DT
        # A small body that takes a short step with open tiles all around it can meet nothing.
        small = hitbox.rx <= 0.5 and hitbox.ry <= 0.5 and dx * dx + dy * dy < 0.25
        if small and 0.0 <= x < width and 0.0 <= y < height and roomy[floor(y)][floor(x)]:
            position.x, position.y = x + dx, y + dy
        else:
            _slide(grid, position, velocity, hitbox)
        if velocity.z:
            position.z = max(0.0, position.z + velocity.z * DT)


def _move_seen_from_the_side(world: World, grid: Grid) -> None:
    walkways, width = grid.walkways, float(grid.width)
    for entity, position, velocity, hitbox, footing in world.query(Position, Velocity, Hitbox, Footing):
        if footing.state == "ground":
            # Most bodies, in most ticks, are well within a platform.
            x, rx, ry = position.x, hitbox.rx, hitbox.ry
            if not velocity.y and ry <= 0.5 and 0.0 <= x < width:
                left, right = walkways[position.y + ry][floor(x)]
                x += velocity.x * DT
                if left + rx <= x <= right - rx:
                    position.x = x
                    continue
            _move_on_ground(grid, position, velocity, hitbox, footing)
        elif footing.state == "air":
            start, falling = position.y, velocity.y >= 0
            _slide(grid, position, velocity, hitbox)
            footing.fallen += position.y - start
            if falling and is_supported(grid, position.x, hitbox.rx, position.y + hitbox.ry):
                velocity.y = 0.0
                _land(world, entity, footing, position.y - start)


def _move_seen_from_above(world: World, grid: Grid) -> None:
    """Walls are as high as any jump, so nothing lands on one."""
    for entity, position, velocity, hitbox, footing in world.query(Position, Velocity, Hitbox, Footing):
        _slide(grid, position, velocity, hitbox)
        start, position.z = position.z, max(0.0, position.z + velocity.z * DT)
        footing.fallen += start - position.z
        if position.z > 0:
            footing.state = "air"
        elif footing.state == "air":
            velocity.z = 0.0
            _land(world, entity, footing, start - position.z)


def _slide(grid: Grid, position: Position, velocity: Velocity, hitbox: Hitbox) -> None:
    if dx := velocity.x * DT:
        goal = position.x + dx
        position.x = sweep_x(grid, position.x, position.y, hitbox.rx, hitbox.ry, dx)
        if abs(position.x - goal) > EPSILON:
            velocity.x = 0.0
    if dy := velocity.y * DT:
        goal = position.y + dy
        position.y = sweep_y(grid, position.x, position.y, hitbox.rx, hitbox.ry, dy)
        if abs(position.y - goal) > EPSILON:
            velocity.y = 0.0


def _move_on_ground(grid: Grid, position: Position, velocity: Velocity, hitbox: Hitbox, footing: Footing) -> None:
    start, feet, dx = position.x, position.y + hitbox.ry, velocity.x * DT
    if velocity.y < 0 or not is_supported(grid, start, hitbox.rx, feet):
        footing.state = "air"
        return
    velocity.y = 0.0
    if dx:
        end = sweep_x(grid, start, position.y, hitbox.rx, hitbox.ry, dx)
        # Stopping at the very edge is what lets a gap as wide as the body swallow it at any speed.
        ledge = find_ledge(grid, start, end, hitbox.rx, round(feet))
        position.x = end if ledge is None else ledge
        if ledge is not None:
            footing.state = "air"
        if ledge is not None or abs(end - start - dx) > EPSILON:
            velocity.x = 0.0


def _land(world: World, entity: int, footing: Footing, last_drop: float) -> None:
    """A body that was put on the floor has not landed on it."""
    if max(footing.fallen, last_drop) > EPSILON:
        world.emit(Landed(entity, max(0.0, round(footing.fallen, 6))))
    footing.state, footing.fallen = "ground", 0.0


def register(registry: Registry) -> None:
    registry.mechanic("collision", solver=(WALKING, SEARCH))
    registry.component(Velocity, unless={WALKING: moves_a_landmark})
    registry.system(find_footing, phase="start", needs=[Footing])
    registry.system(move_bodies, phase="move", needs=[Velocity])
