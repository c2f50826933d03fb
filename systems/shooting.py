"""Fires guns."""

import math

from ecs_games.components.bullets import Bullet
from ecs_games.components.input import Actions
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.components.shooting import Fired, Gun
from ecs_games.components.space import Heading, Position
from ecs_games.ecs import TICKS_PER_SECOND, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.spawning import spawn_template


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


def _shoots_the_vital(gun: Gun, around: Circumstances) -> str | None:
    return f'shoots "{gun.bullet}"' if around.may_be_vital(gun.bullet) else None


def register(registry: Registry) -> None:
    registry.mechanic("shooting", solver=(WALKING, SEARCH))
    registry.component(Gun, unless={WALKING: _shoots_the_vital})
    registry.event(Fired)
    registry.action("fire")
    registry.system(fire_guns, phase="move", needs=[Gun])
