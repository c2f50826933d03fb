"""Takes bodies out of the walls that they have grown into, or been put in."""

from ecs_games.algorithms.collider import Collider
from ecs_games.algorithms.free_place import find_free_place
from ecs_games.algorithms.grid import EPSILON, FLOOR, LADDER
from ecs_games.algorithms.obstacles import FILLS_TILE, Obstacles, tile_block
from ecs_games.components.climbing import Climb
from ecs_games.components.gravity import Footing
from ecs_games.components.platforms import Platform, Squeezes
from ecs_games.components.space import Hitbox, Position, Unsettled, Velocity
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.shared.census import note_change
from ecs_games.systems.shared.effort import begin_counting, spend
from ecs_games.systems.shared.obstacles import blocks_the_way, collider_of, move_box, obstacles_of
from ecs_games.systems.shared.unsettling import unsettle


def make_room(world: World) -> None:
    """A body that fits nowhere near stays where it is, and is crushed."""
    if not (marked := world.query(Unsettled)):
        return
    begin_counting(world)
    obstacles = obstacles_of(world)
    # A platform that is moved may come to lie over a body, so platforms go first.
    for entity, _ in marked:
        if world.has(entity, Platform):
            _settle(world, entity, obstacles)
    for entity, _ in world.query(Unsettled):
        _settle(world, entity, obstacles)


def _settle(world: World, entity: int, obstacles: Obstacles) -> None:
    world.remove(entity, Unsettled)
    if not world.has(entity, Position, Velocity, Hitbox):
        return
    at = world.get(entity, Position)
    before = at.x, at.y
    _find_room(world, entity, obstacles)
    if (at.x, at.y) != before and blocks_the_way(world, entity):
        for body, place, _, _ in world.query(Position, Velocity, Hitbox, without=Platform):
            spend(world, 1)
            if any(block[5] == entity for block in collider_of(world, body, obstacles).overlapped(place.x, place.y)):
                unsettle(world, body)


def _find_room(world: World, entity: int, obstacles: Obstacles) -> None:
    at, collider = world.get(entity, Position), collider_of(world, entity, obstacles)
    # One that was put on the very tile of a Solid, as a shot from a turret is, may leave it by itself.
    own_tile = obstacles.of_entities(*tile_block(at.x, at.y, entity)[:4], FILLS_TILE)
    collider.ignores = {entity, *(block[5] for block in own_tile)}
    passes = LADDER if world.has(entity, Climb) else 0

    def fits(x: float, y: float) -> bool:
        spend(world, 1)
        return all(block[4] & passes for block in collider.overlapped(x, y))

    falls = world.resource(TileMap).side_view and (footing := world.find(entity, Footing)) and footing.state != "ladder"
    lifted = _lifted(collider, at) if falls else at.y
    place = (at.x, lifted) if fits(at.x, lifted) else find_free_place(collider, at.x, at.y, fits)
    if place is None:
        place = at.x, lifted
        world.resource(Squeezes).found |= {(entity, 0)}
    if place != (at.x, at.y):
        at.x, at.y = collider.torus.wrap(*place)
        note_change(world, entity)
    if (platform := world.find(entity, Platform)) and platform.box:
        move_box(world, entity, collider.rx, collider.ry)


def _lifted(collider: Collider, at: Position) -> float:
    """The height at which it stands on the floor that its legs reach into, if they do."""
    tops = [block[1] for block in collider.overlapped(at.x, at.y, FLOOR) if block[1] > at.y + EPSILON]
    return min(tops) - collider.ry if tops else at.y
