"""Fires guns."""

import math

from ecs_games.components.bullets import Bullet
from ecs_games.components.input import Actions
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.components.shooting import Fired, Gun
from ecs_games.components.space import Heading, Position
from ecs_games.ecs import TICKS_PER_SECOND, World
from ecs_games.systems.entities import spawn_template


def fire_guns(world: World) -> None:
    for entity, gun, actions, position, heading in world.query(Gun, Actions, Position, Heading):
        gun.cooldown = max(0, gun.cooldown - 1)
        if gun.cooldown or actions.held.get("fire", 0) <= 0:
            continue
        if world.has(entity, Invulnerable) and not gun.while_invulnerable:
            continue
        gun.cooldown = math.ceil(min(TICKS_PER_SECOND / gun.rate, 1e9))
        shot = spawn_template(world, gun.bullet, (position.x, position.y), Heading(heading.degrees))
        if bullet := world.find(shot, Bullet):
            bullet.owner = entity
        world.emit(Fired(entity, shot))
