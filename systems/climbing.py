"""Climbing ladders, stepping off them, and being caught by them."""

from math import floor

from ecs_games.algorithms.climbing import Climber
from ecs_games.algorithms.grid import EPSILON, LADDER, SOLID, Grid
from ecs_games.algorithms.sweep import is_supported, sweep_y
from ecs_games.components.climbing import Caught, Climb, Ladder
from ecs_games.components.gravity import Footing
from ecs_games.components.input import Actions
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH, WALKING
from ecs_games.systems.shared.carrying import Past
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.seats import axis
from ecs_games.systems.shared.terrain import current_grid


def climb(world: World) -> None:
    if not world.resource(TileMap).side_view:
        return
    grid = current_grid(world)
    for entity, arms, actions, position, footing in world.query(Climb, Actions, Position, Footing):
        hitbox, velocity = world.find(entity, Hitbox), world.find(entity, Velocity)
        if footing.state == "air" or not (hitbox and velocity):
            continue
        climber, feet = _climber(grid, position, hitbox), position.y + hitbox.ry
        distance = axis(actions, "up", "down") * arms.speed * DT
        reached = feet
        if distance and climber.fits(feet):
            reached = climber.climb_down(feet, distance) if distance > 0 else climber.climb_up(feet, -distance)
        if abs(reached - feet) > EPSILON:
            _hang(climber, reached, position, velocity, footing)
            if footing.state == "ladder":
                velocity.y = (reached - feet) / DT
            if legs := world.find(entity, Walk):
                legs.dx = 0.0  # a legal vertical move wins, even in the tick that it reaches a floor
        elif footing.state == "ladder":
            surface = round(feet)
            steps_off = (
                axis(actions, "left", "right") != 0
                and abs(feet - surface) <= arms.step_off + EPSILON
                and grid.at(climber.column, surface) & (SOLID | LADDER) == SOLID | LADDER
                and climber.fits(surface)
            )
            _hang(climber, surface if steps_off else feet, position, velocity, footing)


def catch_falls(world: World) -> None:
    """Runs before bodies move, and looks as far ahead as they are about to fall."""
    if not world.resource(TileMap).side_view:
        return
    grid = current_grid(world)
    for entity, _, position, velocity, footing in world.query(Climb, Position, Velocity, Footing):
        if footing.state == "air" and velocity.y >= 0 and (hitbox := world.find(entity, Hitbox)):
            lowest = sweep_y(grid, position.x, position.y, hitbox.rx, hitbox.ry, velocity.y * DT)
            climber = _climber(grid, position, hitbox)
            feet = climber.catch(position.y + hitbox.ry, lowest + hitbox.ry)
            if feet is not None:
                if velocity.y:
                    world.emit(Caught(entity))
                _hang(climber, feet, position, velocity, footing)


def start_on_ladders(world: World) -> None:
    """Puts bodies that are placed on a ladder on it from the start, even on the last tile of one that hangs."""
    if not world.resource(TileMap).side_view:
        return
    grid = current_grid(world)
    for entity, _, position, velocity, footing in world.query(Climb, Position, Velocity, Footing):
        if footing.state == "air" and velocity.y >= 0 and (hitbox := world.find(entity, Hitbox)):
            climber, feet = _climber(grid, position, hitbox), position.y + hitbox.ry
            if climber.holds_on(feet) and climber.fits(feet):
                _hang(climber, feet, position, velocity, footing)


def _climber(grid: Grid, position: Position, hitbox: Hitbox) -> Climber:
    return Climber(grid, floor(position.x), hitbox.rx, hitbox.size[1])


def _hang(climber: Climber, feet: float, position: Position, velocity: Velocity, footing: Footing) -> None:
    """Put a body on its ladder's column with its feet at some height, and see what holds it there."""
    if abs(feet - round(feet)) < EPSILON:
        feet = round(feet)
    position.x, position.y = climber.column + 0.5, feet - climber.height / 2
    velocity.x = velocity.y = footing.fallen = 0.0
    if is_supported(climber.grid, position.x, min(0.5, climber.rx), feet):
        footing.state = "ground"
    else:
        footing.state = "ladder" if climber.holds_on(feet) else "air"


def _ladder_tops_have_room(level: Level) -> None:
    for column, flags in enumerate(level.tilemap.grid.rows[0][:-1] if level.tilemap.side_view else ()):
        if flags & (SOLID | LADDER) == SOLID | LADDER:
            level.warn((column, 0), "nobody can stand on a ladder top in the first row", "add a row of air above it")


def _hold_on(world: World, entity: int, past: Past) -> bool:
    if world.has(entity, Climb, Footing, Hitbox):
        at, hitbox = world.get(entity, Position), world.get(entity, Hitbox)
        on_a_ladder = current_grid(world).at(floor(at.x), floor(at.y + hitbox.ry)) & LADDER
        world.add(entity, Footing("ladder" if on_a_ladder else "air"))
    return True


def register(registry: Registry) -> None:
    registry.mechanic("climbing", solver=(WALKING, SEARCH))
    registry.component(Ladder, solver=EVERY_PLANNER)
    registry.component(Climb)
    registry.event(Caught)
    registry.system(start_on_ladders, phase="start", needs=[Climb])
    registry.system(climb, phase="move", needs=[Climb])
    registry.system(catch_falls, phase="move", needs=[Climb])
    registry.check(_ladder_tops_have_room)
    registry.carry_over(_hold_on)
    registry.visuals("ecs_games.systems.rendering.visuals.climbing")
