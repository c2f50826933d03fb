"""Brings what has left the map in at the other side."""

from ecs_games.components.space import Position
from ecs_games.components.wrapping import Wrap
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH
from ecs_games.systems.shared.obstacles import torus_of


def wrap_around(world: World) -> None:
    for entity, _, at in world.query(Wrap, Position):
        at.x, at.y = torus_of(world, entity).wrap(at.x, at.y)


def register(registry: Registry) -> None:
    registry.mechanic("wrapping", solver=SEARCH)
    registry.component(Wrap)
    registry.system(wrap_around, phase="move", needs=[Wrap])
    registry.visuals("ecs_games.systems.rendering.visuals.wrapping")
