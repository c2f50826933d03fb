"""Pulls down whatever is in the air."""

from ecs_games.components.gravity import Footing, Gravity, Landed
from ecs_games.components.space import Position, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.carrying import Past
from ecs_games.systems.shared.obstacles import collider_of, footing_at


def apply_gravity(world: World) -> None:
    side_view = world.resource(TileMap).side_view
    for _, gravity, velocity, footing in world.query(Gravity, Velocity, Footing):
        if footing.state == "air":
            if side_view:
                velocity.y += gravity.acceleration * DT
            else:
                velocity.z -= gravity.acceleration * DT


def _has_footing(world: World, entity: int, past: Past) -> bool:
    """A body stays only where the ground holds it, or a ladder, which climbing has looked for already."""
    footing, at = world.find(entity, Footing), world.get(entity, Position)
    if footing is None:
        return True
    held = footing_at(collider_of(world, entity), at.x, at.y) if world.resource(TileMap).side_view else "ground"
    if held != "air":
        footing.state = held
    return held != "air" or footing.state == "ladder"


def register(registry: Registry) -> None:
    registry.mechanic("gravity", solver=(WALKING, SEARCH))
    registry.component(Gravity)
    registry.component(Footing)
    registry.event(Landed)
    registry.system(apply_gravity, phase="move", needs=[Gravity])
    registry.carry_over(_has_footing)
    registry.visuals("ecs_games.systems.rendering.visuals.gravity")
