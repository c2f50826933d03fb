"""Hurts whoever lands from too high."""

from ecs_games.components.fall_damage import FallDamage
from ecs_games.components.gravity import Landed
from ecs_games.components.health import Health, Hit
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING


def hurt_on_landing(world: World) -> None:
    for landed in world.events(Landed):
        limit, health = world.find(landed.entity, FallDamage), world.find(landed.entity, Health)
        if limit and health and landed.height > limit.safe_height:
            world.emit(Hit(landed.entity, health.points if limit.damage is None else limit.damage))


def register(registry: Registry) -> None:
    registry.mechanic("fall_damage", solver=(WALKING, SEARCH))
    registry.component(FallDamage)
    registry.system(hurt_on_landing, phase="contact", needs=[FallDamage])
