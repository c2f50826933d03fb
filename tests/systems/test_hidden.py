from ecs_games import World
from ecs_games.components import Cause, Hidden, Hitbox, Position, Revealed, Sensor, Solid, Template, Touched
from ecs_games.components.rules import Condition
from ecs_games.systems import find_contacts, reveal_when_due
from ecs_games.systems.hidden import Reveal
from ecs_games.systems.shared.terrain import current_grid
from tests.helpers import terrain


def test_it_appears_once_its_condition_holds():
    world = World([reveal_when_due])
    portal, key = world.spawn(Hidden(Condition(none=("key",)))), world.spawn(Template("key"))
    world.tick()
    assert world.has(portal, Hidden)
    world.despawn(key)
    world.tick()
    assert (world.has(portal, Hidden), world.events()) == (False, [Revealed(portal)])


def test_with_no_condition_only_the_effect_reveals_it_and_only_once():
    world = World([reveal_when_due])
    secret = world.spawn(Template("secret"), Hidden())
    world.tick()
    assert world.has(secret, Hidden)
    for _ in range(2):
        Reveal("secret").apply(world, Cause())
    assert (world.has(secret, Hidden), world.events()) == (False, [Revealed(secret)])


def test_it_touches_and_blocks_nothing_until_it_appears():
    world = World([find_contacts], resources=[terrain(".")])
    wall = world.spawn(Hidden(), Solid(), Position(0.5, 0.5))
    body = world.spawn(Sensor(), Hitbox(), Position(0.5, 0.5))
    world.tick()
    assert (world.events(), current_grid(world).open_cells) == ([], ((0, 0),))
    world.remove(wall, Hidden)
    world.tick()
    assert (world.events(), current_grid(world).open_cells) == ([Touched(wall, body)], ())
