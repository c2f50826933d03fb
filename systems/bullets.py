"""Flies bullets, and lands them."""

from ecs_games.algorithms.angles import direction
from ecs_games.algorithms.collider import X, Y
from ecs_games.algorithms.grid import EPSILON, STOPS_BULLETS
from ecs_games.components.bullets import Bullet, Impact
from ecs_games.components.contacts import Trail
from ecs_games.components.health import Health, Hit
from ecs_games.components.identity import Removed
from ecs_games.components.input import Seat
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.meetings import touches_by
from ecs_games.systems.shared.obstacles import collider_of, obstacles_of
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.terrain import cell_of


def fly_bullets(world: World) -> None:
    if not (bullets := _bullets(world)):
        return
    obstacles = obstacles_of(world)
    for entity, bullet, position, heading, _, trail in bullets:
        x, y, collider = position.x, position.y, collider_of(world, entity, obstacles)
        dx, dy = (part * bullet.speed * DT for part in direction(heading.degrees))
        inside = bool(obstacles.at(*cell_of(position)) & STOPS_BULLETS)
        if dx and not inside:
            position.x = collider.sweep(x, y, X, dx, STOPS_BULLETS)
        if dy and not inside:
            position.y = collider.sweep(position.x, y, Y, dy, STOPS_BULLETS)
        trail.dx, trail.dy = position.x - x, position.y - y
        bullet.blocked = inside or abs(trail.dx - dx) + abs(trail.dy - dy) > EPSILON
        position.x, position.y = collider.torus.wrap(position.x, position.y)


def land_bullets(world: World) -> None:
    """A bullet passes through its owner and the invulnerable, and hits the first other body on its way."""
    touched: dict[int, list[int]] = {}
    for entity, other in touches_by(world, Bullet):
        if world.has(other, Health) and not world.vetoes(other, Hit):
            touched.setdefault(entity, []).append(other)
    for entity, bullet, _, _, _, trail in _bullets(world):
        ahead = [(world.get(other, Position), other) for other in touched.get(entity, ()) if other != bullet.owner]
        victim = min(ahead, key=lambda item: item[0].x * trail.dx + item[0].y * trail.dy)[1] if ahead else None
        if victim or bullet.blocked:
            world.emit(Impact(entity, victim))
            world.add(entity, Removed())
        if victim:
            world.emit(Hit(victim, bullet.damage, bullet.owner))


def _bullets(world: World) -> list[tuple[int, Bullet, Position, Heading, Hitbox, Trail]]:
    return world.query(Bullet, Position, Heading, Hitbox, Trail, without=Removed)


def _carries_the_vital(bullet: Bullet, around: Circumstances) -> str | None:
    return "flies" if around.on_the_way or Seat in around.parts else None


def register(registry: Registry) -> None:
    registry.mechanic("bullets", solver=(WALKING, SEARCH))
    registry.component(Bullet, unless={WALKING: _carries_the_vital})
    registry.event(Impact)
    registry.system(fly_bullets, phase="move", needs=[Bullet])
    registry.system(land_bullets, phase="contact", needs=[Bullet], adds=[Removed])
