"""Lets platforms shove and carry, and reports who is crushed."""

from ecs_games.components.bumps import Pushes
from ecs_games.components.expressions import NOBODY, Entity
from ecs_games.components.hidden import Hidden
from ecs_games.components.platforms import Crushed, Platform, Squeezes
from ecs_games.components.space import Position, Unsettled
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, SEARCH
from ecs_games.systems.shared.convoy import Convoy
from ecs_games.systems.shared.level import does_nothing_as_terrain
from ecs_games.systems.shared.obstacles import carrier_of, obstacles_of
from ecs_games.systems.shared.stops import are_stops_wanted


def move_platforms(world: World) -> None:
    convoy = Convoy(world, shoves=True)
    convoy.run()
    if convoy.stops and are_stops_wanted(world):
        world.resource(Pushes).stops += tuple(convoy.stops)
    if convoy.squeezes:
        world.resource(Squeezes).found |= convoy.squeezes


def settle_platforms(world: World) -> None:
    """For those that have appeared, changed size or been put somewhere at once. They shove nothing on the way."""
    for _, platform, _ in world.query(Platform, Hidden):
        platform.box = None
    Convoy(world, shoves=False).run()


def report_crushes(world: World) -> None:
    squeezes = world.resource(Squeezes)
    for body, platform in sorted(squeezes.found - squeezes.going_on):
        if world.has(body):
            world.emit(Crushed(body, platform or None))
    squeezes.going_on, squeezes.found = squeezes.found, frozenset()


def carrier(world: World, entity: Entity) -> Entity:
    """The `Platform` that it stands on, or from above is on. With none it is nobody, which is false."""
    return carrier_of(world, entity, obstacles_of(world)) if world.has(entity, Position) else NOBODY


def register(registry: Registry) -> None:
    registry.mechanic("platforms", solver=SEARCH)
    registry.component(Platform)
    registry.resource(Squeezes, lambda world: None, solver=EVERY_PLANNER)
    registry.event(Crushed)
    registry.function(carrier)
    registry.system(settle_platforms, phase="start", needs=[Platform], adds=[Unsettled])
    registry.system(move_platforms, phase="move", needs=[Platform], adds=[Unsettled])
    registry.system(report_crushes, phase="move", needs=[Squeezes], solver=EVERY_PLANNER)
    registry.system(settle_platforms, phase="clean-up", needs=[Platform], adds=[Unsettled])
    remedy = 'take its Tile away; or for terrain, write "Tile: {solid: true, one_way: true}"'
    registry.check(does_nothing_as_terrain(Platform, remedy))
    registry.visuals("ecs_games.systems.rendering.visuals.riding")
