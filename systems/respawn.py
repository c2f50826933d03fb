"""Brings the dead back."""

from ecs_games.components.gravity import Footing
from ecs_games.components.health import Dead, Health
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.components.respawn import Checkpoint, CheckpointReached, Respawn, Respawned
from ecs_games.components.space import Hitbox, Position, Unsettled, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import Registry, World, ticks
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.carrying import Past
from ecs_games.systems.shared.level import works_by_touch
from ecs_games.systems.shared.meetings import touches_by
from ecs_games.systems.shared.obstacles import collider_of, footing_at
from ecs_games.systems.shared.spots import random_spot
from ecs_games.systems.shared.terrain import cell_of, resting_spot
from ecs_games.systems.shared.unsettling import unsettle


def remember_homes(world: World) -> None:
    for _, rule, position in world.query(Respawn, Position):
        rule.home = rule.home or (position.x, position.y)


def reach_checkpoints(world: World) -> None:
    for checkpoint, visitor in touches_by(world, Checkpoint):
        rule = world.find(visitor, Respawn)
        if rule and rule.at == "checkpoint" and rule.checkpoint != checkpoint:
            rule.checkpoint = checkpoint
            world.emit(CheckpointReached(checkpoint, visitor))


def respawn_the_dead(world: World) -> None:
    for entity, _, rule, position, health in world.query(Dead, Respawn, Position, Health):
        if rule.at == "never":
            continue
        hitbox = world.find(entity, Hitbox) or Hitbox()
        position.x, position.y = _choose_spot(world, rule, hitbox) or rule.home or (position.x, position.y)
        position.z, health.points = 0.0, health.max
        world.remove(entity, Dead)
        if world.has(entity, Velocity):
            world.add(entity, Velocity())
        if world.has(entity, Footing):
            held = footing_at(collider_of(world, entity), position.x, position.y)
            world.add(entity, Footing(held if world.resource(TileMap).side_view else "ground"))
        unsettle(world, entity)
        if protection := ticks(rule.protection):
            world.add(entity, Invulnerable(protection))
        world.emit(Respawned(entity))


def _choose_spot(world: World, rule: Respawn, hitbox: Hitbox) -> tuple[float, float] | None:
    if rule.at == "random":
        return random_spot(world, world.random("respawn"), hitbox)
    if rule.at == "checkpoint" and rule.checkpoint and (place := world.find(rule.checkpoint, Position)):
        return resting_spot(world.resource(TileMap), cell_of(place), hitbox)
    return None


def _keep_the_home(world: World, entity: int, past: Past) -> bool:
    if rule := world.find(entity, Respawn):
        rule.home = past.start
    return True


def register(registry: Registry) -> None:
    registry.mechanic("respawn", solver=(WALKING, SEARCH))
    registry.component(Respawn)
    registry.component(Checkpoint)
    registry.event(Respawned)
    registry.event(CheckpointReached)
    registry.system(remember_homes, phase="decide", needs=[Respawn])
    registry.system(reach_checkpoints, phase="contact", needs=[Checkpoint])
    registry.system(respawn_the_dead, phase="clean-up", needs=[Respawn], adds=[Invulnerable, Unsettled])
    registry.check(works_by_touch(Checkpoint))
    registry.carry_over(_keep_the_home)
    registry.visuals("ecs_games.systems.rendering.visuals.respawn")
