"""Jumps."""

import math

from ecs_games.algorithms.collider import LET_GO
from ecs_games.algorithms.grid import SOLID
from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.input import Actions
from ecs_games.components.jumping import Jump, Jumped
from ecs_games.components.space import Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World, ticks
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.obstacles import collider_of


def jump(world: World) -> None:
    side_view = world.resource(TileMap).side_view
    for entity, legs, actions, gravity, footing, velocity in world.query(Jump, Actions, Gravity, Footing, Velocity):
        held, rise = actions.held.get("jump", 0) > 0, -velocity.y if side_view else velocity.z
        _count_grace(legs, held, footing, rise)
        wanted = legs.early if legs.buffer else held
        if wanted and legs.drops and side_view and actions.held.get("down") and _drop_through(world, entity, footing):
            legs.early = legs.late = 0
            continue
        if wanted and legs.late and legs.height and gravity.acceleration:
            # The second term makes up for gravity acting a whole tick before the body first moves.
            rise = legs.rise = math.sqrt(2 * gravity.acceleration * legs.height) + gravity.acceleration * DT / 2
            footing.state, legs.early, legs.late = "air", 0, 0
            world.emit(Jumped(entity, off_the_ground=True))
        elif not 0 < rise <= legs.rise or footing.state != "air":
            legs.rise = 0.0  # the jump is over, or something else has thrown it higher
            continue
        elif held:
            legs.rise = rise
        else:
            rise, legs.rise = rise * legs.cut, 0.0
        velocity.y, velocity.z = (-rise, velocity.z) if side_view else (velocity.y, rise)


def _drop_through(world: World, entity: int, footing: Footing) -> bool:
    """Whether it stood on nothing but one-way floors."""
    at = world.get(entity, Position)
    floors = collider_of(world, entity).floors(at.x, at.y) if footing.state == "ground" else []
    if not floors or any(block[4] & SOLID for block in floors):
        return False
    at.y, footing.state = at.y + LET_GO, "air"
    return True


def _count_grace(legs: Jump, held: bool, footing: Footing, rise: float) -> None:
    legs.early = ticks(legs.buffer) + 1 if held and not legs.held else max(0, legs.early - 1)
    legs.held = held
    if footing.state in ("ground", "rope"):
        legs.late = ticks(legs.coyote) + 1
    else:
        legs.late = max(0, legs.late - 1) if footing.state == "air" and rise <= 0 else 0


def register(registry: Registry) -> None:
    registry.mechanic("jumping", solver=(WALKING, SEARCH))
    registry.component(Jump)
    registry.event(Jumped)
    registry.action("jump")
    registry.system(jump, phase="move", needs=[Jump])
