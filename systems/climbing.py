"""Climbing ladders, stepping off them, being caught by them, and dropping from ropes. Collision holds a body on one."""

from collections.abc import Iterator
from dataclasses import replace
from math import floor

from ecs_games.algorithms.climbing import Climber
from ecs_games.algorithms.collider import LET_GO, Y
from ecs_games.algorithms.grid import EPSILON, FLOOR, LADDER, SOLID, grip_at
from ecs_games.components.climbing import Caught, Climb, Ladder
from ecs_games.components.gravity import Footing
from ecs_games.components.input import Actions
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.components.walking import Walk
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH, WALKING
from ecs_games.systems.shared.carrying import Past
from ecs_games.systems.shared.ladder_gaps import ladders_can_be_left
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.obstacles import collider_of, footing_at, obstacles_of
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.seats import axis
from ecs_games.systems.shared.terrain import current_grid


def climb(world: World) -> None:
    if not world.resource(TileMap).side_view:
        return
    obstacles = obstacles_of(world)
    for entity, arms, actions, position, footing in world.query(Climb, Actions, Position, Footing):
        hitbox, velocity = world.find(entity, Hitbox), world.find(entity, Velocity)
        distance = axis(actions, "up", "down") * arms.speed * DT
        if footing.state == "air" or not (hitbox and velocity) or not (distance or footing.state == "ladder"):
            continue
        climber = Climber(collider_of(world, entity, obstacles), floor(position.x))
        reached = feet = position.y + hitbox.ry
        if distance and climber.fits(feet):
            reached = climber.climb_down(feet, distance) if distance > 0 else climber.climb_up(feet, -distance)
        if abs(reached - feet) > EPSILON:
            _hang(climber, reached, position, velocity, footing)
            if footing.state == "ladder":
                velocity.y = (reached - feet) / DT
            if legs := world.find(entity, Walk):
                legs.dx = 0.0  # a legal vertical move wins, even in the tick that it reaches a floor
        elif footing.state == "ladder":
            wants_off = axis(actions, "left", "right") or (arms.anywhere and actions.held.get("jump"))
            steps_off = bool(wants_off) and _can_step_off(climber, arms, feet)
            _hang(climber, round(feet) if steps_off else feet, position, velocity, footing, steps_off)
        elif (
            footing.state == "rope" and distance > 0 and footing_at(climber.collider, position.x, position.y) == "rope"
        ):
            position.y, footing.state = position.y + LET_GO, "air"


def _can_step_off(climber: Climber, arms: Climb, feet: float) -> bool:
    surface, grid = round(feet), climber.collider.obstacles.grid
    under = climber.at(surface)
    holds = (under & FLOOR and under & LADDER) or grip_at(grid, climber.column, surface - 1, arms.grips)
    return bool(holds) and (arms.anywhere or abs(feet - surface) <= arms.step_off + EPSILON) and climber.fits(surface)


def catch_falls(world: World) -> None:
    """Runs before bodies move, and looks as far ahead as they are about to fall."""
    for entity, climber, position, velocity, footing in _falling_climbers(world):
        collider = climber.collider
        lowest = collider.sweep(position.x, position.y, Y, velocity.y * DT) if velocity.y else position.y
        if (feet := climber.catch(position.y + collider.ry, lowest + collider.ry)) is not None:
            if velocity.y:
                world.emit(Caught(entity))
            _hang(climber, feet, position, velocity, footing)


def start_on_ladders(world: World) -> None:
    """Puts bodies that are placed on a ladder on it from the start, even on the last tile of one that hangs."""
    for _, climber, position, velocity, footing in _falling_climbers(world):
        if climber.holds_on(feet := position.y + climber.collider.ry) and climber.fits(feet):
            _hang(climber, feet, position, velocity, footing)


def _falling_climbers(world: World) -> Iterator[tuple[int, Climber, Position, Velocity, Footing]]:
    obstacles = None
    for entity, _, position, velocity, footing in world.query(Climb, Position, Velocity, Footing):
        if (
            footing.state == "air"
            and velocity.y >= 0
            and world.has(entity, Hitbox)
            and world.resource(TileMap).side_view
        ):
            obstacles = obstacles or obstacles_of(world)
            yield entity, Climber(collider_of(world, entity, obstacles), floor(position.x)), position, velocity, footing


def _hang(
    climber: Climber, feet: float, position: Position, velocity: Velocity, footing: Footing, steps_off: bool = False
) -> None:
    """Put a body on its ladder's column with its feet at some height, and see what holds it there."""
    if abs(feet - round(feet)) < EPSILON:
        feet = round(feet)
    position.x, position.y = climber.column + 0.5, feet - climber.height / 2
    velocity.x = velocity.y = footing.fallen = 0.0
    in_its_column = replace(climber.collider, rx=0.5) if climber.collider.rx > 0.5 else climber.collider
    held = footing_at(in_its_column, position.x, position.y)
    footing.state = held if held == "ground" or steps_off or not climber.holds_on(feet) else "ladder"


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


def _is_a_rope(ladder: Ladder, around: Circumstances) -> str | None:
    return "is a rope" if ladder.sideways else None


def _leaves_anywhere(arms: Climb, around: Circumstances) -> str | None:
    return "can leave a ladder anywhere" if arms.anywhere else None


def register(registry: Registry) -> None:
    registry.mechanic("climbing", solver=(WALKING, SEARCH))
    registry.component(Ladder, solver=EVERY_PLANNER, unless={WALKING: _is_a_rope})
    registry.component(Climb, unless={WALKING: _leaves_anywhere})
    registry.event(Caught)
    registry.system(start_on_ladders, phase="start", needs=[Climb])
    registry.system(climb, phase="move", needs=[Climb])
    registry.system(catch_falls, phase="move", needs=[Climb])
    registry.check(_ladder_tops_have_room)
    registry.check(ladders_can_be_left)
    registry.carry_over(_hold_on)
    registry.visuals("ecs_games.systems.rendering.visuals.climbing")
