"""Turns bodies back from what has stopped them."""

from ecs_games.components.bouncing import Bounce
from ecs_games.components.bullets import Bullet
from ecs_games.components.bumps import Pushes
from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.space import Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import DT, Registry, World
from ecs_games.ecs.declarations import SEARCH
from ecs_games.systems.shared.cast import cast_of, may_have
from ecs_games.systems.shared.level import Level


def bounce(world: World) -> None:
    """Off a platform that comes against it, it keeps its speed as that platform sees it."""
    hits: dict[tuple[int, tuple[int, int]], tuple[float, float]] = {}
    for stop in world.resource(Pushes).stops:
        if (stop.speed or stop.blow) and world.has(stop.entity, Bounce, Velocity):
            speed, blow = hits.get((stop.entity, stop.way), (stop.speed, stop.blow))
            hits[stop.entity, stop.way] = max(speed, stop.speed), max(blow, stop.blow)
    for (entity, (dx, dy)), (speed, blow) in hits.items():
        keep, velocity = world.get(entity, Bounce).keep, world.get(entity, Velocity)
        rebound = max(0.0, speed + blow) * keep
        if dx:
            velocity.x = -dx * max(blow + rebound, -speed)
        elif dy > 0 and world.resource(TileMap).side_view and world.has(entity, Gravity, Footing):
            _leave_the_ground(world, entity, rebound, blow, keep == 1)
        else:
            velocity.y = -dy * max(blow + rebound, -speed)


def _leave_the_ground(world: World, entity: int, rebound: float, blow: float, for_ever: bool) -> None:
    """Gravity acts a whole tick before the body moves again. That ends small hops, and is made up to a perfect one."""
    pull = world.get(entity, Gravity).acceleration * DT
    if rebound > 2 * pull + blow:  # one that lies on a lift only rides it
        world.get(entity, Velocity).y = -blow - rebound - pull * for_ever
        world.get(entity, Footing).state = "air"


def _bullets_do_not_bounce(level: Level) -> None:
    for name, parts, culprit in cast_of(level) if may_have(level, Bounce) else ():
        if Bounce in parts and Bullet in parts:
            remedy = "for a shot that bounces, use Velocity and ContactDamage in place of Bullet"
            level.warn(culprit, f'"{name}" is a Bullet, which ends at a wall and does not Bounce', remedy)


def register(registry: Registry) -> None:
    registry.mechanic("bouncing", solver=SEARCH)
    registry.component(Bounce)
    registry.system(bounce, phase="move", needs=[Bounce])
    registry.check(_bullets_do_not_bounce)
